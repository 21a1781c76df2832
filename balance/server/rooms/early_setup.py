"""In a slow room, a player chooses their secret as soon as they are ready, and waits for nobody.

The room keeps their latest choice to itself, and plays it for them when the game starts.
Nothing here has effects.
"""

from random import Random

from balance.engine import Illegal
from balance.engine.game import Action, Seat, State
from balance.server.rooms.events import Acted, Event, OptionsChanged, Prepared, Readied
from balance.server.rooms.state import RoomState


def begin(state: RoomState, now: int, seat: Seat, chance: Random) -> list[Event]:
    """Gives a seat that has just got ready its first draft, if this room lets it choose early."""
    draft = state.game.first_draft(chance) if state.pace.is_slow else None
    return [Prepared(at=now, seat=seat, action=draft.to_json())] if draft else []


def position_for(state: RoomState, seat: Seat | None) -> State | None:
    """Shows the next game as a seat has set it up, or returns None if it is setting up none.

    That game is not dealt yet. So the rest of this position is made up, and no view shows it.
    """
    if seat is None or (prepared := state.seats.taken[seat].prepared) is None:
        return None
    made_up = state.game.deal(state.options, Random(0))
    return state.game.start(state.options, made_up).play(seat, prepared)


def choose(position: State, now: int, seat: Seat, action: Action) -> list[Event]:
    """Returns the event that keeps a new choice, given the seat's `position_for`."""
    after = position.play(seat, action)
    if after.outcome:
        raise Illegal("The game has not started yet.")
    return [] if after == position else [Prepared(at=now, seat=seat, action=action.to_json())]


def keep_through(state: RoomState, changed: OptionsChanged, seat: Seat) -> list[Event]:
    """Keeps the choice of the seat that changes the options, if the room stays slow.

    A secret is chosen knowing whether a card of it will show, so a changed head start drops it.
    """
    prepared = state.seats.taken[seat].prepared
    if prepared is None or not state.after([changed]).pace.is_slow:
        return []
    if changed.options.get("head_start") != state.options.get("head_start"):
        return []
    now = changed.at
    return [Readied(at=now, seat=seat), Prepared(at=now, seat=seat, action=prepared.to_json())]


def carry_over(state: RoomState, now: int) -> list[Event]:
    """Plays what each seat has prepared, in the game that has just started."""
    return [
        Acted(at=now, seat=seat, action=taken.prepared.to_json())
        for seat, taken in sorted(state.seats.taken.items())
        if taken.prepared
    ]
