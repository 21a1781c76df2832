"""The lasting page of a finished game, and its download."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from balance.engine.game import Seat
from balance.server.errors import NotFound
from balance.server.rooms.room import Room
from balance.server.rooms.seats import Person
from balance.server.rooms.snapshot import ShownOver, Snapshot
from balance.server.web.games.entry import Browser
from balance.server.web.games.registry import WEB_GAMES
from balance.server.web.http import limits
from balance.server.web.http.access import find_room
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.fair_share import stepping_aside
from balance.server.web.http.identity import player_id_of
from balance.server.web.http.responses import number_in, page

router = APIRouter(include_in_schema=False)


@router.get("/r/{code}/games/{number}.json")
async def download(request: Request, code: str, number: str) -> Response:
    _, game = await finished_game(request, code, number)
    assert isinstance(game.phase, ShownOver)
    record = {
        "format": 1,
        "game": game.game,
        "room": game.code,
        "number": game.games,
        "options": game.options,
        "players": [{"name": player.name, "bot": player.bot} for player in game.players],
        "stand_in_turns": sorted(step + 1 for step in game.phase.stand_in_steps),
        "view": game.phase.view.to_json(),
    }
    name = f"balance-{game.code}-{game.games}.json"
    return JSONResponse(record, headers={"content-disposition": f'attachment; filename="{name}"'})


@router.get("/r/{code}/games/{number}")
async def review(request: Request, code: str, number: str, context: Shared) -> Response:
    room, game = await finished_game(request, code, number)
    web_game = WEB_GAMES[game.game]
    async with stepping_aside(request):
        analysis = await context.analyses.of(game, web_game.analyse, context.client(request))
    return page(
        request,
        f"{game.game}/review.html",
        game=web_game,
        browser=Browser.of(request),
        room_code=game.code,
        number=game.games,
        finished=len(room.state.finished),
        correction=await context.club.correction_of(room),
        seat_names=[player.name for player in game.players],
        **web_game.review(game, _reader(request, room, game), analysis),
    )


@router.get("/r/{code}/games/{number}/turns/{turn}")
async def practice(
    request: Request, code: str, number: str, turn: str, context: Shared
) -> Response:
    """Serves the part of a review that lets its reader try one turn again."""
    room, game = await finished_game(request, code, number)
    index, values_for = number_in(turn, "turn") - 1, WEB_GAMES[game.game].practice
    if values_for is None:
        raise NotFound("The turns of this game cannot be tried again.")
    context.client(request).spend(limits.SLOW_WORK)
    values = await values_for(game, _reader(request, room, game), index, context.rooms.workers)
    return page(request, f"{game.game}/practice.html", **values)


def _reader(request: Request, room: Room, game: Snapshot) -> Seat | None:
    return None if game.kind.shares_screen else room.seating.seat_of(player_id_of(request))


async def finished_game(request: Request, code: str, number: str) -> tuple[Room, Snapshot]:
    """Finds a room, and builds a watcher's snapshot of it at the end of that game."""
    room = await find_room(request, code, player_id_of(request))
    if not (number.isascii() and number.isdigit() and len(number) < 9):
        raise NotFound("That is not the number of a game. They count from 1.")
    if not 1 <= (nth := int(number)) <= len(room.state.finished):
        raise NotFound(
            "Game %(number)s of room %(code)s has not finished. "
            "A game can be reviewed once it is over.",
            number=nth,
            code=room.code,
        )
    game = room.state.finished[nth - 1]
    view = game.position.view(None)
    if room.seating.seat_of(player_id_of(request)) is None:
        view = room.state.watchers_view(game.position, context_of(request).clock.now())
    present = room.snapshot()
    players = tuple(  # A stand-in of today may not have played then.
        player._replace(controller=Person()) if player.stand_in else player
        for player in present.players
    )
    phase = ShownOver(view, game.stand_in_steps, options_changed=False)
    return room, replace(present, games=nth, options=game.options, phase=phase, players=players)
