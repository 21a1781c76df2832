"""The duel's screens, made from one viewer's snapshot."""

from typing import NamedTuple

from balance.engine.duel import (
    QUESTIONS,
    SECRETS,
    Answer,
    Asked,
    Guessed,
    Secret,
    SecretSet,
    View,
)
from balance.engine.duel.moves import Move
from balance.engine.duel.secrets import CARDS, DIGIT_SETS, TOTAL
from balance.engine.duel.view import LISTED_AT_MOST
from balance.engine.game import Seat
from balance.server.rooms.snapshot import Snapshot
from balance.server.web.screens.dot_field import lit_dots
from balance.server.web.screens.parts import Browser, Part, Screen, macros

_WORDS = macros("duel/words.html")
_PIECES = macros("duel/pieces.html")
_SETUP = macros("duel/setup.html")
_PLAY = macros("duel/play.html")
_PANELS = macros("duel/panels.html")
_OVER = macros("duel/over.html")


def _spelled(secret: Secret) -> str:
    return "".join(map(str, secret))


class Facts(NamedTuple):
    """What the page's script is told about secrets, so that it holds no rules of its own."""

    secrets: str = " ".join(map(_spelled, SECRETS))
    total: int = TOTAL
    digit_sets: tuple[str, ...] = tuple(map(_spelled, DIGIT_SETS))


_FACTS = Facts()


class Side(NamedTuple):
    seat: Seat
    name: str
    you: bool
    secret: Secret | None


class Pan(NamedTuple):
    side: Side
    cards: str
    values: tuple[int, ...]
    """Empty where the viewer may not know them."""


class Weighing(NamedTuple):
    near: Pan
    far: Pan
    answer: Answer


class Turn(NamedTuple):
    """One move, read from the near side of the table."""

    number: int
    by: Side
    weighing: Weighing | None
    guess: Guessed | None


class Table:
    """One viewer's two sides: theirs is the near one, or for a watcher, seat 0's."""

    def __init__(self, room: Snapshot) -> None:
        assert isinstance(room.view, View)
        self.room, self.view = room, room.view
        known = self.view.secrets or [self.view.secret if s == room.you else None for s in (0, 1)]
        self.sides = [Side(p.seat, p.name, p.seat == room.you, known[p.seat]) for p in room.players]
        self.near = self.sides[room.you or 0]
        self.far = self.sides[1 - self.near.seat]
        self.turns = [self._read(n, move) for n, move in enumerate(self.view.history, 1)]
        self.latest = self.turns[-1] if self.turns else None

    def _read(self, number: int, move: Move) -> Turn:
        weighing = None
        if isinstance(move, Asked):
            mine, theirs, answer = move.read_by(self.near.seat)
            weighing = Weighing(_pan(self.near, mine), _pan(self.far, theirs), answer)
        guess = move if isinstance(move, Guessed) else None
        return Turn(number, self.sides[move.seat], weighing, guess)

    def nameplate(self, side: Side) -> Part:
        shows_presence = not (side.you or self.room.hot_seat)
        connected = self.room.players[side.seat].connected if shows_presence else None
        return _PIECES.nameplate, side, connected

    def answers(self) -> dict[str, list[Part]]:
        return {"answers": [(_PANELS.answer, turn) for turn in self.turns]}


def _pan(side: Side, cards: str) -> Pan:
    secret = side.secret
    return Pan(side, cards, tuple([secret[CARDS.index(c)] for c in cards]) if secret else ())


EMBLEM: Part = (_PIECES.example_scale,)


def house_rules(room: Snapshot) -> Part:
    return _WORDS.house_rules, room.options


def latest_news(room: Snapshot) -> Part:
    table = Table(room)
    if table.view.turn is None:
        return _SETUP.news, [side for side in table.sides if table.view.locked[side.seat]]
    return _PLAY.scale, table.latest, table.sides[table.view.turn]


def table(room: Snapshot, browser: Browser) -> Screen:
    seen = Table(room)
    if seen.view.phase == "setup":
        return _setup(seen)
    return _play(seen, browser) if seen.view.phase == "play" else _over(seen, browser)


def _setup(table: Table) -> Screen:
    room, view, near, far = table.room, table.view, table.near, table.far
    regions = {
        "far-name": table.nameplate(far),
        "far-lock": (_SETUP.lock_state, far, view.locked[far.seat]),
    }
    if view.secret and not view.locked[near.seat]:
        timed = room.options["setup_seconds"] is not None
        regions["draft"] = (_SETUP.draft, _spelled(view.secret), timed)
        return Screen((_SETUP.choosing, room.games, near.name, room.hot_seat, _FACTS), regions, {})
    regions["near-name"] = table.nameplate(near)
    regions["near-lock"] = (_SETUP.lock_state, near, view.locked[near.seat])
    return Screen((_SETUP.waiting, near, far), regions, {})


def _play(table: Table, browser: Browser) -> Screen:
    room, view = table.room, table.view
    assert view.turn is not None
    mover = table.sides[view.turn]
    must_pass = room.hot_seat and room.you is not None and not mover.you
    possible = view.possible if browser.helper else None
    regions: dict[str, Part] = {
        "status": (_PLAY.status, mover, room.hot_seat and room.seated, room.you is None),
        "far-name": table.nameplate(table.far),
        "near-name": table.nameplate(table.near),
        "scale": (_PLAY.scale, table.latest, mover),
        "announcement": (_PLAY.announcement, table.latest, mover),
    }
    if view.exposure:
        regions["prompt"] = (_PLAY.prompt, table.far, must_pass, view.can_claim)
        regions["exposure-brief"] = (_PANELS.exposure_brief, view.exposure)
        regions["exposure"] = (_PANELS.exposure, view.exposure, table.far.name)
        regions["notes"] = (_PLAY.notes, *_already_made(table))
    if possible is not None:
        regions["possible-brief"] = (_PANELS.possible_brief, len(possible))
        regions["possible"] = _helper(view, possible)
    layout = (_PLAY.table, table.near, table.far, room.hot_seat, possible is not None, _FACTS)
    return Screen(layout, regions, table.answers())


def _already_made(table: Table) -> tuple[str, str]:
    """The questions asked by either player, and the viewer's guesses."""
    asked = [f"{w.near.cards}{w.far.cards}:{w.answer}" for t in table.turns if (w := t.weighing)]
    guessed = [_spelled(t.guess.digits) for t in table.turns if t.guess and t.guess.digits]
    return " ".join(asked), " ".join(guessed)


def _helper(view: View, possible: SecretSet) -> Part:
    count, known = len(possible), view.known_answers()
    return (
        _PANELS.possible,
        count,
        [_spelled(secret) for secret in sorted(possible)] if count <= LISTED_AT_MOST else [],
        len(known) == len(QUESTIONS),
        lit_dots(possible),
        f"{possible.bits:x}",
        " ".join([f"{ask.mine}{ask.theirs}:{answer}" for ask, answer in known.items()]),
    )


def _over(table: Table, browser: Browser) -> Screen:
    room, view = table.room, table.view
    winner = None if view.winner is None else table.sides[view.winner]
    loser = None if view.winner is None else table.sides[1 - view.winner]
    players = room.players[table.near.seat], room.players[table.far.seat]
    regions = {
        "far-name": table.nameplate(table.far),
        "near-name": table.nameplate(table.near),
        "rematch": (_OVER.rematch, *players, room.seated),
    }
    result = winner, loser, view.reason, len(table.turns)
    score = players[0].wins, players[1].wins
    layout = (_OVER.table, table.near, table.far, *result, score, browser.site.base)
    return Screen(layout, regions, table.answers())
