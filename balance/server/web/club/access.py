"""Who is asking, as the stored club has it at this moment."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Path, Request
from starlette.requests import HTTPConnection

from balance.server.club.club import Club
from balance.server.club.night_view import NightView
from balance.server.errors import Forbidden, NotFound
from balance.server.identity.codes import read_code
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import device_hash, organiser_hash

LARGEST_NUMBER = 2**31 - 1

Number = Annotated[int, Path(ge=1, le=LARGEST_NUMBER)]


async def _hosted(context: Shared) -> Club:
    await context.club.cache.refresh()
    if context.club.header.name is None:
        raise NotFound("This server hosts no club. To start one, run: balance club link")
    return context.club


Hosted = Annotated[Club, Depends(_hosted)]


def is_organiser(connection: HTTPConnection) -> bool:
    return organiser_hash(connection) in context_of(connection).club.cache.organiser_keys


async def _organised(request: Request, club: Hosted) -> Club:
    if not is_organiser(request):
        raise Forbidden(
            "This is for the club's organiser. "
            "To sign in, open the link that `balance club link` prints on the server."
        )
    return club


Organised = Annotated[Club, Depends(_organised)]


def night_by_code(connection: HTTPConnection, typed: str) -> NightView:
    """A night's code lets people check in, so guesses at it are limited like those at a room's."""
    context = context_of(connection)
    view, address = context.club.cache.view, context.throttle.address_of(connection)
    if view and view.night.code == read_code(typed):
        known = device_hash(connection) in view.devices or is_organiser(connection)
        if known or address.wrong_codes.has_any():
            return view
    elif address.wrong_codes.take():
        raise NotFound("That is not the code of tonight's club night. Scan the one on the screen.")
    raise address.too_many("wrong codes")


class Tonight(NamedTuple):
    """For the club's front page."""

    open: bool
    member: int | None


def tonight_for(request: Request, club: Club) -> Tonight:
    view = club.cache.view
    if view is None:
        return Tonight(False, None)
    member = view.devices.get(device_hash(request))
    return Tonight(view.night.status != "final", member)
