"""Each game's start page and rules. The main game's start page is the home page."""

import re
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from balance.engine import Malformed, Refused
from balance.server.errors import Unavailable
from balance.server.identity.codes import read_code
from balance.server.identity.names import clean_name
from balance.server.identity.tokens import hash_token
from balance.server.players.devices import Player
from balance.server.rooms.opening import plan_like
from balance.server.store import own_games
from balance.server.store.given_names import GUEST
from balance.server.web.games.entry import WebGame
from balance.server.web.games.registry import MAIN_GAME, WEB_GAMES
from balance.server.web.games.start_form import StartForm
from balance.server.web.http.access import find_room, night_by_code
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import (
    check_cookies_work,
    has_token,
    keep_device,
    keep_options,
    options_of,
)
from balance.server.web.http.identity import (
    player_id_of,
    player_of,
    preferences_of,
    save_preferences,
)
from balance.server.web.http.responses import page, redirect
from balance.server.web.pages.room import RoomInPath

router = APIRouter(include_in_schema=False)

GAMES_WORTH_A_KEY, STREAK_WORTH_A_KEY = 3, 2


def _add_routes(game: WebGame) -> None:
    @router.get(game.path or "/")
    async def start_page(request: Request) -> Response:
        return await _start_page(request, game)

    @router.get(f"{game.path}/rules")
    async def rules(request: Request, room: str = "") -> Response:
        return page(request, f"{game.name}/rules.html", game=game, room_code=read_code(room))

    if game.record:

        @router.get(f"{game.path}/record")
        async def record(request: Request, context: Shared) -> Response:
            """Serves this player's record, for a screen that is made from its room alone."""
            player_id, now = player_id_of(request), context.clock.now()
            records = await context.store.read(lambda c: _records(c, player_id, now))
            return page(request, f"{game.name}/record.html", records=records)

    @router.post(game.form_path)
    async def create_room(request: Request, form: Annotated[StartForm, Form()]) -> Response:
        if "timers" not in await request.form():
            form.timers = next(iter(game.timers), "none")
        form.level = form.level or game.default_level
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
        room = await find_room(request, typed, player_id_of(request))
    except Refused as refusal:
        return await _start_page(request, MAIN_GAME, refusal, "join", code=code)
    return redirect(request, f"/r/{room.code}")


@router.post("/r/{code}/again")
async def play_again(
    request: Request,
    room: RoomInPath,
    context: Shared,
    once: Annotated[str, Form()] = "",
    level: Annotated[str, Form()] = "",
) -> Response:
    player_id = player_id_of(request)
    plan = plan_like(room.state, room.seating, player_id)
    if level and plan.bot:
        plan = plan._replace(bot=level)
    again = await context.create_room(request, plan, player_id, once)
    response = redirect(request, f"/r/{again.code}")
    return keep_options(request, response, {"once": hash_token(once)[:8]})


async def _create_room(request: Request, game: WebGame, form: StartForm) -> Response:
    await check_cookies_work(request)
    name: str = GUEST
    with suppress(Malformed):  # A game against the computer does not stop to ask for a name.
        name = clean_name(preferences_of(request).name)
    form.check_pace(
        lasts=context_of(request).site(request).lasts, with_friends=form.mode == "online"
    )
    plan = form.plan(game.name, name)
    room = await context_of(request).create_room(request, plan, player_id_of(request), form.once)
    response = keep_device(request, redirect(request, f"/r/{room.code}"))
    keep_options(request, response, _chosen_in(form, game) | {"once": hash_token(form.once)[:8]})
    # On one screen, the first player need not be whoever owns it.
    if form.mode != "hot_seat" or not preferences_of(request).name:
        with suppress(Malformed, Unavailable):  # They have their room, whatever else fails.
            await save_preferences(request, {"name": clean_name(next(iter(form.name), ""))})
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
    """Shows a game's start page. After a refusal it keeps what was typed, beside the reason."""
    player, context = player_of(request), context_of(request)
    now, open_rooms = context.clock.now(), context.rooms.listing(player.id)

    def read(connection: Connection) -> dict[str, Any]:
        return {
            "rooms": open_rooms(connection),
            "latest": own_games.latest_room(connection, player.id),
            "beaten": own_games.levels_beaten(connection, player.id, game.name),
            "has_learned": own_games.has_played_guided_game(connection, player.id),
            "records": (records := _records(connection, player.id, now)),
            "offer_key": _has_something_to_lose(connection, player, records),
        }

    own: dict[str, Any] = {"rooms": [], "latest": None, "beaten": (), "offer_key": False}
    own |= {"has_learned": False, "records": _records(None, player.id, now)}
    if has_token(request) and player.id:
        with suppress(Unavailable):
            own = await context.store.read(read)
    return page(
        request,
        f"{game.name}/start.html",
        refusal,
        game=game,
        problems={refused_form: refusal.message} if refusal else {},
        form=form or StartForm(name=[preferences_of(request).name]),
        chosen=options_of(request) | (_chosen_in(form, game) if form else {}),
        code=code,
        left_ms=context.left_ms,
        is_member=player.id in context.club.cache.member_players,
        **own,
    )


def _has_something_to_lose(connection: Connection, player: Player, records: dict[str, Any]) -> bool:
    """Tells whether to suggest a recovery key."""
    if player.has_key or player.preferences.key_offer == "off":
        return False
    has_streak = any(record.longest_streak >= STREAK_WORTH_A_KEY for record in records.values())
    return has_streak or own_games.count_games(connection, player.id) >= GAMES_WORTH_A_KEY


def _records(connection: Connection | None, player_id: str, now: int) -> dict[str, Any]:
    return {
        name: game.record(
            own_games.attempts(connection, player_id, name) if connection else {}, now
        )
        for name, game in WEB_GAMES.items()
        if game.record
    }
