"""The screens of The Balance, made from one viewer's snapshot."""

from collections.abc import Sequence
from typing import NamedTuple

from orjson import dumps

from balance.engine.coop import Turn, View
from balance.engine.coop.cards import HAND_SIZE, VALUES
from balance.engine.game import Seat
from balance.server.rooms.snapshot import Snapshot
from balance.server.web.games.coop.choices import choices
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

_WORDS = macros("coop/words.html")
_PIECES = macros("coop/pieces.html")
_PLAY = macros("coop/play.html")
_PANELS = macros("coop/panels.html")
_OVER = macros("coop/over.html")

EMBLEM: Part = _PIECES.emblem, (), NO_TEXT
PITCH: Part = _WORDS.pitch, (), NO_TEXT


class Deed(NamedTuple):
    """What a sentence about a turn branches on."""

    type: str
    burned: bool
    timed_out: bool


def house_rules(room: Snapshot) -> Part:
    return _WORDS.house_rules, (room.options["turn_seconds"], room.options["helper"]), NO_TEXT


def latest_news(room: Snapshot) -> Part:
    view = _view(room)
    parts = _team(room, view), _piles(view, pickable=False), _notices(room, view)
    drawn = dict(zip(("team", "piles", "notices"), map(render, parts), strict=True))
    return _PLAY.news, (), text(Text(drawn), deck=view.deck)


def table(room: Snapshot, browser: Browser) -> Screen:
    view = _view(room)
    history = {"history": GrowingList(view.history, lambda index: _history_row(room, view, index))}
    if view.turn is None:
        return Screen(*_over(room, view, browser), history)
    seated, helper = _is_playing(room), browser.helper and view.helper
    yours = seated and view.turn == room.you
    mover = text(name=room.players[view.turn].name)
    regions: dict[str, Part] = {
        "status": (_PLAY.status, (yours, room.hot_seat, not seated), mover),
        "deck": (_PLAY.deck, (), text(deck=view.deck)),
        "team": _team(room, view),
        "piles": _piles(view, pickable=seated),
        "notices": _notices(room, view),
        "counts": _counts(view, helper),
        "announcement": _announcement(room, view),
    }
    if helper:
        regions["helper"] = _PANELS.helper, (room.seated, view.targets()), _by_value(view.unseen())
    if seated and view.hand is not None:
        regions["hand"] = _PIECES.own_hand, (len(view.hand),), _numbered("card", view.hand)
        regions["choices"] = _PLAY.choices, (), text(choices=dumps(choices(view)).decode())
        regions["hint"] = _PLAY.hint, (room.allows_hints,), NO_TEXT
        regions["leave"] = _PLAY.leave, (not room.allows_hints,), NO_TEXT
    return Screen((_PLAY.table, (seated, helper), NO_TEXT), regions, history)


def deed(turn: Turn) -> tuple[Deed, Text]:
    one, other = turn.move.spent
    was = turn.piles[turn.move.laid[0].pile] if turn.move.laid else 0
    burned = " ".join(map(str, turn.burned))
    filling = text(one=one, other=other, was=was, cost=len(turn.burned), burned=burned)
    return Deed(turn.move.type, bool(turn.burned), turn.timed_out), filling


def _view(room: Snapshot) -> View:
    assert isinstance(room.view, View)
    return room.view


def _is_playing(room: Snapshot) -> bool:
    return room.you is not None and not room.players[room.you].stand_in


def _numbered(prefix: str, values: Sequence[int | str]) -> Text:
    return text(**{f"{prefix}_{index}": value for index, value in enumerate(values)})


def _by_value(counts: dict[int, int], prefix: str = "unseen") -> Text:
    return text(**{f"{prefix}_{value}": count for value, count in counts.items()})


def _piles(view: View, *, pickable: bool) -> Part:
    covered = {play.pile for turn in view.history for play in turn.move.laid}
    latest = {play.pile for turn in view.history[-1:] for play in turn.move.laid}
    kinds = [
        "latest-pile" if pile in latest else "" if pile in covered else "marker"
        for pile in range(len(view.piles))
    ]
    filling = Text(_numbered("pile", view.piles) | _numbered("kind", kinds))
    return _PIECES.piles, (pickable,), filling


def _teammates(room: Snapshot) -> list[Seat]:
    """In the order of play, from the viewer on. A watcher sees them all."""
    if room.you is None or not _is_playing(room):
        return list(range(room.size))
    return [(room.you + after) % room.size for after in range(1, room.size)]


def _team(room: Snapshot, view: View) -> Part:
    latest = {turn.seat: turn for turn in view.history}
    rows = []
    for seat in _teammates(room):
        player = room.players[seat]
        did, filling = deed(latest[seat]) if seat in latest else (None, NO_TEXT)
        here, short = player.connected or room.hot_seat, view.hand_sizes[seat] < HAND_SIZE
        shape = did, seat == view.turn, here, player.stand_in, short
        filling = text(filling, name=player.name, cards=view.hand_sizes[seat])
        rows.append(render((_PLAY.teammate, shape, filling)))
    return _PLAY.team, (), Text({"rows": "".join(rows)})


def _notices(room: Snapshot, view: View) -> Part:
    """What the viewer can do about those who have left, and about a game that is lost."""
    playing = _is_playing(room)
    own = [p for p in room.players if p.seat == room.you or (room.hot_seat and room.seated)]
    returning = tuple(player.seat for player in own if player.stand_in)
    awaited = [p for p in room.players if playing and view.turn in (p.seat, None) and p not in own]
    gone = tuple(player.seat for player in awaited if not player.connected)
    shape = view.hopeless, playing, gone, returning, room.hot_seat
    return _PLAY.notices, shape, _numbered("name", [player.name for player in room.players])


def _counts(view: View, helper: bool) -> Part:
    filling = _by_value({value: view.laid.count(value) for value in VALUES}, "laid")
    filling |= _by_value({value: view.discards.count(value) for value in VALUES}, "discarded")
    if helper:
        filling |= _by_value(view.unseen())
    return _PANELS.counts, (view.targets() if helper else None,), filling


def _history_row(room: Snapshot, view: View, index: int) -> Part:
    turn = view.history[index]
    did, filling = deed(turn)
    filling = text(filling, name=room.players[turn.seat].name, number=index + 1)
    return _PANELS.turn, (did, turn.seat == room.you), filling


def _announcement(room: Snapshot, view: View) -> Part:
    assert view.turn is not None
    did, filling, own = None, NO_TEXT, False
    if view.history:
        last = view.history[-1]
        did, filling = deed(last)
        filling, own = text(filling, name=room.players[last.seat].name), last.seat == room.you
    piles = " ".join(map(str, view.piles))
    filling = text(filling, next=room.players[view.turn].name, piles=piles)
    return _PLAY.announcement, (did, own, _is_playing(room) and view.turn == room.you), filling


def _over(room: Snapshot, view: View, browser: Browser) -> tuple[Part, dict[str, Part]]:
    assert view.hands is not None
    filling = text(
        _numbered("name", [player.name for player in room.players]),
        value=view.piles[0],
        turns=len(view.history),
        wins=room.players[0].wins,
        game=room.games,
        base=browser.site.base,
        code=room.code,
    )
    for seat, hand in enumerate(view.hands):
        filling |= _numbered(f"card_{seat}", hand)
    regions = {
        "piles": _piles(view, pickable=False),
        "notices": _notices(room, view),
        "rematch": rematch(room),
    }
    return (_OVER.table, (view.won, view.reason, view.hand_sizes), filling), regions
