"""Turns a device's notifications on and off, for static/js/notifications.js."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from balance.server.errors import Forbidden
from balance.server.push import subscriptions
from balance.server.push.sender import Sender
from balance.server.push.subscriptions import Subscription
from balance.server.web.http.context import Shared
from balance.server.web.http.cookies import device_of, keep_device
from balance.server.web.http.identity import language_of
from balance.server.web.pages.me import CHANGES_A_PLAYER
from balance.server.web.render.assets import source_of

router = APIRouter(include_in_schema=False)

Field = Annotated[str, Form(pattern="^[!-~]+$")]


async def _sender(request: Request, context: Shared) -> Sender:
    if context.push is None:
        raise Forbidden("This server cannot send notifications.")
    if context.site(request).through_tunnel:
        raise Forbidden("This address is temporary, so it cannot send notifications.")
    return context.push


Push = Annotated[Sender, Depends(_sender)]


@router.get("/worker.js")
async def service_worker() -> Response:
    """Serves it at an address that never changes, since subscriptions belong to it."""
    return Response(source_of("js/worker.js"), media_type="text/javascript")


@router.post("/me/notifications/key", dependencies=CHANGES_A_PLAYER)
async def public_key(push: Push) -> dict[str, str]:
    return {"key": await push.public_key()}


@router.post("/me/notifications", dependencies=CHANGES_A_PLAYER)
async def turn_on(
    request: Request, push: Push, endpoint: Field, p256dh: Field, auth: Field, key: Field
) -> Response:
    subscription = Subscription(endpoint, p256dh, auth, key, language_of(request).code)
    await push.subscribe(device_of(request), subscription)
    return keep_device(request, Response(status_code=204))


@router.post("/me/notifications/off", dependencies=CHANGES_A_PLAYER)
async def turn_off(request: Request, context: Shared) -> Response:
    await context.store.write(partial(subscriptions.remove, device_of(request)))
    return Response(status_code=204)
