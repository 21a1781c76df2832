"""Each game's start page and rules. The main game's start page is the home page."""

import re
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from balance.engine import Malformed, Refused
from balance.server.errors import Unavailable
from balance.server.identity.codes import read_code
from balance.server.identity.names import clean_name
from balance.server.identity.tokens import hash_token
from balance.server.rooms.audience import Visitor
from balance.server.web.games.entry import WebGame
from balance.server.web.games.registry import MAIN_GAME, WEB_GAMES
from balance.server.web.games.start_form import StartForm
from balance.server.web.http.access import find_room, night_by_code
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import (
    check_cookies_work,
    device_hash,
    keep_device,
    keep_options,
    keep_preferences,
    options_of,
    preferences_of,
)
from balance.server.web.http.responses import page, redirect

router = APIRouter(include_in_schema=False)

GAMES_LISTED = 12
GUEST = "Guest"


def _add_routes(game: WebGame) -> None:
    @router.get(game.path or "/")
    async def start_page(request: Request) -> Response:
        return await _start_page(request, game)

    @router.get(f"{game.path}/rules")
    async def rules(request: Request, room: str = "") -> Response:
        return page(request, f"{game.name}/rules.html", game=game, room_code=read_code(room))

    @router.post(game.form_path)
    async def create_room(request: Request, form: Annotated[StartForm, Form()]) -> Response:
        if "timers" not in await request.form():
            form.timers = game.timers[0]
        form.level = form.level or game.bot_levels[0]
        try:
            return await _create_room(request, game, form)
        except Refused as refusal:
            return await _start_page(request, game, refusal, form.mode, form=form)


for _game in WEB_GAMES.values():
    _add_routes(_game)


@router.get("/join")
async def go_to_room(request: Request, context: Shared, code: str = "") -> Response:
    try:
        if not code.strip():
            raise Malformed("Type the code that your friend's screen shows.")
        typed = re.split("[?#/]", re.split("/[rn]/", code)[-1])[0]  # A pasted link works too.
        view = context.club.cache.view
        if view and view.night.code == read_code(typed):
            return redirect(request, f"/n/{night_by_code(request, typed).night.code}")
        room = await find_room(request, typed, device_hash(request))
    except Refused as refusal:
        return await _start_page(request, MAIN_GAME, refusal, "join", code=code)
    return redirect(request, f"/r/{room.code}")


async def _create_room(request: Request, game: WebGame, form: StartForm) -> Response:
    await check_cookies_work(request)
    preferences, name = preferences_of(request), GUEST
    with suppress(Malformed):  # A game against the computer does not stop to ask for a name.
        name = clean_name(preferences.name)
    if form.mode == "guided" and not game.has_lessons:
        raise Malformed("This game has no guided first game.")
    plan = form.plan(game.name, name)
    room = await context_of(request).create_room(request, plan, device_hash(request), form.once)
    response = keep_device(request, redirect(request, f"/r/{room.code}"))
    keep_options(request, response, _chosen_in(form, game) | {"once": hash_token(form.once)[:8]})
    with suppress(Malformed):
        typed = clean_name(next(iter(form.name), ""))
        keep_preferences(request, response, preferences._replace(name=typed))
    return response


def _chosen_in(form: StartForm, game: WebGame) -> dict[str, str]:
    return {f"{game.name}.{form.mode}.{name}": getattr(form, name) for name in ("timers", "helper")}


async def _start_page(
    request: Request,
    game: WebGame,
    refusal: Refused | None = None,
    refused_form: str | None = None,
    *,
    form: StartForm | None = None,
    code: str = "",
) -> Response:
    """After a refusal it keeps what was typed, beside the reason."""
    device, rooms = device_hash(request), []
    if game is MAIN_GAME:
        with suppress(Unavailable):
            rooms = await context_of(request).rooms.held_by(device, GAMES_LISTED)
    return page(
        request,
        f"{game.name}/start.html",
        refusal,
        game=game,
        rooms=[room.snapshot(Visitor(device)) for room in rooms],
        problems={refused_form: str(refusal)} if refusal else {},
        form=form or StartForm(name=[preferences_of(request).name]),
        chosen=options_of(request) | (_chosen_in(form, game) if form else {}),
        code=code,
    )
