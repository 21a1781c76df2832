"""The computer's levels, as a lobby offers them."""

from fastapi import APIRouter, Request, Response

from balance.server.store.own_games import levels_beaten
from balance.server.web.games.registry import WEB_GAMES
from balance.server.web.http.context import Shared
from balance.server.web.http.identity import player_id_of
from balance.server.web.http.responses import page
from balance.server.web.pages.room import RoomInPath

router = APIRouter(include_in_schema=False)


@router.get("/r/{code}/levels")
async def levels(request: Request, room: RoomInPath, context: Shared) -> Response:
    """Serves the levels' buttons, marked with those that the reader has beaten."""
    game, player_id = WEB_GAMES[room.state.game.name], player_id_of(request)
    beaten = await context.store.read(lambda c: levels_beaten(c, player_id, game.name))
    return page(request, "room/levels.html", levels=game.bot_levels, beaten=beaten)
