"""The pages around The Balance: the ways to start it, and its rules."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel

from balance.engine import Malformed, Refused
from balance.engine.catalog import GAMES
from balance.engine.coop.game import LEVEL
from balance.server.identity.codes import read_code
from balance.server.rooms.opening import RoomPlan
from balance.server.web.http.cookies import keep_device, preferences_of
from balance.server.web.http.refusals import status_of
from balance.server.web.pages.home import TIMERS, go_to_new_room, known_name
from balance.server.web.render.templating import page

router = APIRouter(prefix="/coop", include_in_schema=False)

GAME = "coop"


class TableForm(BaseModel):
    mode: Literal["online", "hot_seat", "computer"] = "online"
    name: list[str] = []
    players: int = 2
    timers: Literal["standard", "quick", "none"] = "none"
    helper: Literal["on", "off"] = "on"


@router.api_route("", methods=["GET", "HEAD"])
async def ways_to_start(request: Request) -> Response:
    return _start_page(request, TableForm(name=[preferences_of(request).name]))


@router.post("")
async def create_room(request: Request, form: Annotated[TableForm, Form()]) -> Response:
    try:
        first_name = next(iter(form.name), "").strip()
        return await go_to_new_room(request, _plan(request, form), first_name)
    except Refused as refusal:
        return _start_page(request, form, refusal)


@router.api_route("/rules", methods=["GET", "HEAD"])
async def rules(request: Request, room: str = "") -> Response:
    return page(request, "coop/rules.html", game=GAME, room_code=read_code(room))


def _plan(request: Request, form: TableForm) -> RoomPlan:
    chosen = {**TIMERS[form.timers], "helper": form.helper == "on", "players": form.players}
    options = GAMES[GAME].complete_options(chosen)
    if form.mode == "online":
        return RoomPlan(GAME, options, form.name)
    if form.mode == "computer":
        return RoomPlan(GAME, options, [known_name(request)], bot=LEVEL)
    seats = [name.strip() or None for name in (form.name + [""] * form.players)[: form.players]]
    people = [name for name in seats if name]
    if not people:
        raise Malformed("Type at least one name. A seat without one goes to a bot.")
    shared = len(people) > 1  # Someone alone with bots needs no cover.
    return RoomPlan(GAME, options, seats if shared else people, hot_seat=shared, bot=LEVEL)


def _start_page(request: Request, form: TableForm, refusal: Refused | None = None) -> Response:
    response = page(
        request,
        "coop/start.html",
        status_of(refusal) if refusal else 200,
        game=GAME,
        form=form,
        problems={form.mode: str(refusal)} if refusal else {},
    )
    keep_device(request, response)
    return response
