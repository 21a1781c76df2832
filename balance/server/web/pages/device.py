"""Moving all that a browser has to another, by a private link, and erasing its name."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from balance.engine import Illegal
from balance.server.club.storage.check_in import follow_device
from balance.server.errors import Forbidden
from balance.server.identity.tokens import hash_token, new_token
from balance.server.rooms.seating import LINK_LIFETIME_MS
from balance.server.store import devices
from balance.server.web.http import limits
from balance.server.web.http.context import Shared
from balance.server.web.http.cookies import (
    check_cookies_work,
    device_hash,
    keep_device,
    keep_preferences,
    link_secret,
    preferences_of,
)
from balance.server.web.http.responses import page, redirect

router = APIRouter(prefix="/games", include_in_schema=False)


@router.post("/link")
async def make_link(request: Request, context: Shared) -> Response:
    await check_cookies_work(request)
    context.client(request).spend(limits.SLOW_WORK)
    device, nonce, now = device_hash(request), new_token(), context.clock.now()
    link_hash, until = hash_token(link_secret(request, nonce)), now + LINK_LIFETIME_MS
    await context.store.write(lambda c: devices.offer_link(c, device, link_hash, now, until))
    return keep_device(request, redirect(request, f"/games/link?nonce={nonce}"))


@router.get("/link")
async def show_link(request: Request, context: Shared, nonce: str = "") -> Response:
    secret, link = link_secret(request, nonce), None
    if await _owner(context, secret):
        link = f"{context.site(request).share_url}/games/move#{secret}"
    minutes = LINK_LIFETIME_MS // 60_000
    return page(request, "seat_link.html", room_code=None, link=link, minutes=minutes)


@router.get("/move")
async def open_link(request: Request) -> Response:
    return page(request, "use_link.html", moves="device", action="/games/move")


@router.post("/move")
async def move(request: Request, context: Shared, secret: Annotated[str, Form()] = "") -> Response:
    """Moves seats and any membership to this device, from the one that made the link.

    The link is used up last, so whatever an outage interrupts can be done again.
    """
    await check_cookies_work(request)
    old, new = await _owner(context, secret), device_hash(request)
    if old is None:
        raise Forbidden(
            "That link has been used, has expired or is incomplete. "
            "If your games are not here yet, make a new one on the device that has them."
        )
    if old == new:
        raise Illegal("This browser made that link. Open it on the other device.")
    whole = True
    await context.club.cache.refresh()
    if old in context.club.cache.member_devices:
        whole = await context.club.change(lambda c: follow_device(c, old, new))
    await context.rooms.change_seats(partial(devices.move_seats, old, new))
    await context.store.write(lambda connection: devices.drop_link(connection, old))
    done = "moved" if whole else "moved-but-membership"
    if whole and await context.store.read(lambda c: devices.holds_a_seat(c, old)):
        done = "moved-but-shared"
    return keep_device(request, redirect(request, f"/games?done={done}"))


@router.post("/erase-name")
async def erase_name(request: Request, context: Shared) -> Response:
    context.client(request).spend(limits.SLOW_WORK)
    await context.club.erase_casual_name(device_hash(request))
    nameless = preferences_of(request)._replace(name="")
    return keep_preferences(request, redirect(request, "/games?done=erased"), nameless)


async def _owner(context: Shared, secret: str) -> str | None:
    link_hash, now = hash_token(secret), context.clock.now()
    return await context.store.read(lambda c: devices.owner_of_link(c, link_hash, now))
