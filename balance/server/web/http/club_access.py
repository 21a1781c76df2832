"""Who may organise the club, and who may see tonight's pages."""

from starlette.requests import HTTPConnection

from balance.server.club.night_view import NightView
from balance.server.errors import NotFound
from balance.server.identity.codes import read_code
from balance.server.web.http.context import context_of
from balance.server.web.http.cookies import device_hash, organiser_hash


def is_organiser(connection: HTTPConnection) -> bool:
    return organiser_hash(connection) in context_of(connection).club.cache.organiser_keys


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
