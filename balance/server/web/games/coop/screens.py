"""The screens of The Balance, made from one viewer's snapshot."""

from itertools import takewhile

from orjson import dumps

from balance.engine.coop import View
from balance.engine.coop.cards import HAND_SIZE, VALUES
from balance.engine.game import Seat
from balance.server.rooms.snapshot import Snapshot
from balance.server.rooms.stand_ins import IDLE_MS
from balance.server.web.games.coop.choices import choices
from balance.server.web.games.coop.shapes import COOP_PARTS as PARTS
from balance.server.web.games.coop.shapes import TurnShape
from balance.server.web.games.entry import Browser
from balance.server.web.render.languages import plural_form
from balance.server.web.render.painter import GrowingList, Screen
from balance.server.web.render.stencils import NO_TEXT, Part, Text, numbered, render, text


def house_rules(room: Snapshot) -> Part:
    return PARTS.house_rules(
        turn_seconds=room.options["turn_seconds"], helper=room.options["helper"]
    )


def latest_news(room: Snapshot) -> Part:
    view = _view(room)
    parts = _team(room, view), _piles(view, pickable=False), _notices(room, view)
    drawn = dict(zip(("team", "piles", "notices"), map(render, parts), strict=True))
    return PARTS.news(text(Text(drawn), deck=view.deck))


def table(room: Snapshot, browser: Browser) -> Screen:
    view = _view(room)
    history = {"history": GrowingList(view.history, lambda index: _history_row(room, view, index))}
    if view.turn is None:
        return Screen(*_over(room, view, browser), history)
    seated, helper = _is_playing(room), browser.helper and view.helper
    yours = seated and view.turn == room.you
    mover = text(name=room.players[view.turn].name)
    regions: dict[str, Part] = {
        "status": PARTS.status(mover, yours=yours, hot_seat=room.hot_seat, watching=not seated),
        "deck": PARTS.deck(text(deck=view.deck)),
        "team": _team(room, view),
        "piles": _piles(view, pickable=seated),
        "notices": _notices(room, view),
        "counts": _counts(view, helper),
        "announcement": _announcement(room, view),
    }
    if helper:
        unseen = _by_value(view.unseen())
        regions["helper"] = PARTS.helper(unseen, seated=room.seated, targets=view.targets())
    if seated and view.hand is not None:
        regions["hand"] = PARTS.own_hand(numbered("card", view.hand), size=len(view.hand))
        regions["choices"] = PARTS.choices(text(choices=dumps(choices(view)).decode()))
        regions["hint"] = PARTS.hint(allowed=room.allows_hints)
        regions["leave"] = PARTS.leave(allowed=not room.allows_hints)
    return Screen(
        PARTS.table(text(seat=room.you or 0), seated=seated, helper=helper), regions, history
    )


def deed(room: Snapshot, index: int) -> tuple[TurnShape, Text]:
    turn = _view(room).history[index]
    one, other = turn.move.spent
    was = turn.piles[turn.move.laid[0].pile] if turn.move.laid else 0
    burned = " ".join(map(str, turn.burned))
    t = text(one=one, other=other, was=was, cost=len(turn.burned), burned=burned)
    return TurnShape(
        turn.move.type, bool(turn.burned), turn.timed_out, index in room.stand_in_steps
    ), t


def _view(room: Snapshot) -> View:
    assert isinstance(room.view, View)
    return room.view


def _is_playing(room: Snapshot) -> bool:
    return room.you is not None and not room.players[room.you].stand_in


def _by_value(counts: dict[int, int], prefix: str = "unseen") -> Text:
    return text(**{f"{prefix}_{value}": count for value, count in counts.items()})


def _piles(view: View, *, pickable: bool) -> Part:
    covered = {play.pile for turn in view.history for play in turn.move.laid}
    latest = {play.pile for turn in view.history[-1:] for play in turn.move.laid}
    kinds = [
        "latest-pile" if pile in latest else "" if pile in covered else "marker"
        for pile in range(len(view.piles))
    ]
    t = Text(numbered("pile", view.piles) | numbered("kind", kinds))
    return PARTS.piles(t, pickable=pickable)


def _teammates(room: Snapshot) -> list[Seat]:
    """In the order of play, from the viewer on. A watcher sees them all."""
    if room.you is None or not _is_playing(room):
        return list(range(room.size))
    return [(room.you + after) % room.size for after in range(1, room.size)]


def _team(room: Snapshot, view: View) -> Part:
    latest = {turn.seat: index for index, turn in enumerate(view.history)}
    rows = []
    for seat in _teammates(room):
        player, cards = room.players[seat], view.hand_sizes[seat]
        did, t = deed(room, latest[seat]) if seat in latest else (None, NO_TEXT)
        row = PARTS.teammate(
            text(t, name=player.name, cards=cards),
            did=did,
            to_move=seat == view.turn,
            connected=player.connected or room.hot_seat,
            stand_in=player.stand_in,
            held=plural_form(cards) if cards < HAND_SIZE else None,
        )
        rows.append(render(row))
    return PARTS.team(Text({"rows": "".join(rows)}))


def _notices(room: Snapshot, view: View) -> Part:
    """What the viewer can do about those who have left, and about a game that is lost."""
    playing = _is_playing(room)
    own = [p for p in room.players if p.seat == room.you or (room.hot_seat and room.seated)]
    covered = room.you is None and view.turn is not None  # The cover has its own way back in.
    awaited = [p for p in room.players if playing and view.turn in (p.seat, None) and p not in own]
    connected = [player.seat for player in awaited if player.connected and not player.bot]
    idle = tuple(connected if view.turn is not None else ())
    own_turns = [n for n, turn in enumerate(view.history) if playing and turn.seat == room.you]
    missed = len(list(takewhile(room.stand_in_steps.__contains__, reversed(own_turns))))
    t = numbered("name", [player.name for player in room.players])
    return PARTS.notices(
        text(t, idle_in=max(IDLE_MS - room.waited_ms, 0) if idle else 0),
        idle=idle,
        missed=missed,
        hopeless=view.hopeless,
        playing=playing,
        gone=tuple(player.seat for player in awaited if not player.connected),
        returning=tuple(player.seat for player in own if player.stand_in and not covered),
        hot_seat=room.hot_seat,
    )


def _counts(view: View, helper: bool) -> Part:
    t = _by_value({value: view.laid.count(value) for value in VALUES}, "laid")
    t |= _by_value({value: view.discards.count(value) for value in VALUES}, "discarded")
    if helper:
        t |= _by_value(view.unseen())
    return PARTS.counts(t, targets=view.targets() if helper else None)


def _history_row(room: Snapshot, view: View, index: int) -> Part:
    turn = view.history[index]
    did, t = deed(room, index)
    t = text(t, name=room.players[turn.seat].name, number=index + 1)
    return PARTS.turn(t, did=did, own=turn.seat == room.you)


def _announcement(room: Snapshot, view: View) -> Part:
    assert view.turn is not None
    did, t, own = None, NO_TEXT, False
    if view.history:
        last = view.history[-1]
        did, t = deed(room, len(view.history) - 1)
        t, own = text(t, name=room.players[last.seat].name), last.seat == room.you
    piles = " ".join(map(str, view.piles))
    t = text(t, next=room.players[view.turn].name, piles=piles)
    yours = _is_playing(room) and view.turn == room.you
    return PARTS.announcement(t, did=did, own=own, yours=yours)


def _over(room: Snapshot, view: View, browser: Browser) -> tuple[Part, dict[str, Part]]:
    assert view.hands is not None
    t = text(
        numbered("name", [player.name for player in room.players]),
        value=view.piles[0],
        turns=len(view.history),
        wins=room.players[0].wins,
        game=room.games,
        base=browser.site.base,
        code=room.code,
        link=f"{browser.site.invite(room.code)}/games/{room.games}",
    )
    for seat, hand in enumerate(view.hands):
        t |= numbered(f"card_{seat}", hand)
    regions = {
        "piles": _piles(view, pickable=False),
        "notices": _notices(room, view),
    }
    return PARTS.over(t, won=view.won, reason=view.reason, hand_sizes=view.hand_sizes), regions
