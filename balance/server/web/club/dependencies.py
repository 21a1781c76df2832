"""What the club's routes ask for: a club that exists, and perhaps its organiser."""

from typing import Annotated

from fastapi import Depends, Form, Path, Request, Response

from balance.server.club.club import Club
from balance.server.club.storage.played import EVERYONE, Nameable, who_has_played
from balance.server.errors import Forbidden, NotFound
from balance.server.web.http.access import check_may_see_club, club_holder, is_organiser
from balance.server.web.http.context import Shared
from balance.server.web.http.responses import redirect

LARGEST_NUMBER = 2**31 - 1

Number = Annotated[int, Path(ge=1, le=LARGEST_NUMBER)]
Posted = Annotated[int, Form(ge=0, le=LARGEST_NUMBER)]


async def _hosted(context: Shared) -> Club:
    await context.club.cache.refresh()
    if context.club.cache.header.name is None:
        raise NotFound(
            "This server hosts no club. To start one, open Start Balance on its computer."
        )
    return context.club


Hosted = Annotated[Club, Depends(_hosted)]


async def _visible(request: Request, club: Hosted) -> Club:
    check_may_see_club(request)
    return club


Visible = Annotated[Club, Depends(_visible)]


async def nameable_to(request: Request, club: Visible) -> Nameable:
    return EVERYONE if club_holder(request) else await club.read(who_has_played)


Named = Annotated[Nameable, Depends(nameable_to)]
"""Whose names this request may be shown."""


async def _organised(request: Request, club: Hosted) -> Club:
    if not is_organiser(request):
        raise Forbidden(
            "This is for the club's organisers. To sign in, open Start Balance on the club's "
            "computer, or ask an organiser to invite you."
        )
    return club


Organised = Annotated[Club, Depends(_organised)]


def to_console(request: Request) -> Response:
    return redirect(request, "/club/console")
