"""The page called You: a player's name and devices, their export, and their erasure."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Request, Response
from orjson import OPT_INDENT_2, dumps
from sqlalchemy import Connection

from balance.engine import Malformed, Refused
from balance.server.club.storage.members import member_of
from balance.server.identity.names import clean_name
from balance.server.players import devices
from balance.server.players.export import export
from balance.server.web.http import limits
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import check_cookies_work, device_of, keep_device
from balance.server.web.http.identity import player_id_of, save_preferences
from balance.server.web.http.responses import page, redirect

router = APIRouter(prefix="/me", include_in_schema=False)


async def _check_change(request: Request, context: Shared) -> None:
    await check_cookies_work(request)
    context.client(request).spend(limits.PLAYER_CHANGES)


CHANGES_A_PLAYER = [Depends(_check_change)]


@router.get("")
async def me(request: Request, done: str = "") -> Response:
    return await _page(request, done=done)


@router.post("", dependencies=CHANGES_A_PLAYER)
async def rename(request: Request, name: Annotated[str, Form()] = "") -> Response:
    try:
        await save_preferences(request, {"name": clean_name(name)})
    except Malformed as refusal:
        return await _page(request, refusal, typed=name)
    return keep_device(request, redirect(request, "/me?done=renamed"))


@router.post("/devices/remove", dependencies=CHANGES_A_PLAYER)
async def remove_device(
    request: Request, context: Shared, device: Annotated[str, Form()]
) -> Response:
    await context.players.remove_devices(device_of(request), device)
    return redirect(request, "/me?done=removed")


@router.post("/devices/remove-others", dependencies=CHANGES_A_PLAYER)
async def remove_other_devices(request: Request, context: Shared) -> Response:
    await context.players.remove_devices(device_of(request))
    return redirect(request, "/me?done=removed")


@router.post("/key-offer", dependencies=CHANGES_A_PLAYER)
async def dismiss_key_offer(request: Request) -> Response:
    await save_preferences(request, {"key_offer": "off"})
    return redirect(request, "/")


@router.get("/export.json")
async def download(request: Request, context: Shared) -> Response:
    context.client(request).spend(limits.SLOW_WORK)
    device, site_url, now = device_of(request), context.site(request).share_url, context.clock.now()
    body = await context.store.read(
        lambda connection: dumps(export(connection, device, site_url, now), option=OPT_INDENT_2)
    )
    saved_as = {"content-disposition": 'attachment; filename="balance.json"'}
    return Response(body, media_type="application/json", headers=saved_as)


@router.post("/erase", dependencies=CHANGES_A_PLAYER)
async def erase(request: Request, context: Shared) -> Response:
    context.client(request).spend(limits.SLOW_WORK)
    await context.players.erase(device_of(request))
    return redirect(request, "/me?done=erased")


async def _page(
    request: Request, refusal: Refused | None = None, *, done: str = "", typed: str | None = None
) -> Response:
    context, player_id, device = context_of(request), player_id_of(request), device_of(request)

    def read(connection: Connection) -> dict[str, Any]:
        return {
            "devices": devices.listed(connection, device, context.clock.now()),
            "member": member_of(connection, player_id),
        }

    values = await context.store.read(read)
    return page(request, "me/you.html", refusal, done=done, typed=typed, **values)
