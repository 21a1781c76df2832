"""What only the server's owner may do: share it over the internet, and start a club."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from balance.engine import Illegal
from balance.server.club.storage.settings import found_club
from balance.server.errors import Forbidden
from balance.server.sharing.tunnel import Tunnel
from balance.server.web.http.access import is_owner
from balance.server.web.http.context import Shared
from balance.server.web.http.responses import redirect


async def _check_owner(request: Request, context: Shared) -> None:
    await context.club.cache.refresh()
    if not is_owner(request):
        raise Forbidden(
            "This is for whoever runs this Balance. To sign in, open Start Balance on its computer."
        )


async def _tunnel(context: Shared) -> Tunnel:
    if context.tunnel is None:
        raise Illegal("This server has a public address already.")
    return context.tunnel


router = APIRouter(dependencies=[Depends(_check_owner)], include_in_schema=False)

OwnTunnel = Annotated[Tunnel, Depends(_tunnel)]


@router.post("/share")
async def share(
    request: Request, tunnel: OwnTunnel, download: Annotated[bool, Form()] = False
) -> Response:
    tunnel.start(may_download=download)
    return redirect(request, "/")


@router.post("/share/stop")
async def stop_sharing(request: Request, tunnel: OwnTunnel) -> Response:
    await tunnel.stop()
    return redirect(request, "/")


@router.post("/new-club")
async def start_a_club(request: Request, context: Shared) -> Response:
    await context.club.change(found_club)
    return redirect(request, "/club/console")
