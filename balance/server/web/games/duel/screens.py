"""The duel's screens, made from one viewer's snapshot."""

from balance.engine.duel import QUESTIONS, SECRETS, Answer, SecretSet, View
from balance.engine.duel.secrets import DIGIT_SETS, TOTAL
from balance.engine.duel.view import LISTED_AT_MOST
from balance.server.rooms.snapshot import Snapshot
from balance.server.web.games.duel.coach import lesson
from balance.server.web.games.duel.perspective import SPACED, SPELLED, Perspective, SeenMove
from balance.server.web.games.rematch import rematch
from balance.server.web.render.stencils import (
    NO_TEXT,
    Browser,
    GrowingList,
    Part,
    Screen,
    Text,
    macros,
    render,
    text,
)

_WORDS = macros("duel/words.html")
_PIECES = macros("duel/pieces.html")
_SETUP = macros("duel/setup.html")
_PLAY = macros("duel/play.html")
_PANELS = macros("duel/panels.html")
_OVER = macros("duel/over.html")

EMBLEM: Part = _PIECES.emblem, (), NO_TEXT
PITCH: Part = _WORDS.pitch, (), NO_TEXT

# The page's script looks things up in these, so that it holds no rules of its own.
_ALL_SECRETS = " ".join(SPELLED.values())
_DIGIT_SETS = tuple(SPELLED[digits] for digits in DIGIT_SETS)
_ANSWERED = {(q, a): f"{q.mine}{q.theirs}:{a}" for q in QUESTIONS for a in Answer}
_CANDIDATE = {
    secret: render((_PANELS.candidate, (), text(digits=SPELLED[secret], spaced=SPACED[secret])))
    for secret in SECRETS
}


def house_rules(room: Snapshot) -> Part:
    options = room.options
    shape = options["setup_seconds"], options["turn_seconds"], options["helper"]
    return _WORDS.house_rules, shape, NO_TEXT


def latest_news(room: Snapshot) -> Part:
    seen = Perspective(room)
    if seen.view.turn is None:
        locked = tuple(seen.side(seat) for seat in (0, 1) if seen.view.locked[seat])
        return _SETUP.news, (locked,), seen.names
    turn, filling = _latest(seen)
    return _PLAY.scale, (turn, seen.side(seen.view.turn), seen.near, seen.far), filling


def table(room: Snapshot, browser: Browser) -> Screen:
    seen = Perspective(room)
    screen = {"setup": _setup, "play": _play, "over": _over}[seen.view.phase](seen, browser)
    if seen.guided:
        return screen._replace(regions={**screen.regions, "coach": lesson(seen.view)})
    return screen


def _latest(table: Perspective) -> tuple[SeenMove | None, Text]:
    turns = len(table.view.history)
    return table.turn(turns - 1) if turns else (None, table.names)


def _nameplates(table: Perspective) -> dict[str, Part]:
    return {
        "near-name": table.nameplate(_PIECES.nameplate, table.near_seat),
        "far-name": table.nameplate(_PIECES.nameplate, 1 - table.near_seat),
    }


def _answers(table: Perspective) -> dict[str, GrowingList]:
    def row(index: int) -> Part:
        turn, filling = table.turn(index)
        return _PANELS.answer, (turn, table.near, table.far), filling

    return {"answers": GrowingList(table.view.history, row)}


def _setup(table: Perspective, _browser: Browser) -> Screen:
    room, view, seat = table.room, table.view, table.near_seat
    regions = _nameplates(table)
    regions["far-lock"] = _SETUP.lock_state, ("far", view.locked[1 - seat]), table.names
    if view.secret and not view.locked[seat]:
        timed = room.options["setup_seconds"] is not None
        regions["draft"] = _SETUP.draft, (timed,), text(digits=SPACED[view.secret])
        shape = table.guided, room.hot_seat, _ALL_SECRETS, TOTAL
        return Screen((_SETUP.choosing, shape, text(table.names, game=room.games)), regions)
    regions["near-lock"] = _SETUP.lock_state, ("near", view.locked[seat]), table.names
    tossed = room.booking is None
    return Screen((_SETUP.waiting, (table.near, table.far, tossed), table.text), regions)


def _play(table: Perspective, browser: Browser) -> Screen:
    room, view, near, far, names = table.room, table.view, table.near, table.far, table.names
    assert view.turn is not None
    mover = table.side(view.turn)
    turn, filling = _latest(table)
    regions = _nameplates(table)
    regions["status"] = _PLAY.status, (mover, room.hot_seat and near.you, not near.you), names
    regions["scale"] = _PLAY.scale, (turn, mover, near, far, room.booking is None), filling
    regions["announcement"] = _PLAY.announcement, (turn, mover, near, far), filling
    if view.exposure:
        least, most = view.exposure
        counts = text(names, least=least, most=most)
        regions["exposure-brief"] = _PANELS.exposure_brief, (least == most,), counts
        regions["exposure"] = _PANELS.exposure, (least == most,), counts
        regions["prompt"] = _PLAY.prompt, (room.hot_seat and not mover.you, view.can_claim), names
    helper = (browser.helper or table.guided) and view.possible is not None
    if helper and view.possible:
        regions["possible-brief"] = _PANELS.possible_brief, (), text(count=len(view.possible))
        regions["possible"] = _helper(view, view.possible)
    shape = near, far, table.guided, room.allows_hints, helper, _ALL_SECRETS, _DIGIT_SETS, TOTAL
    return Screen((_PLAY.table, shape, table.text), regions, _answers(table))


def _helper(view: View, possible: SecretSet) -> Part:
    count, known = len(possible), view.known_answers()
    listed = sorted(possible) if count <= LISTED_AT_MOST else ()
    # Numbers, our own words and HTML that is already rendered: there is nothing to escape.
    filling = Text(
        {
            "count": str(count),
            "candidates": "".join(map(_CANDIDATE.__getitem__, listed)),
            "bits": hex(possible.bits),
            "known": " ".join(map(_ANSWERED.__getitem__, known.items())),
        }
    )
    return _PANELS.possible, (count == 1, bool(listed), len(known) == len(QUESTIONS)), filling


def _over(table: Perspective, browser: Browser) -> Screen:
    room, view = table.room, table.view
    near, far = room.players[table.near_seat], room.players[1 - table.near_seat]
    winner = None if view.winner is None else table.side(view.winner)
    regions = _nameplates(table)
    regions["rematch"] = rematch(room)
    filling = text(
        table.text,
        turns=len(view.history),
        near_wins=near.wins,
        far_wins=far.wins,
        base=browser.site.base,
        code=room.code,
        game=room.games,
    )
    shape = table.near, table.far, table.guided, winner, view.reason, room.booking is not None
    return Screen((_OVER.table, shape, filling), regions, _answers(table))
