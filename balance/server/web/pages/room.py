"""A room's page, which is also its invite link. Opening it changes nothing."""

from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from balance.engine import Refused
from balance.server.identity.names import clean_name
from balance.server.rooms.audience import Visitor
from balance.server.rooms.room import Room
from balance.server.web.games.entry import Browser
from balance.server.web.games.registry import WEB_GAMES
from balance.server.web.games.screens import screen_for
from balance.server.web.http.access import find_room
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import (
    check_cookies_work,
    device_hash,
    keep_device,
    keep_preferences,
    preferences_of,
)
from balance.server.web.http.responses import page, redirect
from balance.server.web.render.painter import paint_whole
from balance.server.web.render.qr import qr_svg

router = APIRouter(include_in_schema=False)

_invite_qr = lru_cache(maxsize=1024)(qr_svg)


async def _room_in_path(request: Request, code: str) -> Room:
    return await find_room(request, code, device_hash(request))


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
        await context.join(request, room, cleaned, device_hash(request))
    except Refused as refusal:
        return await _room_page(request, room, Browser.of(request)._replace(name=name), refusal)
    response = keep_device(request, redirect(request, f"/r/{room.code}"))
    return keep_preferences(request, response, preferences_of(request)._replace(name=cleaned))


@router.post("/r/{code}/bots")
async def add_bot(
    request: Request, room: RoomInPath, level: Annotated[str, Form()] = ""
) -> Response:
    try:
        await room.add_bot(device_hash(request), level)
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
    snapshot = room.snapshot(Visitor(device_hash(request)))
    return page(
        request,
        "room.html",
        refusal,
        game=WEB_GAMES[snapshot.game],
        room=snapshot,
        correction=correction,
        room_code=room.code,
        stage=paint_whole(screen_for(snapshot, browser)),
    )
