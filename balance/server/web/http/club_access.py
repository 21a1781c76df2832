"""Who may organise the club, and who may see tonight's pages."""

from starlette.requests import HTTPConnection

from balance.server.club.night_view import NightView
from balance.server.errors import NotFound
from balance.server.identity.codes import read_code
from balance.server.web.http.context import context_of
from balance.server.web.http.cookies import device_hash, organiser_hash


def is_organiser(connection: HTTPConnection) -> bool:
    return organiser_hash(connection) in context_of(connection).club.cache.organiser_keys


def club_holder(connection: HTTPConnection) -> str | None:
    """The hash of this device's token, if it is a member's or an organiser's."""
    view, device = context_of(connection).club.cache.view, device_hash(connection)
    if is_organiser(connection):
        return organiser_hash(connection)
    return device if view and device in view.devices else None


def night_by_code(connection: HTTPConnection, typed: str) -> NightView:
    """A night's code lets people check in, so guesses at it are limited like those at a room's."""
    context, code = context_of(connection), read_code(typed)
    view = context.club.cache.view
    if view and view.night.code == code:
        if not club_holder(connection):
            context.client(connection).try_code(code, right=True)
        return view
    if code:
        context.client(connection).try_code(code, right=False)
    raise NotFound("That is not the code of tonight's club night. Scan the one on the screen.")
