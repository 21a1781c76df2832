"""The people whom a player has played: the score against each, and challenges."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, Request, Response
from sqlalchemy import Connection

from balance.engine import Refused
from balance.server.errors import NotFound
from balance.server.identity.tokens import hash_token
from balance.server.players import rivals
from balance.server.players.leaving import leave_lobby
from balance.server.rooms.opening import RoomPlan
from balance.server.store import own_games
from balance.server.store.given_names import GUEST
from balance.server.store.paging import Page, last_page
from balance.server.store.records import Occupant
from balance.server.store.rivalries import Rivalry, rivalries
from balance.server.web.games.registry import GAMES_WITH_RIVALS, MAIN_GAME
from balance.server.web.games.start_form import CasualOptionsForm
from balance.server.web.http import responses
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import device_of, keep_options
from balance.server.web.http.identity import player_id_of, preferences_of
from balance.server.web.http.responses import number_in, redirect
from balance.server.web.pages.me import CHANGES_A_PLAYER
from balance.server.web.pages.room import RoomInPath

router = APIRouter(include_in_schema=False)

RIVALS_PER_PAGE = 40


class ChallengeForm(CasualOptionsForm):
    once: str = ""


async def _rival_in_path(request: Request, rival_id: str, context: Shared) -> Rivalry:
    player_id = player_id_of(request)

    def read(connection: Connection) -> list[Rivalry]:
        only = rivals.present_id(connection, rival_id)
        return rivalries(connection, player_id, GAMES_WITH_RIVALS, only=only)

    if rival_id.isalnum() and (found := await context.store.read(read)):
        return found[0]
    raise NotFound("You have no finished game against that player, or they have erased their name.")


Rival = Annotated[Rivalry, Depends(_rival_in_path)]


@router.get("/rivals")
async def all_rivals(request: Request, context: Shared, page: str = "1") -> Response:
    player_id, number = player_id_of(request), number_in(page, "page")
    everyone = await context.store.read(lambda c: rivalries(c, player_id, GAMES_WITH_RIVALS))
    people = [each for each in everyone if not each.bot]
    last = last_page(len(people), RIVALS_PER_PAGE, number)
    shown = people[(number - 1) * RIVALS_PER_PAGE :][:RIVALS_PER_PAGE]
    return responses.page(request, "rivals.html", rivals=Page(shown, number, last))


@router.get("/rivals/{rival_id}")
async def rival_page(request: Request, rival: Rival, page: str = "1") -> Response:
    return await _rival_page(request, rival, number_in(page, "page"))


@router.post("/rivals/{rival_id}")
async def challenge(
    request: Request, rival: Rival, context: Shared, form: Annotated[ChallengeForm, Form()]
) -> Response:
    """Makes a challenge, or leads to the one that already waits between the two."""
    player_id, rival_id = player_id_of(request), str(rival.player_id)

    def plan(connection: Connection) -> RoomPlan:
        rivals.check_may_challenge(connection, player_id, rival)
        # A member who has played only at the club has given no name of their own.
        seen_by_rival = rivalries(connection, rival_id, GAMES_WITH_RIVALS, only=player_id)
        name = preferences_of(request).name or next((it.name for it in seen_by_rival), GUEST)
        kept = Occupant(rivals.name_to_seat(connection, player_id, rival), rival_id)
        return RoomPlan(MAIN_GAME.name, form.options, [name], rival=kept)

    try:
        form.check_pace(lasts=context.site(request).lasts)
        code = await context.store.read(lambda c: rivals.challenge_between(c, player_id, rival_id))
        if code is None:
            planned = await context.store.read(plan)
            code = (await context.create_room(request, planned, player_id, form.once)).code
    except Refused as refusal:
        return await _rival_page(request, rival, 1, refusal)
    response = redirect(request, f"/r/{code}")
    return keep_options(request, response, {"once": hash_token(form.once)[:8]})


@router.post("/rivals/{rival_id}/block", dependencies=CHANGES_A_PLAYER)
async def block(
    request: Request, rival: Rival, context: Shared, blocked: Annotated[bool, Form()] = True
) -> Response:
    """Blocks or unblocks a player's challenges. Blocking also declines one that waits."""
    player_id, rival_id = player_id_of(request), str(rival.player_id)
    await context.players.set_blocked(device_of(request), rival_id, blocked)
    waiting = await context.store.read(lambda c: rivals.challenge_between(c, player_id, rival_id))
    if blocked and waiting:
        await leave_lobby(context.rooms, waiting, player_id)
    return redirect(request, f"/rivals/{rival_id}")


@router.post("/r/{code}/decline")
async def decline(request: Request, room: RoomInPath, context: Shared) -> Response:
    if room.state.kind.is_challenge:
        await leave_lobby(context.rooms, room.code, player_id_of(request))
    return redirect(request, "/")


async def _rival_page(
    request: Request, rival: Rivalry, page: int, refusal: Refused | None = None
) -> Response:
    context, player_id, rival_id = context_of(request), player_id_of(request), str(rival.player_id)
    open_rooms = context.rooms.listing(player_id)

    def read(connection: Connection) -> dict[str, Any]:
        rooms = open_rooms(connection)
        return {
            "games": own_games.finished_games(connection, player_id, page, against=rival_id),
            "rooms": [room for room in rooms if rival_id in room.other_players],
            "blocked": rivals.has_blocked(connection, player_id, rival_id),
        }

    values = await context.store.read(read)
    return responses.page(
        request, "rival.html", refusal, rival=rival, left_ms=context.left_ms, **values
    )
