"""The organiser's page for naming the season, and closing it."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from balance.engine import Refused
from balance.server.club.club import Club
from balance.server.club.storage import seasons
from balance.server.web.club.dependencies import Number, Organised
from balance.server.web.http.responses import page, redirect

router = APIRouter(prefix="/club/console/seasons", include_in_schema=False)


@router.get("")
async def open_season(request: Request, club: Organised) -> Response:
    return await _page(request, club)


@router.post("/{season_id}")
async def change(
    request: Request,
    club: Organised,
    season_id: Number,
    name: Annotated[str, Form()] = "",
    best_nights: Annotated[int | None, Form()] = None,
) -> Response:
    try:
        await club.change(lambda c: seasons.change_season(c, season_id, name, best_nights))
    except Refused as refusal:
        return await _page(request, club, refusal, name=name, best_nights=best_nights)
    return redirect(request, f"/club/seasons/{season_id}")


@router.post("/{season_id}/closed")
async def set_closed(
    request: Request,
    club: Organised,
    season_id: Number,
    closed: Annotated[bool, Form()],
    name: Annotated[str, Form()] = "",
    best_nights: Annotated[int | None, Form()] = None,
) -> Response:
    """Closes or reopens a season. Closing first saves the season's fields, if they were sent."""
    has_fields = closed and "name" in await request.form()

    def work(connection: Connection) -> None:
        if has_fields:
            seasons.change_season(connection, season_id, name, best_nights)
        (seasons.close_season if closed else seasons.reopen_season)(connection, season_id)

    try:
        await club.change(work)
    except Refused as refusal:
        if has_fields:
            return await _page(request, club, refusal, name=name, best_nights=best_nights)
        return await _page(request, club, refusal)
    return redirect(request, f"/club/seasons/{season_id}")


async def _page(
    request: Request, club: Club, refusal: Refused | None = None, **typed: str | int | None
) -> Response:
    *past, season = await club.read(seasons.all_seasons)
    last = club.cache.view.night if club.cache.view else None
    return page(
        request,
        "club/edit_season.html",
        refusal,
        season=season,
        leaders=await club.read(lambda connection: seasons.champions_of(connection, season)),
        previous=past[-1] if past else None,
        last=last if last and last.id in season.nights else None,
        form=season._asdict() | typed,
        longest=seasons.LONGEST_NAME,
        most_nights=seasons.MOST_BEST_NIGHTS,
    )
