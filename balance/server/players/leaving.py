"""Takes a player out of rooms on their behalf, so that nobody is left waiting for them."""

from contextlib import suppress

from balance.engine import Illegal, Malformed
from balance.engine.game import Json
from balance.server.errors import NotFound, NotSeated, Stale
from balance.server.identity.tokens import new_token
from balance.server.rooms.audience import Visitor
from balance.server.rooms.registry import Rooms
from balance.server.rooms.room import Room
from balance.server.rooms.state import CREATOR


async def leave_lobby(rooms: Rooms, code: str, player_id: str) -> None:
    """Closes the player's own lobby, declines a challenge, or frees their seat in any other."""
    with suppress(NotFound):
        room = await rooms.find(code)
        if (seat := room.seating.seat_of(player_id)) == CREATOR:
            await _act(room, player_id, {"type": "close"})
        elif room.state.kind.is_challenge:
            await _act(room, player_id, {"type": "decline"})
        else:
            await _act(room, player_id, {"type": "remove", "seat": seat})


async def leave_game(rooms: Rooms, code: str, player_id: str) -> None:
    """Hands the player's seat to a bot where the game has stand-ins, and otherwise resigns."""
    with suppress(NotFound):
        room = await rooms.find(code)
        action = "stand_in" if room.state.game.stand_in_level else "resign"
        await _act(room, player_id, {"type": action})


async def take_back_offer(rooms: Rooms, code: str, player_id: str) -> None:
    """Takes back the player's offer of a rematch, if they made one."""
    with suppress(NotFound):
        await _act(await rooms.find(code), player_id, {"type": "unready"})


async def _act(room: Room, player_id: str, action: Json) -> None:
    with suppress(Illegal, Malformed, NotSeated, Stale):  # The room has moved on meanwhile.
        await room.act(Visitor(player_id), new_token(), room.state.step, action)
