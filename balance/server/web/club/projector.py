"""The projector's page. Once open, it shows whichever night is the latest."""

from contextlib import AbstractContextManager

from fastapi import APIRouter, Request, Response

from balance.engine.messages import gettext
from balance.server.club.club import Club
from balance.server.club.night_view import NightView
from balance.server.errors import Forbidden, NotFound
from balance.server.web.club.dependencies import Hosted
from balance.server.web.club.nights import is_past_night, live_page
from balance.server.web.http.access import club_holder, may_see_club, night_by_code
from balance.server.web.render.languages import LANGUAGES, READERS_LANGUAGE, Language

router = APIRouter(include_in_schema=False)


def hall_language(club: Club) -> Language | None:
    """Returns the language chosen for the projector and the sheets, if it still has a catalogue."""
    return LANGUAGES.get(club.cache.header.language or "")


def in_hall_language(club: Club) -> AbstractContextManager[None]:
    return (hall_language(club) or READERS_LANGUAGE.get()).in_use()


def _page(request: Request, club: Club, view: NightView | None) -> Response:
    with in_hall_language(club):
        return live_page(request, view, "projector", gettext("Projector"))


@router.get("/club/projector")
async def latest(request: Request, club: Hosted) -> Response:
    if not club_holder(request):
        raise Forbidden(
            "The projector is for a device that the club knows. Open it from the organiser's "
            "console. For another computer, make an invitation under Club settings, "
            "and open that there first."
        )
    return _page(request, club, club.cache.view)


@router.get("/n/{code}/projector")
async def by_code(request: Request, code: str, club: Hosted) -> Response:
    if may_see_club(request) and not club_holder(request):
        try:
            return _page(request, club, night_by_code(request, code))
        except NotFound:
            if not await is_past_night(club, code):
                raise
    return await latest(request, club)
