"""Every game of this browser, and its scores."""

from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from balance.server.store import own_games
from balance.server.web.games.registry import WEB_GAMES
from balance.server.web.http import responses
from balance.server.web.http.context import Shared
from balance.server.web.http.cookies import device_hash

router = APIRouter(include_in_schema=False)

_WITH_RIVALS = [name for name, game in WEB_GAMES.items() if game.has_rivals]


@router.get("/games")
async def my_games(request: Request, context: Shared, page: str = "1", done: str = "") -> Response:
    device, number = device_hash(request), responses.number_in(page, "page")
    now = context.clock.now()

    def read(connection: Connection) -> dict[str, Any]:
        rivalries = own_games.rivalries(connection, device, _WITH_RIVALS)
        return {
            "games": own_games.finished_games(connection, device, number),
            "rooms": own_games.open_rooms(connection, device, now),
            "rivalries": rivalries,
        }

    return responses.page(request, "my_games.html", done=done, **await context.store.read(read))
