"""Turns a player's `act` message into events, or refuses it. Nothing here has effects.

An act that would change nothing makes no event.
"""

from collections.abc import Container

from balance.engine import Illegal, Malformed
from balance.engine.game import Action, Json, Seat
from balance.server.errors import Stale
from balance.server.rooms import early_setup, phases, stand_ins
from balance.server.rooms.commands import CHANCE, cover, start_if_last
from balance.server.rooms.events import (
    Acted,
    Closed,
    Event,
    Handed,
    Left,
    OptionsChanged,
    Readied,
    Unreadied,
)
from balance.server.rooms.outages import Outages
from balance.server.rooms.phases import Playing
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
) -> list[Event]:
    """Returns the events that carry out an action sent from `seat`.

    `player` is whom that seat plays for: itself online, and in hot-seat whoever has the screen.
    """
    if not isinstance(action, dict):
        raise Malformed('An act needs an "action" object, like {"type": "ready"}.')
    if isinstance(state.phase, phases.Closed):
        raise Illegal("This room was closed before its game began.")
    match action.get("type"):
        case "ready":
            if action.get("as_shown") and step != state.step:
                raise Stale("The room has just changed. Look again, and then say that you agree.")
            return _ready(state, now, seat)
        case "unready":
            return _unready(state, now, seat)
        case "options":
            return _change_options(state, now, seat, action.get("options"))
        case "close":
            return _close(state, now, seat)
        case "decline":
            return _decline(state, now, seat)
        case "remove":
            _check_step(state, step)
            return _remove(state, now, seat, action)
        case "stand_in":
            return stand_ins.stand_in(state, now, seat, action, present, outages)
        case "take_back":
            return stand_ins.take_back(state, now, seat, action)
        case "cover" | "uncover" if not state.kind.has_cover:
            raise Illegal("Only a game on one screen has a cover.")
        case "cover":
            return cover(state, now)
        case "uncover":
            _check_step(state, step)
            return _uncover(state, now, player)
    if position := early_setup.position_for(state, seat):
        _check_step(state, step)
        return early_setup.choose(position, now, seat, state.game.parse_action(action))
    mover = action.get("for")
    if state.kind.has_cover and type(mover) is int and mover in state.seats.taken:
        player = mover  # A lost connection may have lowered the cover since the move was made.
    events = play(state, now, player, step, state.game.parse_action(action))
    if player is not None and state.seats.has_stand_in(player):
        raise Illegal("A bot is playing for you. Take your seat back first.")
    return events


def _ready(state: RoomState, now: int, seat: Seat) -> list[Event]:
    _check_between_games(state)
    if state.status == "over":
        state.kind.check_rematch()
    started = start_if_last(state, now, seat)
    if seat in state.seats.ready:
        return started
    return [Readied(at=now, seat=seat), *(started or early_setup.begin(state, now, seat, CHANCE))]


def _unready(state: RoomState, now: int, seat: Seat) -> list[Event]:
    _check_between_games(state)
    has_agreed = seat in state.seats.people & state.seats.ready
    return [Unreadied(at=now, seat=seat)] if has_agreed else []


def _close(state: RoomState, now: int, seat: Seat) -> list[Event]:
    _check_creator(state, seat)
    if state.status != "lobby":
        raise Illegal("A room can be closed only before its first game starts.")
    return [Closed(at=now)]


def _decline(state: RoomState, now: int, seat: Seat) -> list[Event]:
    if not state.kind.is_challenge or seat == CREATOR or state.status != "lobby":
        raise Illegal("There is no challenge here for you to decline.")
    return [Closed(at=now, declined=True)]


def _uncover(state: RoomState, now: int, player: Seat | None) -> list[Event]:
    awaited = _game_in_play(state).deciding[0]
    if awaited in state.seats.bots:
        raise Illegal("It is a bot's turn, and its cards stay hidden.")
    return [] if player == awaited else [Handed(at=now, seat=awaited)]


def _change_options(state: RoomState, now: int, seat: Seat, wanted: object) -> list[Event]:
    if not isinstance(wanted, dict):
        raise Malformed(
            'Say what to change, like {"type": "options", "options": {"helper": true}}.'
        )
    _check_creator(state, seat)
    _check_between_games(state)
    options = state.game.complete_options(state.options | wanted)
    if state.game.seats(options) != state.seats.size:
        raise Illegal("A room keeps its number of seats. Make a new room instead.")
    if options == state.game.complete_options(state.options):  # An old room lacks newer ones.
        return []
    if state.kind.has_shared_deal or state.game.shared_deal(options):
        raise Illegal("A deal that everyone shares needs a room of its own. Make a new room.")
    changed = OptionsChanged(at=now, options=options)
    return [changed, *early_setup.keep_through(state, changed, seat)]


def _remove(state: RoomState, now: int, seat: Seat, action: Json) -> list[Event]:
    leaving = action.get("seat")
    if type(leaving) is not int:
        raise Malformed('Say whom to remove, like {"type": "remove", "seat": 1}.')
    if state.kind.belongs_to_club:
        raise Illegal("The seats of a club game are set by its pairing.")
    if state.kind.is_challenge:
        raise Illegal("The seats of a challenge are kept. Close or decline it instead.")
    if state.status != "lobby":
        raise Illegal("A seat can be freed only before the first game starts.")
    if seat not in (CREATOR, leaving):
        raise Illegal("Only the room's creator can remove another player.")
    if leaving == CREATOR:
        raise Illegal("The room's creator keeps their seat.")
    if leaving not in state.seats.taken:
        raise Illegal("Nobody is in that seat.")
    return [Left(at=now, seat=leaving)]


def play(
    state: RoomState, now: int, player: Seat | None, step: object, action: Action
) -> list[Event]:
    """Returns the events for a move in the game. A move that passes the screen also covers it."""
    if not action.never_stale:
        _check_step(state, step)
    position = _game_in_play(state).position
    if player is None:
        raise Illegal("That was not played, because the cover is down. Lift it first.")
    if action.private and position.play(player, action) == position:
        return []
    acted = Acted(at=now, seat=player, action=action.to_json(), _parsed=action)
    if state.kind.has_cover and not action.has_answer:
        after = state.after([acted])
        if player not in after.phase.deciding or after.step != state.step:
            return [acted, *cover(state, now)]
    return [acted]


def _check_step(state: RoomState, step: object) -> None:
    if type(step) is not int:
        raise Malformed('An act needs a "step": the whole number from the latest state.')
    if step != state.step:
        raise Stale("The game moved on before that arrived, so it was not played.")


def _check_creator(state: RoomState, seat: Seat) -> None:
    if state.kind.belongs_to_club:
        raise Illegal("A club game is the organiser's to change.")
    if seat != CREATOR:
        raise Illegal("Only the room's creator can do that.")


def _check_between_games(state: RoomState) -> None:
    if state.status == "playing":
        raise Illegal("The game has already started.")


def _game_in_play(state: RoomState) -> Playing:
    """Returns the phase of the game under way, or refuses because there is none."""
    if isinstance(state.phase, Playing):
        return state.phase
    if state.status == "lobby":
        raise Illegal("The game has not started yet.")
    raise Illegal("The game is over.")
