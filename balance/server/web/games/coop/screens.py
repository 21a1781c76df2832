"""The screens of The Balance, made from one viewer's snapshot."""

from itertools import takewhile
from typing import Literal, NamedTuple

from markupsafe import Markup
from orjson import dumps

from balance.engine.coop import View
from balance.engine.coop.cards import HAND_SIZE, VALUES, Cards
from balance.engine.game import Seat
from balance.server.rooms.snapshot import Player, ShownGame, ShownPlaying, Snapshot
from balance.server.web.games.coop.choices import choices
from balance.server.web.games.entry import Browser
from balance.server.web.games.onward import onward
from balance.server.web.render.painter import GrowingList, Screen
from balance.server.web.render.parts import Macros, Part, render

OVER = Macros("coop/over.html")
PANELS = Macros("coop/panels.html")
PIECES = Macros("coop/pieces.html")
PLAY = Macros("coop/play.html")
WORDS = Macros("coop/words.html")


class Deed(NamedTuple):
    """What was done on a turn, as a sentence tells it."""

    type: str
    spent: Cards
    covered: int | None
    """What the first pile that it played on showed before."""
    burned: Cards
    timed_out: bool
    by_stand_in: bool


class Teammate(NamedTuple):
    """A row of the team's list."""

    name: str
    last_deed: Deed | None
    to_move: bool
    connected: bool
    stand_in: bool
    cards: int | None
    """How many they hold. None for a full hand."""


class Absence(NamedTuple):
    """A teammate for whom a bot may stand in."""

    seat: Seat
    name: str
    cause: Literal["offline", "idle", "timeout"]
    shows_in_ms: int


def house_rules(room: Snapshot) -> Part:
    return WORDS.house_rules(
        turn_seconds=room.options["turn_seconds"], helper=room.options["helper"]
    )


def latest_news(room: Snapshot) -> Part:
    """Shows the table without any hand, for a hot-seat cover."""
    view = _view(room)
    return PLAY.news(
        team=Markup(render(_team(room, view))),
        piles=Markup(render(_piles(view, pickable=False))),
        notices=Markup(render(_notices(room, view))),
        deck=view.deck,
    )


def table(room: Snapshot, browser: Browser) -> Screen:
    """Makes the screen for a game in play, or for its result."""
    view = _view(room)
    history = {"history": GrowingList(view.history, lambda index: _history_row(room, view, index))}
    if view.turn is None:
        ended = {"piles": _piles(view, pickable=False), "notices": _notices(room, view)}
        return Screen(_result(room, view, browser), ended, history)
    seated, helper = _is_playing(room), browser.helper and view.helper
    mover, yours = room.players[view.turn].name, seated and view.turn == room.you
    unseen, targets = (tuple(view.unseen().items()), view.targets()) if helper else ((), ())
    regions = {
        "status": PLAY.status(
            name=mover, yours=yours, shared_screen=room.kind.shares_screen, seated=seated
        ),
        "deck": PLAY.deck(count=view.deck),
        "team": _team(room, view),
        "piles": _piles(view, pickable=seated),
        "notices": _notices(room, view),
        "onward": onward(room, browser),
        "counts": PANELS.counts(tally=_tally(view, helper), helper=helper, targets=targets),
        "announcement": _announcement(room, view, mover, yours),
    }
    if helper:
        regions["helper"] = PANELS.helper(unseen=unseen, targets=targets, seated=room.seated)
    if seated and view.hand is not None:
        regions["hand"] = PIECES.own_hand(hand=view.hand)
        regions["choices"] = PLAY.choices(as_json=dumps(choices(view)).decode())
        regions["hint"] = PLAY.hint(allowed=room.allows_hints)
        regions["leave"] = PLAY.leave(allowed=not room.allows_hints)
    return Screen(PLAY.table(seat=room.you or 0, seated=seated, helper=helper), regions, history)


def deed(room: Snapshot, index: int) -> Deed:
    """Reads the turn at an index of the history."""
    turn = _view(room).history[index]
    return Deed(
        type=turn.move.type,
        spent=turn.move.spent,
        covered=turn.piles[turn.move.laid[0].pile] if turn.move.laid else None,
        burned=turn.burned,
        timed_out=turn.timed_out,
        by_stand_in=index in _stand_in_steps(room),
    )


def _view(room: Snapshot) -> View:
    assert isinstance(room.view, View)
    return room.view


def _stand_in_steps(room: Snapshot) -> frozenset[int]:
    assert isinstance(room.phase, ShownGame)
    return room.phase.stand_in_steps


def _is_playing(room: Snapshot) -> bool:
    return room.you is not None and not room.players[room.you].stand_in


def _piles(view: View, *, pickable: bool) -> Part:
    covered = {play.pile for turn in view.history for play in turn.move.laid}
    latest = {play.pile for turn in view.history[-1:] for play in turn.move.laid}
    piles = tuple(
        (value, "latest-pile" if pile in latest else "" if pile in covered else "marker")
        for pile, value in enumerate(view.piles)
    )
    return PIECES.piles(piles=piles, pickable=pickable)


def _teammates(room: Snapshot) -> list[Seat]:
    """Lists the other seats in the order of play, from the viewer on. A watcher gets them all."""
    if room.you is None or not _is_playing(room):
        return list(range(room.size))
    return [(room.you + after) % room.size for after in range(1, room.size)]


def _team(room: Snapshot, view: View) -> Part:
    latest = {turn.seat: index for index, turn in enumerate(view.history)}

    def teammate(seat: Seat) -> Teammate:
        player, cards = room.players[seat], view.hand_sizes[seat]
        return Teammate(
            name=player.name,
            last_deed=deed(room, latest[seat]) if seat in latest else None,
            to_move=seat == view.turn,
            connected=player.connected or room.kind.shares_screen or room.pace.is_slow,
            stand_in=player.stand_in,
            cards=cards if cards < HAND_SIZE else None,
        )

    return PLAY.team(teammates=tuple(map(teammate, _teammates(room))))


def _notices(room: Snapshot, view: View) -> Part:
    """Says what the viewer can do about those who have left, and about a game that is lost."""
    playing, players = _is_playing(room), room.players
    own = [each for each in players if room.speaks_for(each.seat)]
    others = [each for each in players if playing and each not in own]
    covered = room.you is None and view.turn is not None  # The cover has its own way back in.
    own_turns = [n for n, turn in enumerate(view.history) if playing and turn.seat == room.you]
    timed_out = room.phase.timed_out if isinstance(room.phase, ShownPlaying) else frozenset()
    return PLAY.notices(
        hopeless=view.hopeless,
        playing=playing,
        shared_screen=room.kind.shares_screen,
        returning=tuple(each for each in own if each.stand_in and not covered),
        missed=len(list(takewhile(_stand_in_steps(room).__contains__, reversed(own_turns)))),
        timed_out=playing and room.pace.is_slow and room.you in timed_out,
        absence=next(filter(None, (_absence(room, each) for each in others)), None),
    )


def _absence(room: Snapshot, player: Player) -> Absence | None:
    """Tells why a bot may soon stand in for a teammate, if it may."""
    phase, patience_ms = room.phase, room.pace.stand_in_after_ms
    playing = phase if isinstance(phase, ShownPlaying) else None
    if player.bot:
        return None
    if patience_ms is None:
        timed_out = playing and player.seat in playing.timed_out
        return Absence(player.seat, player.name, "timeout", 0) if timed_out else None
    if playing and player.seat not in playing.deciding:
        return None
    if not player.connected:
        return Absence(player.seat, player.name, "offline", room.pace.offline_ms)
    if playing:
        return Absence(player.seat, player.name, "idle", max(patience_ms - playing.waited_ms, 0))
    return None


def _tally(view: View, helper: bool) -> tuple[tuple[int, int, int, int | None], ...]:
    """Gives each value, and how many of it are on piles, discarded and (for the helper) unseen."""
    unseen = view.unseen() if helper else {}
    return tuple(
        (value, view.laid.count(value), view.discards.count(value), unseen.get(value))
        for value in VALUES
    )


def _history_row(room: Snapshot, view: View, index: int) -> Part:
    seat = view.history[index].seat
    return PANELS.turn(
        number=index + 1, name=room.players[seat].name, deed=deed(room, index), own=seat == room.you
    )


def _announcement(room: Snapshot, view: View, mover: str, yours: bool) -> Part:
    last = view.history[-1] if view.history else None
    return PLAY.announcement(
        last_deed=deed(room, len(view.history) - 1) if last else None,
        last_mover=room.players[last.seat].name if last else None,
        own_deed=last is not None and last.seat == room.you,
        piles=view.piles,
        mover=mover,
        yours=yours,
    )


def _result(room: Snapshot, view: View, browser: Browser) -> Part:
    assert view.hands is not None
    return OVER.over(
        won=view.won,
        reason=view.reason,
        value=view.piles[0],
        turns=len(view.history),
        wins=room.players[0].wins,
        games=room.games,
        hands=tuple(zip((player.name for player in room.players), view.hands, strict=True)),
        site=browser.site,
        review_path=f"/r/{room.code}/games/{room.games}",
    )
