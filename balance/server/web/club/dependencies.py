"""What the club's routes ask for: a club that exists, and perhaps its organiser."""

from typing import Annotated

from fastapi import Depends, Path, Request

from balance.server.club.club import Club
from balance.server.errors import Forbidden, NotFound
from balance.server.web.http.club_access import is_organiser
from balance.server.web.http.context import Shared

LARGEST_NUMBER = 2**31 - 1

Number = Annotated[int, Path(ge=1, le=LARGEST_NUMBER)]


async def _hosted(context: Shared) -> Club:
    await context.club.cache.refresh()
    if context.club.cache.header.name is None:
        raise NotFound("This server hosts no club. To start one, run: balance club link")
    return context.club


Hosted = Annotated[Club, Depends(_hosted)]


async def _organised(request: Request, club: Hosted) -> Club:
    if not is_organiser(request):
        raise Forbidden(
            "This is for the club's organiser. "
            "To sign in, open the link that `balance club link` prints on the server."
        )
    return club


Organised = Annotated[Club, Depends(_organised)]
