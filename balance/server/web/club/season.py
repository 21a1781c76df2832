"""The club's front page, each member's page, and the downloads."""

import re
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from balance.server.club.storage import exports
from balance.server.club.storage.ratings import FIRST_RATING
from balance.server.club.storage.season import GAMES_FOR_A_RANK, leaderboard, profile, recent_nights
from balance.server.errors import NotFound
from balance.server.web.club.chart import chart_of
from balance.server.web.club.dependencies import Visible
from balance.server.web.http import limits, responses
from balance.server.web.http.access import club_holder
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import device_hash

router = APIRouter(include_in_schema=False)


@router.get("/club")
async def front_page(request: Request, club: Visible, page: str = "1") -> Response:
    number, view = _number(page, "page"), club.cache.view
    nights, table = await club.read(
        lambda connection: (recent_nights(connection, number), leaderboard(connection))
    )
    return responses.page(
        request,
        "club/season.html",
        night_is_open=view and view.night.status != "final",
        member_id=view and view.devices.get(device_hash(request)),
        table=table,
        nights=nights,
        games_for_a_rank=GAMES_FOR_A_RANK,
        first_rating=FIRST_RATING,
    )


@router.get("/club/members/{member_id}")
async def member_page(request: Request, member_id: str, club: Visible, page: str = "1") -> Response:
    wanted = _number(member_id, "member"), _number(page, "page")
    member = await club.read(lambda connection: profile(connection, *wanted))
    history = [FIRST_RATING, *member.history]
    return responses.page(
        request,
        "club/member.html",
        member=member,
        history=history,
        chart=chart_of(history) if member.history else None,
        games_for_a_rank=GAMES_FOR_A_RANK,
    )


@router.get("/club/standings.csv")
@router.get("/club/nights/{night_id}/standings.csv")
async def standings(request: Request, club: Visible) -> Response:
    night, headers = _download(request, "standings")
    read = (
        partial(exports.night_standings_csv, night_id=night) if night else exports.leaderboard_csv
    )
    return Response(await club.read(read), headers=headers)


@router.get("/club/games.csv")
@router.get("/club/nights/{night_id}/games.csv")
async def games(request: Request, club: Visible, context: Shared) -> Response:
    night, headers = _download(request, "games")
    site_url, zone = context.site(request).share_url, club.cache.header.time_zone
    pieces = await exports.games_csv(
        club.transactions, context.rooms.workers, site_url, zone, night
    )
    return StreamingResponse(pieces, headers=headers)


def _number(typed: str, of_what: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,8}", typed):
        raise NotFound(f"That is not the number of a {of_what}. They count from 1.")
    return int(typed)


def _download(request: Request, what: str) -> tuple[int | None, dict[str, str]]:
    """The night that is asked for, or None for the season, and the file's headers."""
    typed = request.path_params.get("night_id")
    night = _number(typed, "night") if typed else None
    context_of(request).client(request).spend(limits.SLOW_WORK, club_holder(request))
    name = f"night-{night}-{what}" if night else what
    return night, {
        "content-type": "text/csv; charset=utf-8",
        "content-disposition": f'attachment; filename="balance-{name}.csv"',
    }
