"""The pages around the game: home, rules and settings."""

import re
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel

from balance.engine import Malformed, Refused
from balance.engine.game import Json
from balance.server.errors import Unavailable
from balance.server.identity.codes import read_code
from balance.server.identity.names import clean_name
from balance.server.rooms.audience import Visitor
from balance.server.rooms.opening import RoomPlan
from balance.server.web.club.access import night_by_code
from balance.server.web.games.screens import GAME_SCREENS
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import (
    device_hash,
    keep_device,
    keep_preferences,
    preferences_of,
)
from balance.server.web.http.refusals import status_of
from balance.server.web.render.templating import page, redirect

router = APIRouter(include_in_schema=False)

GAMES_LISTED = 12
GUEST = "Guest"
TIMERS: dict[str, Json] = {
    "standard": {"setup_seconds": 60, "turn_seconds": 120},
    "quick": {"setup_seconds": 30, "turn_seconds": 30},
    "none": {"setup_seconds": None, "turn_seconds": None},
}


class RoomForm(BaseModel):
    mode: Literal["online", "hot_seat", "computer", "guided"] = "online"
    name: list[str] = []
    level: str = "easy"
    timers: Literal["standard", "quick", "none"] = "standard"
    helper: Literal["on", "off"] = "on"


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request) -> Response:
    return await _home(request)


@router.post("/rooms")
async def create_room(request: Request, form: Annotated[RoomForm, Form()]) -> Response:
    try:
        return await go_to_new_room(request, _plan(request, form), next(iter(form.name), None))
    except Refused as refusal:
        return await _home(request, refusal, form.mode, form=form)


async def go_to_new_room(request: Request, plan: RoomPlan, name_to_keep: str | None) -> Response:
    room = await context_of(request).create_room(request, plan, device_hash(request))
    response = redirect(request, f"/r/{room.code}")
    keep_device(request, response)
    if name_to_keep:
        name = clean_name(name_to_keep)
        keep_preferences(request, response, preferences_of(request)._replace(name=name))
    return response


def known_name(request: Request) -> str:
    """A game against the computer does not stop to ask for a name."""
    with suppress(Malformed):
        return clean_name(preferences_of(request).name)
    return GUEST


def _plan(request: Request, form: RoomForm) -> RoomPlan:
    options = {**TIMERS[form.timers], "helper": form.helper == "on"}
    if form.mode in ("online", "hot_seat"):
        return RoomPlan("duel", options, form.name, hot_seat=form.mode == "hot_seat")
    names = [known_name(request)]
    if form.mode == "guided":
        return RoomPlan("duel", TIMERS["none"], names, bot=form.level, guided=True)
    return RoomPlan("duel", options, names, bot=form.level)


@router.get("/join")
async def go_to_room(request: Request, context: Shared, code: str = "") -> Response:
    try:
        if not code.strip():
            raise Malformed("Type the code that your friend's screen shows.")
        typed = re.split("[?#/]", re.split("/[rn]/", code)[-1])[0]  # A pasted link works too.
        view = context.club.cache.view
        if view and view.night.code == read_code(typed):
            return redirect(request, f"/n/{night_by_code(request, typed).night.code}")
        room = await context.find_room(request, typed, device_hash(request))
    except Refused as refusal:
        return await _home(request, refusal, "join", code=code)
    return redirect(request, f"/r/{room.code}")


@router.api_route("/rules", methods=["GET", "HEAD"])
async def rules(request: Request, room: str = "") -> Response:
    return page(request, "rules.html", room_code=read_code(room))


@router.api_route("/settings", methods=["GET", "HEAD"])
async def settings(request: Request, room: str = "", saved: str = "") -> Response:
    return page(request, "settings.html", room_code=read_code(room), saved=bool(saved))


@router.post("/settings")
async def save_settings(request: Request, room: str = "") -> Response:
    fields = {name: str(value) for name, value in (await request.form(max_files=0)).items()}
    code = read_code(room)
    response = redirect(request, f"/r/{code}" if code else "/settings?saved=yes")
    keep_preferences(request, response, preferences_of(request).changed(fields))
    return response


async def _home(
    request: Request,
    refusal: Refused | None = None,
    refused_form: str | None = None,
    *,
    form: RoomForm | None = None,
    code: str = "",
) -> Response:
    """The home page. After a refusal it keeps what was typed, beside the reason."""
    visitor = Visitor(device_hash(request))
    rooms = []
    with suppress(Unavailable):
        rooms = await context_of(request).rooms.held_by(device_hash(request), GAMES_LISTED)
    response = page(
        request,
        "home.html",
        status_of(refusal) if refusal else 200,
        games=[room.snapshot(visitor) for room in rooms],
        titles={name: screens.title for name, screens in GAME_SCREENS.items()},
        problems={refused_form: str(refusal)} if refusal else {},
        form=form or RoomForm(name=[preferences_of(request).name]),
        code=code,
    )
    keep_device(request, response)
    return response
