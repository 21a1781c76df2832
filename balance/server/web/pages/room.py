"""A room's page, which is also its invite link. Opening it changes nothing."""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from balance.engine import Refused
from balance.server.errors import Unavailable
from balance.server.identity.names import clean_name
from balance.server.rooms.audience import Visitor
from balance.server.rooms.room import Room
from balance.server.store import own_games
from balance.server.web.games.entry import Browser
from balance.server.web.games.registry import WEB_GAMES
from balance.server.web.games.screens import screen_for
from balance.server.web.http.access import find_room
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import check_cookies_work, keep_device
from balance.server.web.http.identity import player_id_of, save_preferences
from balance.server.web.http.responses import page, redirect
from balance.server.web.render.painter import paint_whole
from balance.server.web.render.qr import qr_svg

router = APIRouter(include_in_schema=False)

_invite_qr = lru_cache(maxsize=1024)(qr_svg)


async def _room_in_path(request: Request, code: str) -> Room:
    return await find_room(request, code, player_id_of(request))


RoomInPath = Annotated[Room, Depends(_room_in_path)]


@router.get("/r/{code}")
async def room_page(request: Request, code: str, room: RoomInPath) -> Response:
    if code != room.code:
        return redirect(request, f"/r/{room.code}")
    return await _room_page(request, room, Browser.of(request))


@router.post("/r/{code}")
async def join(
    request: Request, room: RoomInPath, context: Shared, name: Annotated[str, Form()] = ""
) -> Response:
    try:
        await check_cookies_work(request)
        cleaned = clean_name(name)
        await context.join(request, room, cleaned, player_id_of(request))
    except Refused as refusal:
        return await _room_page(request, room, Browser.of(request)._replace(name=name), refusal)
    with suppress(Unavailable):  # They have their seat, and are only asked for a name again.
        await save_preferences(request, {"name": cleaned})
    return keep_device(request, redirect(request, f"/r/{room.code}"))


@router.post("/r/{code}/bots")
async def add_bot(
    request: Request, room: RoomInPath, level: Annotated[str, Form()] = ""
) -> Response:
    try:
        await room.add_bot(player_id_of(request), level)
    except Refused as refusal:
        return await _room_page(request, room, Browser.of(request), refusal)
    return redirect(request, f"/r/{room.code}")


@router.get("/r/{code}/qr.svg")
async def invite_qr(request: Request, room: RoomInPath, context: Shared) -> Response:
    return Response(_invite_qr(context.site(request).invite(room.code)), media_type="image/svg+xml")


async def _room_page(
    request: Request, room: Room, browser: Browser, refusal: Refused | None = None
) -> Response:
    correction = await context_of(request).club.correction_of(room)
    snapshot = room.snapshot(Visitor(player_id_of(request)))
    return page(
        request,
        "room.html",
        refusal,
        game=WEB_GAMES[snapshot.game],
        room=snapshot,
        correction=correction,
        is_repeat=snapshot.seated and await _is_repeat(request, room),
        room_code=room.code,
        stage=paint_whole(screen_for(snapshot, browser)),
    )


async def _is_repeat(request: Request, room: Room) -> bool:
    """Tells whether the player finished this room's shared deal elsewhere, before a merge."""
    game, player_id = room.state.game, player_id_of(request)
    if shared := game.shared_deal(room.state.options):
        with suppress(Unavailable):
            read = context_of(request).store.read
            tried = await read(lambda c: own_games.attempts(c, player_id, game.name))
            return own_games.is_repeat(tried, shared.key, room.code)
    return False
