"""The organiser's page that removes a night's new members who have not played."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from balance.server.club.storage.newcomers import remove_newcomers, unplayed_newcomers
from balance.server.club.storage.night_rows import editing_night, load_night
from balance.server.web.club.dependencies import Number, Organised
from balance.server.web.http.responses import page, redirect

router = APIRouter(prefix="/club/console/nights/{night_id}/newcomers", include_in_schema=False)


@router.get("")
async def newcomers(request: Request, club: Organised, night_id: Number) -> Response:
    night = await club.read(lambda connection: load_night(connection, night_id))
    listed = await club.read(lambda connection: unplayed_newcomers(connection, night))
    return page(request, "club/newcomers.html", night=night, newcomers=listed)


@router.post("")
async def remove(
    request: Request,
    club: Organised,
    night_id: Number,
    member: Annotated[set[int], Form(default_factory=set)],
    close: Annotated[bool, Form()] = False,
) -> Response:
    """Removes the chosen newcomers, and closes check-in if asked.

    The form lists whom to remove, so nobody goes who came after the organiser looked.
    """

    def work(connection: Connection) -> bool:
        """Makes the change, and returns whether the night is over."""
        remove_newcomers(connection, night_id, member, club.now())
        with editing_night(connection, night_id) as night:
            night.check_in_closed |= close
            return night.status == "final"

    is_over = await club.change(work)
    if club.backups:
        club.backups.scrub_soon()
    return redirect(request, f"/club/nights/{night_id}" if is_over else "/club/console")
