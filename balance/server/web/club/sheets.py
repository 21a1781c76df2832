"""What an organiser prints: a poster with the QR code, the pairings, standings and bracket."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from balance.server.club.night_view import load_night_view
from balance.server.web.club.dependencies import Number, Organised
from balance.server.web.club.projector import in_hall_language
from balance.server.web.club.rows import NightStage
from balance.server.web.http.responses import page

router = APIRouter(include_in_schema=False)


@router.get("/club/console/nights/{night_id}/print/{sheet}")
async def printable(
    request: Request,
    club: Organised,
    night_id: Number,
    sheet: Literal["poster", "pairings", "standings", "bracket"],
) -> Response:
    view = await club.read(lambda connection: load_night_view(connection, night_id))
    if sheet == "poster":
        view.night.check_open()
    with in_hall_language(club):
        return page(request, "club/sheet.html", sheet=sheet, view=view, stage=NightStage.of(view))
