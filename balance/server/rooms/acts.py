"""Turns a player's `act` message into events, or refuses it. Nothing here has effects.

An act that would change nothing makes no event.
"""

from collections.abc import Container

from balance.engine import Illegal, Malformed
from balance.engine.game import Action, Json, Seat
from balance.server.errors import Stale
from balance.server.rooms import events as e
from balance.server.rooms import stand_ins
from balance.server.rooms.commands import cover, start_if_last
from balance.server.rooms.outages import Outages
from balance.server.rooms.state import CREATOR, RoomState


def act(
    state: RoomState,
    now: int,
    seat: Seat,
    player: Seat | None,
    step: object,
    action: object,
    present: Container[Seat],
    outages: Outages,
) -> list[e.Event]:
    """`player` is whom `seat` plays for: itself online, and in hot-seat whoever has the screen."""
    if not isinstance(action, dict):
        raise Malformed('An act needs an "action" object, like {"type": "ready"}.')
    if state.closed:
        raise Illegal("This room was closed before its game began.")
    match action.get("type"):
        case "ready":
            if action.get("as_shown") and step != state.step:
                raise Stale("The room has just changed. Look again, and then say that you agree.")
            return _ready(state, now, seat)
        case "unready":
            _check_between_games(state)
            return [e.Unreadied(at=now, seat=seat)] if seat in state.ready - {*state.bots} else []
        case "options":
            return _change_options(state, now, seat, action.get("options"))
        case "close":
            _check_creator(state, seat)
            if state.status != "lobby":
                raise Illegal("A room can be closed only before its first game starts.")
            return [e.Closed(at=now)]
        case "remove":
            _check_step(state, step)
            return _remove(state, now, seat, action)
        case "stand_in":
            return stand_ins.stand_in(state, now, seat, action, present, outages)
        case "take_back":
            return stand_ins.take_back(state, now, seat, action)
        case "cover" | "uncover" if not state.hot_seat:
            raise Illegal("Only a game on one screen has a cover.")
        case "cover":
            return cover(state, now)
        case "uncover":
            _check_step(state, step)
            _check_playing(state)
            if state.deciding[0] in state.bots:
                raise Illegal("It is a bot's turn, and its cards stay hidden.")
            return [] if player == state.deciding[0] else [e.Handed(at=now, seat=state.deciding[0])]
    if state.hot_seat and type(mover := action.get("for")) is int and mover in state.seated:
        player = mover  # A lost connection may have lowered the cover since the move was made.
    events = play(state, now, player, step, state.game.parse_action(action))
    if player in state.stand_ins:
        raise Illegal("A bot is playing for you. Take your seat back first.")
    return events


def _ready(state: RoomState, now: int, seat: Seat) -> list[e.Event]:
    _check_between_games(state)
    if state.booking and state.status == "over":
        raise Illegal("A club game has no rematch.")
    if state.shared_deal and state.status == "over":
        raise Illegal("Everyone gets this same deal, so it is played only once.")
    readied = [] if seat in state.ready else [e.Readied(at=now, seat=seat)]
    return [*readied, *start_if_last(state, now, seat)]


def _change_options(state: RoomState, now: int, seat: Seat, wanted: object) -> list[e.Event]:
    if not isinstance(wanted, dict):
        raise Malformed(
            'Say what to change, like {"type": "options", "options": {"helper": true}}.'
        )
    _check_creator(state, seat)
    _check_between_games(state)
    options = state.game.complete_options(state.options | wanted)
    if state.game.seats(options) != state.size:
        raise Illegal("A room keeps its number of seats. Make a new room instead.")
    if options != state.options and (state.shared_deal or state.game.shared_deal(options)):
        raise Illegal("A deal that everyone shares needs a room of its own. Make a new room.")
    return [] if options == state.options else [e.OptionsChanged(at=now, options=options)]


def _remove(state: RoomState, now: int, seat: Seat, action: Json) -> list[e.Event]:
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


def play(
    state: RoomState, now: int, player: Seat | None, step: object, action: Action
) -> list[e.Event]:
    if not action.never_stale:
        _check_step(state, step)
    _check_playing(state)
    if player is None:
        raise Illegal("That was not played, because the cover is down. Lift it first.")
    if action.private and state.position and state.position.play(player, action) == state.position:
        return []
    acted = e.Acted(at=now, seat=player, action=action.to_json(), _parsed=action)
    if state.hot_seat and not action.has_answer:
        after = state.after([acted])
        if player not in after.deciding or after.step != state.step:
            return [acted, *cover(state, now)]
    return [acted]


def _check_step(state: RoomState, step: object) -> None:
    if type(step) is not int:
        raise Malformed('An act needs a "step": the whole number from the latest state.')
    if step != state.step:
        raise Stale("The game moved on before that arrived, so it was not played.")


def _check_creator(state: RoomState, seat: Seat) -> None:
    if state.booking:
        raise Illegal("A club game is the organiser's to change.")
    if seat != CREATOR:
        raise Illegal("Only the room's creator can do that.")


def _check_between_games(state: RoomState) -> None:
    if state.status == "playing":
        raise Illegal("The game has already started.")


def _check_playing(state: RoomState) -> None:
    if state.status == "lobby":
        raise Illegal("The game has not started yet.")
    if state.status == "over":
        raise Illegal("The game is over.")
