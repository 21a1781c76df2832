"""Moving a seat to another device, by a private link that works once.

The link's secret is in its fragment, which browsers send to no server, so no proxy logs it.
"""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from balance.server.errors import Forbidden, NotFound
from balance.server.identity.codes import read_code
from balance.server.identity.tokens import hash_token, new_token
from balance.server.rooms.seating import BAD_LINK, LINK_LIFETIME_MS
from balance.server.web.http import limits
from balance.server.web.http.context import Shared
from balance.server.web.http.cookies import (
    check_cookies_work,
    device_hash,
    keep_device,
    link_secret,
)
from balance.server.web.http.responses import page, redirect
from balance.server.web.pages.room import RoomInPath

router = APIRouter(include_in_schema=False)


@router.post("/r/{code}/link")
async def make_link(request: Request, room: RoomInPath, context: Shared) -> Response:
    device, nonce = device_hash(request), new_token()
    context.client(request).spend(limits.SLOW_WORK, room.seating.holder(device))
    await room.offer_seat(device, hash_token(link_secret(request, nonce)))
    return redirect(request, f"/r/{room.code}/link?nonce={nonce}")


@router.get("/r/{code}/link")
async def show_link(
    request: Request, room: RoomInPath, context: Shared, nonce: str = ""
) -> Response:
    seat, secret = room.seating.seat_of(device_hash(request)), link_secret(request, nonce)
    if seat is None:  # The link has been used.
        return redirect(request, f"/r/{room.code}")
    link = None
    if room.seating.seat_offered_by(hash_token(secret), context.clock.now()) == seat:
        link = f"{context.site(request).invite(room.code)}/seat#{secret}"
    minutes = LINK_LIFETIME_MS // 60_000
    return page(request, "seat_link.html", room_code=room.code, link=link, minutes=minutes)


@router.get("/r/{code}/seat")
async def open_link(request: Request, code: str) -> Response:
    if (room_code := read_code(code)) is None:
        raise Forbidden(BAD_LINK)
    action = f"/r/{room_code}/seat"
    return page(request, "use_link.html", moves="seat", action=action, room_code=room_code)


@router.post("/r/{code}/seat")
async def take_seat(
    request: Request, code: str, context: Shared, secret: Annotated[str, Form()] = ""
) -> Response:
    await check_cookies_work(request)
    device = device_hash(request)
    # A wrong code is answered like a wrong secret. So trying codes here tells nothing, and needs no
    # limit that a prankster could use up.
    try:
        room = await context.rooms.find(code)
    except NotFound:
        raise Forbidden(BAD_LINK) from None
    try:
        await room.take_seat(device, hash_token(secret))
    except Forbidden:
        if room.seating.seat_of(device) is None:  # Or this is a second tap, and the first worked.
            raise
    return keep_device(request, redirect(request, f"/r/{room.code}"))
