"""The first events of a new room."""

import secrets
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from balance.engine import Malformed
from balance.engine.catalog import GAMES
from balance.engine.game import Game, Json
from balance.engine.messages import ngettext
from balance.server.errors import NotSeated
from balance.server.identity.names import clean_name
from balance.server.rooms import commands, notices
from balance.server.rooms.events import Event, Joined, Opened, encode
from balance.server.rooms.kinds import HotSeat, Lesson, Online
from balance.server.rooms.seating import Seating
from balance.server.rooms.state import CHALLENGED, CREATOR, RoomState
from balance.server.rooms.summaries import room_summary
from balance.server.store.records import Append, Occupant

_SERIAL_BITS = 20
# Counted, since a round's rooms share one instant. Each server starts at a number of its own.
_serials = count(secrets.randbits(_SERIAL_BITS))


class RoomPlan(NamedTuple):
    """What someone asks for in making a room."""

    game: str
    options: Mapping[str, Any]
    names: Sequence[str | None]
    """The creator's name, or in hot-seat, one for each seat. None seats a bot."""
    kind: Online | Lesson | HotSeat = Online()
    """An online room whose options name a shared deal becomes a `Puzzle`."""
    bot: str | None = None
    """The level of the bots, which also fill the seats past `names`."""
    ready: bool = False
    """Someone who plays alone has asked to start."""
    rival: Occupant | None = None
    """The player for whom the second seat is kept, which makes the room a `Challenge`."""

    def rules(self) -> tuple[Game, Json]:
        """Returns the game, and its options with every default filled in."""
        if self.game not in GAMES:
            raise Malformed(
                "There is no such game here. Choose from: %(games)s.", games=", ".join(GAMES)
            )
        return GAMES[self.game], GAMES[self.game].complete_options(self.options)


def plan_like(state: RoomState, seating: Seating, player_id: str) -> RoomPlan:
    """Plans a room like this one for one of its players, who has to invite the others anew."""
    if (own_seat := seating.seat_of(player_id)) is None:
        raise NotSeated("You did not play in that room.")
    bots = state.seats.own_bots
    names = [None if seat in bots else who.name for seat, who in seating.occupants.items()]
    level = next(iter(bots.values()), None)
    if state.kind.has_coach and not state.finished:  # The lessons are still to be had.
        return RoomPlan(state.game.name, state.options, [names[own_seat]], Lesson(), bot=level)
    if state.kind.shares_screen:
        return RoomPlan(state.game.name, state.options, names, HotSeat(), bot=level)
    level = level if len(bots) == state.seats.size - 1 else None
    options = state.options
    if (head_start := options.get("head_start")) is not None:
        # The player moves to the creator's seat, and a head start stays on the same side of them.
        options = options | {"head_start": CREATOR if head_start == own_seat else CHALLENGED}
    return RoomPlan(state.game.name, options, [names[own_seat]], bot=level, ready=True)


def open_room(
    plan: RoomPlan, player_id: str, now: int, deal: Json | None = None
) -> tuple[list[Event], RoomState, Seating]:
    """Returns a new room's first events, its state after them, and who sits in it.

    A room that is full from the start needs no lobby, so its game starts at once.
    """
    game, options = plan.rules()
    opened = Opened(
        at=now,
        game=game.name,
        options=options,
        hot_seat=isinstance(plan.kind, HotSeat),
        guided=isinstance(plan.kind, Lesson),
        challenge=plan.rival is not None,
        deal=deal,
    )
    state = RoomState.opened(opened)
    if len(plan.names) != (wanted := state.seats.size if state.kind.shares_screen else 1):
        raise Malformed(ngettext("Give one name.", "Give %(count)s names.", wanted, count=wanted))

    events: list[Event] = []
    seating = Seating({})
    for seat in range(len(plan.names) if plan.bot is None else state.seats.size):
        if seat < len(plan.names) and (name := plan.names[seat]) is not None:
            events.append(Joined(at=now, seat=seat))
            seating = seating.with_newcomer(seat, clean_name(name), player_id)
        else:
            level = commands.checked_level(state, plan.bot)
            events.append(Joined(at=now, seat=seat, bot=level))
            seating = seating.with_newcomer(seat, game.bot_name(level), None)
    if len(events) == state.seats.size and (state.seats.size > 1 or plan.ready):
        events.append(commands.start(state, now))
    if plan.rival:
        events.append(Joined(at=now, seat=CHALLENGED))
        seating = seating.with_newcomer(CHALLENGED, plan.rival.name, plan.rival.player_id)
    return [opened, *events], state.after(events), seating


def first_append(code: str, events: Sequence[Event], state: RoomState, seating: Seating) -> Append:
    """Gives a new room its id, and packs its first events for the store."""
    now = events[0].at
    # Ids grow with time, so live logs sit together at the end of their index.
    room_id = now << _SERIAL_BITS | next(_serials) % 2**_SERIAL_BITS
    bodies = [encode(event) for event in events]
    return Append(
        room_id=room_id,
        code=code,
        first_seq=0,
        events=bodies,
        status=state.status,
        deadline=state.deadline,
        at=now,
        occupants=seating.occupants,
        is_slow=state.pace.is_slow,
        is_challenge=state.kind.is_challenge,
        news=seating.topics,
        notices=notices.for_new_room(state),
        **room_summary(state),
    )
