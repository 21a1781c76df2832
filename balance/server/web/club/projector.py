"""The projector's page. Once open, it shows whichever night is the latest."""

from fastapi import APIRouter, Request, Response

from balance.server.errors import Forbidden, NotFound
from balance.server.web.club.dependencies import Hosted
from balance.server.web.club.nights import is_past_night, live_page
from balance.server.web.http.access import club_holder, night_by_code

router = APIRouter(include_in_schema=False)


@router.get("/club/projector")
async def latest(request: Request, club: Hosted) -> Response:
    if not club_holder(request):
        raise Forbidden(
            "The projector shows tonight's code. Open it from the organiser's console, "
            "or sign in on this device."
        )
    return live_page(request, club.cache.view, "projector", "Projector")


@router.get("/n/{code}/projector")
async def by_code(request: Request, code: str, club: Hosted) -> Response:
    if not club_holder(request):
        try:
            return live_page(request, night_by_code(request, code), "projector", "Projector")
        except NotFound:
            if not await is_past_night(club, code):
                raise
    return await latest(request, club)
