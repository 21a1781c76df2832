"""The club's tables as files: a workbook for people, and CSV for programs."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from importlib import import_module
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from balance.server.club.spreadsheet import Table
from balance.server.club.storage import exports
from balance.server.web.club.dependencies import Named, Number, Visible
from balance.server.web.http import limits
from balance.server.web.http.access import club_holder
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.identity import language_of
from balance.server.web.http.responses import number_in
from balance.server.web.render.languages import Language

router = APIRouter(include_in_schema=False)

Suffix = Literal["csv", "xlsx"]
MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def _add_routes(suffix: Suffix) -> None:
    async def download(
        request: Request, what: str, read: Callable[[Connection], Table]
    ) -> Response:
        headers = _begin_download(request, what, suffix)
        table = await context_of(request).club.read(read)
        if suffix == "csv":
            return Response(exports.as_csv(table), headers=headers)
        return Response(await _workbook(_only(table), language_of(request)), headers=headers)

    @router.get(f"/club/standings.{suffix}")
    async def leaderboard(request: Request, named: Named) -> Response:
        return await download(request, "standings", lambda c: exports.leaderboard_table(c, named))

    @router.get(f"/club/seasons/{{season_id}}/standings.{suffix}")
    async def season(request: Request, season_id: Number, named: Named) -> Response:
        what = f"season-{season_id}"
        return await download(request, what, lambda c: exports.season_table(c, season_id, named))

    @router.get(f"/club/nights/{{night_id}}/standings.{suffix}")
    async def standings(request: Request, night_id: str, named: Named) -> Response:
        night = number_in(night_id, "night")
        what = f"night-{night}-standings"
        read = partial(
            exports.night_table, night_id=night, nameable=named, for_programs=suffix == "csv"
        )
        return await download(request, what, read)

    @router.get(f"/club/nights/{{night_id}}/bracket.{suffix}")
    async def bracket(request: Request, night_id: str, named: Named) -> Response:
        night = number_in(night_id, "night")
        what = f"night-{night}-bracket"
        return await download(request, what, lambda c: exports.bracket_table(c, night, named))

    @router.get(f"/club/games.{suffix}")
    @router.get(f"/club/nights/{{night_id}}/games.{suffix}")
    async def games(request: Request, club: Visible, named: Named, context: Shared) -> Response:
        typed = request.path_params.get("night_id")
        night = number_in(typed, "night") if typed else None
        headers = _begin_download(request, f"night-{night}-games" if night else "games", suffix)
        site_url, zone = context.site(request).share_url, club.cache.header.time_zone
        workers = context.rooms.workers
        parts = await exports.games_in_parts(club.transactions, night, named)
        if suffix == "csv":
            lines = exports.games_csv(parts, workers, site_url, zone)
            return StreamingResponse(lines, headers=headers)
        tables = (exports.games_table(part, site_url, zone) async for part in parts)
        return Response(await _workbook(tables, language_of(request)), headers=headers)


_add_routes("csv")
_add_routes("xlsx")


def _begin_download(request: Request, what: str, suffix: Suffix) -> dict[str, str]:
    """Charges for a download, and returns its headers."""
    context_of(request).client(request).spend(limits.SLOW_WORK, club_holder(request))
    return {
        "content-type": MEDIA_TYPES[suffix],
        "content-disposition": f'attachment; filename="balance-{what}.{suffix}"',
    }


async def _only(table: Table) -> AsyncIterator[Table]:
    yield table


async def _workbook(parts: AsyncIterator[Table], language: Language) -> bytes:
    # It is slow to load and rarely needed, so neither the server's start nor a move waits for it.
    await asyncio.to_thread(import_module, "openpyxl")
    from balance.server.web.club.workbook import to_workbook

    return await to_workbook(parts, language)
