"""Turns what people and timers ask for into events, or refuses it. Nothing here has effects."""

from collections.abc import Mapping
from secrets import SystemRandom
from typing import Any

from balance.engine import Illegal, Malformed
from balance.engine.game import Json, Seat
from balance.server.errors import Full, RateLimited, Stale
from balance.server.rooms import events as e
from balance.server.rooms.state import CREATOR, RoomState

GRACE_MS = 30_000
"""The least time on a running clock once the server is back in service."""

_CHANCE = SystemRandom()


def checked_level(state: RoomState, level: str | None) -> str:
    if level is None or level not in state.game.bot_levels:
        raise Malformed(f"A bot's level is one of: {', '.join(state.game.bot_levels)}.")
    return level


def join(state: RoomState, now: int, bot: str | None = None) -> e.Joined:
    if bot is not None:
        checked_level(state, bot)
    if state.hot_seat:
        raise Full("This game is being played on one screen, so nobody else can join it.")
    if len(state.seated) == state.size:
        raise Full("Every seat in this room is taken. You can still watch.")
    return e.Joined(at=now, seat=min(set(range(state.size)) - state.seated), bot=bot)


def start_if_last(state: RoomState, now: int, newly_ready: Seat) -> list[e.Event]:
    """Starts the game if no other seat is awaited. One screen speaks for all of its seats."""
    last = state.hot_seat or len(state.ready | {newly_ready}) == state.size
    return [start(state, now)] if last else []


def start(state: RoomState, now: int) -> e.Started:
    first = state.booking.first if state.booking else None
    return e.Started(at=now, deal=state.game.deal(state.options, _CHANCE, first))


def cover(state: RoomState, now: int) -> list[e.Event]:
    return [] if state.holder is None else [e.Handed(at=now, seat=None)]


def overdue(state: RoomState, now: int, in_service_since: int) -> list[e.Event]:
    """What the clock has made due. It is stored before any other command is looked at."""
    timer = state.timer
    if timer is None or timer.deadline is None:
        return []
    grace = min(GRACE_MS, timer.allowance)
    if timer.deadline < in_service_since + grace:
        return [e.Extended(at=now, deadline=now + grace)]
    if now < timer.deadline:
        return []
    if state.status == "lobby":
        return [e.Stopped(at=now, winners=tuple(sorted(state.ready)), reason="no_show")]
    return [*cover(state, now), *(e.RanOutOfTime(at=now, seat=seat) for seat in state.deciding)]


def check_length(state: RoomState, length: int, limit: int, event: e.Event) -> None:
    """A log past the limit takes only what its game needs to finish, and that not for ever."""
    if length < limit or isinstance(event, e.Paused | e.Stopped):
        return
    move = isinstance(event, e.Acted) and not state.game.parse_action(event.action).private
    if length >= 2 * limit or not (move or isinstance(event, e.Handed)):
        raise RateLimited("This room's record is full. Finish this game, and make a new room.")


def act(
    state: RoomState, now: int, seat: Seat, player: Seat | None, step: object, action: object
) -> list[e.Event]:
    """The events for an `act` from `seat`'s token.

    `player` is whom it plays for: the same seat online, and in hot-seat whoever has the screen.
    """
    if not isinstance(action, dict):
        raise Malformed('An act needs an "action" object, like {"type": "ready"}.')
    match action.get("type"):
        case "ready":
            return _ready(state, now, seat)
        case "remove":
            _check_step(state, step)
            return _remove(state, now, seat, action)
        case "cover" | "uncover" if not state.hot_seat:
            raise Illegal("Only a game on one screen has a cover.")
        case "cover":
            return [e.Handed(at=now, seat=None)]
        case "uncover":
            _check_step(state, step)
            _check_playing(state)
            if state.deciding[0] in state.bots:
                raise Illegal("It is a bot's turn, and its cards stay hidden.")
            return [e.Handed(at=now, seat=state.deciding[0])]
    return _play(state, now, player, step, action)


def _ready(state: RoomState, now: int, seat: Seat) -> list[e.Event]:
    if state.status == "playing":
        raise Illegal("The game has already started.")
    if state.booking and state.status == "over":
        raise Illegal("A club game has no rematch.")
    return [e.Readied(at=now, seat=seat), *start_if_last(state, now, seat)]


def _remove(state: RoomState, now: int, seat: Seat, action: Mapping[str, Any]) -> list[e.Event]:
    leaving = action.get("seat")
    if type(leaving) is not int:
        raise Malformed('Say whom to remove, like {"type": "remove", "seat": 1}.')
    if state.booking:
        raise Illegal("The seats of a club game are set by its pairing.")
    if state.status != "lobby":
        raise Illegal("A seat can be freed only before the first game starts.")
    if seat not in (CREATOR, leaving):
        raise Illegal("Only the room's creator can remove another player.")
    if leaving == CREATOR:
        raise Illegal("The room's creator keeps their seat.")
    if leaving not in state.seated:
        raise Illegal("Nobody is in that seat.")
    return [e.Left(at=now, seat=leaving)]


def _play(
    state: RoomState, now: int, player: Seat | None, step: object, raw: Json
) -> list[e.Event]:
    action = state.game.parse_action(raw)
    if not action.never_stale:
        _check_step(state, step)
    _check_playing(state)
    if player is None:
        raise Illegal("That was not played, because the cover is down. Lift it first.")
    acted = e.Acted(at=now, seat=player, action=action.to_json())
    if state.hot_seat and not action.has_answer and player not in state.after([acted]).deciding:
        return [acted, *cover(state, now)]
    return [acted]


def _check_step(state: RoomState, step: object) -> None:
    if type(step) is not int:
        raise Malformed('An act needs a "step": the whole number from the latest state.')
    if step != state.step:
        raise Stale("The game moved on before that arrived, so it was not played.")


def _check_playing(state: RoomState) -> None:
    if state.status == "lobby":
        raise Illegal("The game has not started yet.")
    if state.status == "over":
        raise Illegal("The game is over.")
