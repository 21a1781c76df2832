"""The organiser's pages that reopen or delete a night that has ended. Each asks first."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from balance.server.club.night_view import load_night_view
from balance.server.club.storage import past_nights
from balance.server.club.storage.night_rows import load_night
from balance.server.errors import NotFound
from balance.server.web.club.dependencies import Number, Organised, to_console
from balance.server.web.club.rows import in_readers_alphabet
from balance.server.web.http.responses import page

router = APIRouter(prefix="/club/console/nights/{night_id}", include_in_schema=False)


@router.get("/reopen")
async def ask_to_reopen(request: Request, club: Organised, night_id: Number) -> Response:
    night = await club.read(lambda connection: load_night(connection, night_id))
    if night.status != "final":
        return to_console(request)
    obstacle = await club.read(lambda connection: past_nights.why_not_reopen(connection, night))
    withdrawn = await club.read(lambda connection: past_nights.may_return(connection, night))
    return page(
        request,
        "club/reopen_night.html",
        night=night,
        obstacle=obstacle,
        withdrawn=sorted(withdrawn, key=lambda member: in_readers_alphabet(member.name)),
        someone_must_return=not night.has_games_left(()),
    )


@router.post("/reopen")
async def reopen(
    request: Request,
    club: Organised,
    night_id: Number,
    member: Annotated[set[int], Form(default_factory=set)],
) -> Response:
    await club.change(lambda c: past_nights.reopen(c, night_id, member, club.now()))
    return to_console(request)


@router.get("/delete")
async def ask_to_delete(request: Request, club: Organised, night_id: Number) -> Response:
    view = await club.read(lambda connection: load_night_view(connection, night_id))
    past_nights.check_deletable(view.night)
    return page(request, "club/delete_night.html", view=view, has_backups=bool(club.backups))


@router.post("/delete")
async def delete(
    request: Request, club: Organised, night_id: Number, code: Annotated[str, Form()]
) -> Response:
    with suppress(NotFound):  # A second tap.
        await club.delete_night(night_id, code)
    return page(request, "club/night_deleted.html", number=night_id)
