"""Preset phrases between a room's players. They never go in its log."""

from functools import partial

from balance.engine import Illegal
from balance.engine.game import Seat
from balance.server.errors import NotSeated, RateLimited
from balance.server.rooms.audience import Visitor
from balance.server.rooms.room import Room
from balance.server.store import reactions
from balance.server.store.log import Store


async def react(store: Store, room: Room, visitor: Visitor, phrase: str, now: int) -> Seat:
    """Passes a phrase to the visitors on this server, and returns who sent it.

    In a slow room it also waits for each player who does not have the room in view.
    """
    if (seat := room.seating.seat_of(visitor.player_id)) is None:
        raise NotSeated("You are watching this room, so you cannot send reactions.")
    if not room.state.allows_talk:
        raise Illegal("There are no reactions on one screen, or during a team game.")
    if not room.audience.pass_on_reaction(seat, phrase, now):
        raise RateLimited("That is a lot of reactions. Wait a few seconds.")
    away = room.state.seats.people - room.audience.in_view - {seat}
    if room.state.pace.is_slow and away:
        await store.write(partial(reactions.leave, room.id, seat, phrase, away))
    return seat


async def take_waiting(store: Store, room: Room, visitor: Visitor) -> dict[Seat, str]:
    """Returns the phrases that have waited for a player who now has the room in view, by sender."""
    seat = room.seating.seat_of(visitor.player_id)
    if seat is None or not (room.state.pace.is_slow and visitor.in_view and visitor.on_reaction):
        return {}
    if waiting := await store.read(partial(reactions.waiting, room.id, seat)):
        await store.write(partial(reactions.clear, room.id, seat))
    return {
        sender: phrase for sender, phrase in waiting.items() if sender in room.seating.occupants
    }
