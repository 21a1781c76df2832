"""A player's rivals and scores, and every game of theirs."""

from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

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
    now = context.clock.now()

    def read(connection: Connection) -> dict[str, Any]:
        return {
            "games": own_games.finished_games(connection, player_id, number),
            "rooms": own_games.open_rooms(connection, player_id, now),
            "rivalries": rivalries(connection, player_id, GAMES_WITH_RIVALS),
        }

    return responses.page(request, "my_games.html", **await context.store.read(read))
