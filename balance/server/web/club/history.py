"""The club's front page, and each season's and member's page."""

from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from balance.server.club.rules.season_table import PLACE_POINTS
from balance.server.club.storage import seasons
from balance.server.club.storage.history import (
    GAMES_FOR_A_RANK,
    leaderboard,
    profile,
    recent_nights,
)
from balance.server.club.storage.ratings import FIRST_RATING
from balance.server.errors import Forbidden
from balance.server.web.club.chart import chart_of
from balance.server.web.club.dependencies import Hosted, Named, Number, Visible, nameable_to
from balance.server.web.http import responses
from balance.server.web.http.access import MEMBERS_ONLY, may_see_club
from balance.server.web.http.identity import player_of
from balance.server.web.render.languages import READERS_LANGUAGE

router = APIRouter(include_in_schema=False)


@router.get("/club")
async def front_page(request: Request, club: Hosted, page: str = "1") -> Response:
    if not may_see_club(request):  # The home page links here, so it is more than an error.
        return responses.page(request, "club/members_only.html", Forbidden(MEMBERS_ONLY))
    named = await nameable_to(request, club)
    number, view = responses.number_in(page, "page"), club.cache.view
    language = READERS_LANGUAGE.get().code

    def read(connection: Connection) -> dict[str, Any]:
        known = seasons.all_seasons(connection)
        shown = seasons.table_of(connection, known[-1], named, language)
        if not shown.rows and len(known) > 1:  # The champion stays up until there is news.
            shown = seasons.table_of(connection, known[-2], named, language)
        nights = recent_nights(connection, number, seasons.ALL_NIGHTS, named)
        return {
            "seasons": known,
            "shown": shown,
            "nights": nights,
            "table": leaderboard(connection, named, language),
        }

    return responses.page(
        request,
        "club/front.html",
        night_is_open=view and view.night.status != "final",
        member_id=view and view.member_of.get(player_of(request).id),
        games_for_a_rank=GAMES_FOR_A_RANK,
        first_rating=FIRST_RATING,
        **await club.read(read),
    )


@router.get("/club/seasons/{season_id}")
async def season_page(
    request: Request, season_id: Number, club: Visible, named: Named, page: str = "1"
) -> Response:
    language = READERS_LANGUAGE.get().code

    def read(connection: Connection) -> dict[str, Any]:
        season = seasons.season_by_id(connection, season_id)
        nights = recent_nights(connection, responses.number_in(page, "page"), season.nights, named)
        return {"shown": seasons.table_of(connection, season, named, language), "nights": nights}

    values = await club.read(read)
    return responses.page(request, "club/season.html", place_points=PLACE_POINTS, **values)


@router.get("/club/members/{member_id}")
async def member_page(
    request: Request, member_id: str, club: Visible, named: Named, page: str = "1"
) -> Response:
    wanted = responses.number_in(member_id, "member"), responses.number_in(page, "page")
    language = READERS_LANGUAGE.get().code
    member = await club.read(lambda connection: profile(connection, *wanted, named, language))
    history = [FIRST_RATING, *member.history]
    return responses.page(
        request,
        "club/member.html",
        member=member,
        history=history,
        chart=chart_of(history) if member.history else None,
        games_for_a_rank=GAMES_FOR_A_RANK,
    )
