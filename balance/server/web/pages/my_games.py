"""A player's rivals and scores, their progress, and every game of theirs."""

from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from balance.server.players.progress import MOVES_FOR_A_BAR, progress_of
from balance.server.store import own_games
from balance.server.store.rivalries import rivalries
from balance.server.web.games.registry import GAMES_WITH_RIVALS
from balance.server.web.http import responses
from balance.server.web.http.context import Shared
from balance.server.web.http.identity import player_id_of

router = APIRouter(include_in_schema=False)


@router.get("/games")
async def my_games(request: Request, context: Shared, page: str = "1") -> Response:
    player_id, number = player_id_of(request), responses.number_in(page, "page")
    open_rooms = context.rooms.listing(player_id)

    def read(connection: Connection) -> dict[str, Any]:
        return {
            "games": own_games.finished_games(connection, player_id, number),
            "rooms": open_rooms(connection),
            "rivalries": rivalries(connection, player_id, GAMES_WITH_RIVALS),
            "progress": progress_of(connection, player_id, context.clock.now()),
            "is_behind": context.judge.is_behind(connection, player_id),
            "moves_for_a_bar": MOVES_FOR_A_BAR,
        }

    values = await context.store.read(read)
    if values["is_behind"]:
        context.judge.catch_up(player_id)
    return responses.page(request, "my_games.html", left_ms=context.left_ms, **values)


@router.get("/games/next")
async def next_game(request: Request, context: Shared, after: str = "") -> Response:
    """Serves a link to the most urgent other game that waits, for a room's screen to fetch."""
    rooms = await context.store.read(context.rooms.listing(player_id_of(request)))
    waiting = [room for room in rooms if room.waits and room.has_company and room.code != after]
    return responses.page(request, "room/next_game.html", waiting=waiting)
