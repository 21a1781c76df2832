"""A night's pages: the phone's while it is on, and its lasting record."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Form, Request, Response
from sqlalchemy import Connection, select

from balance.engine.messages import gettext
from balance.server.club.club import Club
from balance.server.club.night_view import NightView, load_night_view
from balance.server.club.rules.near_names import NearMatch
from balance.server.club.rules.record import MemberId
from balance.server.club.rules.standings import neighbours
from balance.server.club.storage import check_in
from balance.server.club.storage.newcomers import unplayed_newcomers
from balance.server.errors import Forbidden, NotFound, NotSeated
from balance.server.identity.codes import read_code
from balance.server.identity.names import clean_name
from balance.server.store.club_schema import nights
from balance.server.web.club import screens
from balance.server.web.club.dependencies import Hosted, Number, Posted, Visible
from balance.server.web.club.near_match import ask_which
from balance.server.web.club.rows import NightStage
from balance.server.web.http import limits
from balance.server.web.http.access import (
    as_seen_by,
    check_may_see_club,
    club_holder,
    is_organiser,
    night_by_code,
)
from balance.server.web.http.context import Shared
from balance.server.web.http.cookies import check_cookies_work, has_token, keep_device
from balance.server.web.http.identity import player_id_of
from balance.server.web.http.responses import page, redirect
from balance.server.web.render.painter import paint_whole
from balance.server.web.render.qr import qr_svg

router = APIRouter(include_in_schema=False)

_check_in_qr = lru_cache(maxsize=16)(qr_svg)
_IF_NEAR: dict[object, check_in.IfNear] = {"true": "new", "false": "member"}
"""By the field `new`, which answers the question about a name that is close to a member's."""


async def _night_in_path(request: Request, code: str, _club: Hosted) -> NightView:
    return night_by_code(request, code)


Live = Annotated[NightView, Depends(_night_in_path)]


def live_page(
    request: Request,
    view: NightView | None,
    kind: str,
    title: str,
    template: str = "club/live.html",
    **values: Any,
) -> Response:
    if screens.shows_names(view, kind):
        check_may_see_club(request)
        view = view and as_seen_by(request, view)
    viewer = screens.Viewer.of(request)
    screen = screens.screen_of(kind, view, viewer)
    if screen.go:
        return redirect(request, screen.go.removeprefix(viewer.site.base))
    return page(
        request,
        template,
        kind=kind,
        title=title,
        code=view.night.code if view else "none",
        stage=paint_whole(screen),
        **values,
    )


@router.get("/club/tonight")
async def tonight(request: Request, club: Hosted) -> Response:
    """Redirects to tonight's page, or to the club's if there is no night.

    Only members and organisers are sent to the night's code. Others have to see it in the hall.
    """
    view = club.cache.view
    if view is None:
        return redirect(request, "/club")
    if club_holder(request):
        return redirect(request, f"/n/{view.night.code}")
    return redirect(request, f"/club/nights/{view.night.id}")


@router.get("/n/{code}")
async def phone(request: Request, code: str, club: Hosted) -> Response:
    try:
        return live_page(request, night_by_code(request, code), "phone", gettext("Tonight"))
    except NotFound:
        if await is_past_night(club, code):
            return redirect(request, "/club/tonight")  # Last week's page, still open in a tab.
        # Such a night leaves no trace. Only a page that was following it knows that it was real.
        was_on = "gone" in request.query_params
        if club_holder(request) and read_code(code):
            title = (
                gettext("This night was called off") if was_on else gettext("This night is not on")
            )
            template = "club/called_off.html"
            return live_page(request, club.cache.view, "called_off", title, template, was_on=was_on)
        if was_on:
            raise NotFound("This night was called off. Scan the code of the next one.") from None
        raise


async def is_past_night(club: Club, code: str) -> bool:
    query = select(nights.c.id).where(nights.c.code == (read_code(code) or ""))
    return await club.read(lambda connection: connection.scalar(query)) is not None


@router.get("/n/{code}/qr.svg")
async def check_in_qr(request: Request, view: Live, context: Shared) -> Response:
    link = f"{context.site(request).share_url}/n/{view.night.code}"
    return Response(_check_in_qr(link), media_type="image/svg+xml")


@router.post("/n/{code}")
async def post_check_in(request: Request, view: Live, club: Hosted, context: Shared) -> Response:
    await check_cookies_work(request)
    # A made-up token passes. Anyone can fetch a real one, so telling them apart would stop nobody.
    if not has_token(request):
        raise Forbidden(
            "Checking in needs the cookie that the check-in page sets, and this request had none. "
            "Nothing was changed. Open that page, and check in there."
        )
    form = await request.form(max_files=0)
    name = clean_name(str(form["name"])) if "name" in form else None
    client, player_id = context.client(request), player_id_of(request)
    client.spend(limits.CHECK_INS, club_holder(request))
    client.spend(limits.NEW_NAMES if name else limits.ATTENDANCE, player_id)
    if_near, organiser = _IF_NEAR.get(form.get("new"), "ask"), is_organiser(request)

    def work(connection: Connection) -> None:
        night_id, now = view.night.id, club.now()
        check_in.check_in(
            connection, night_id, player_id, name, now, if_near=if_near, organiser=organiser
        )

    try:
        await club.change(work)
    except NearMatch as near:
        return ask_which(request, near, f"/n/{view.night.code}", of_self=True)
    return _back(request, view)


@router.post("/n/{code}/cancel")
async def cancel_claim(request: Request, view: Live, club: Hosted) -> Response:
    player_id = player_id_of(request)
    if any(claim.player_id == player_id for claim in view.claims):
        await club.change(lambda connection: check_in.drop_claim(connection, player_id))
    return _back(request, view)


@router.post("/n/{code}/attendance")
async def attend(
    request: Request,
    view: Live,
    club: Hosted,
    context: Shared,
    status: Annotated[Literal["in", "sat_out", "withdrawn"], Form()],
) -> Response:
    member = _acting_member(request, view, context)
    await club.change(lambda c: check_in.set_attendance(c, view.night.id, member, status))
    return _back(request, view)


@router.post("/n/{code}/rounds/{round_}/first-turn")
async def choose_first_turn(
    request: Request, view: Live, club: Hosted, context: Shared, round_: Number, starter: Posted
) -> Response:
    member = _acting_member(request, view, context)
    await club.edit(view.night.id, lambda night: night.give_first_turn(round_, starter, member))
    return _back(request, view)


def _acting_member(request: Request, view: NightView, context: Shared) -> MemberId:
    member = view.member_of.get(player_id_of(request))
    if member is None:
        raise NotSeated("This device has not checked in.")
    context.client(request).spend(limits.ATTENDANCE, player_id_of(request))
    return member


def _back(request: Request, view: NightView) -> Response:
    return keep_device(request, redirect(request, f"/n/{view.night.code}"))


async def _numbered_night(request: Request, night_id: Number, club: Visible) -> NightView:
    view = await club.read(lambda connection: load_night_view(connection, night_id))
    return as_seen_by(request, view)


Recorded = Annotated[NightView, Depends(_numbered_night)]


@router.get("/club/nights/{night_id}")
async def record(request: Request, view: Recorded, club: Visible) -> Response:
    removable = []
    if is_organiser(request):
        removable = await club.read(lambda connection: unplayed_newcomers(connection, view.night))
    return page(
        request, "club/night.html", view=view, stage=NightStage.of(view), removable=removable
    )


@router.get("/club/nights/{night_id}/places/{member}")
async def why_this_place(request: Request, view: Recorded, member: Number) -> Response:
    night = view.night
    if member not in view.line_of or not view.line_of[member].place:
        raise NotFound("That player has no place in night %(night)s.", night=night.id)
    table = {row.member: row for row in night.table() if row.place}
    league = [row for row in night.format.league_standings(night) if row.member in table]
    return page(
        request,
        "club/place.html",
        view=view,
        stage=NightStage.of(view),
        overall=neighbours(list(table.values()), member),
        league=neighbours(league, member),
    )
