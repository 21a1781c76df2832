"""The organiser's console: a night's rounds, clocks and results."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from balance.engine.messages import gettext
from balance.server.club.night_view import load_night_view
from balance.server.club.rules.night import Night
from balance.server.club.rules.results import Result
from balance.server.club.storage import rounds
from balance.server.club.storage.night_rows import load_night
from balance.server.errors import Stale
from balance.server.web.club.backups import backup_values
from balance.server.web.club.dependencies import Number, Organised, Posted, to_console
from balance.server.web.club.nights import live_page
from balance.server.web.club.planning import planning_page
from balance.server.web.http.responses import page, redirect

router = APIRouter(prefix="/club/console", include_in_schema=False)


@router.get("")
async def console(request: Request, club: Organised) -> Response:
    view = club.cache.view
    if view and view.night.status != "final":
        backups = await backup_values(request, club)
        return live_page(request, view, "console", gettext("Console"), **backups)
    return await planning_page(request, club)


@router.post("/nights/{night_id}/pair")
async def pair(request: Request, club: Organised, night_id: Number) -> Response:
    await club.edit(night_id, Night.begin)
    return to_console(request)


@router.post("/nights/{night_id}/rounds/{round_}/swap")
async def swap(
    request: Request,
    club: Organised,
    night_id: Number,
    round_: Number,
    one: Posted,
    other: Posted,
    swaps: Annotated[int | None, Form()] = None,
) -> Response:
    def edit(night: Night) -> None:
        if swaps not in (None, night.swaps):  # Or the same form, sent again, would swap them back.
            raise Stale("The pairings have just changed. Look at them before you swap again.")
        night.swap(round_, one, other, club.now())

    await club.edit(night_id, edit)
    return to_console(request)


@router.post("/nights/{night_id}/rounds/{round_}/first-turn")
async def give_first_turn(
    request: Request, club: Organised, night_id: Number, round_: Number, starter: Posted
) -> Response:
    await club.edit(night_id, lambda night: night.give_first_turn(round_, starter, by=None))
    return to_console(request)


@router.post("/nights/{night_id}/rounds/{round_}/featured")
async def feature(
    request: Request, club: Organised, night_id: Number, round_: Number, board: Posted
) -> Response:
    await club.edit(night_id, lambda night: night.feature(round_, board or None))
    return to_console(request)


@router.post("/nights/{night_id}/cut")
async def cut_now(request: Request, club: Organised, night_id: Number) -> Response:
    await club.edit(night_id, lambda night: night.cut_now(club.now()))
    return to_console(request)


@router.post("/nights/{night_id}/rounds/{round_}/start")
async def start_round(
    request: Request, club: Organised, night_id: Number, round_: Number
) -> Response:
    await club.change(lambda c: rounds.start_round(c, night_id, round_, club.now()))
    if club.backups:
        club.backups.note_new_round()
    return to_console(request)


@router.post("/nights/{night_id}/rounds/{round_}/more-time")
async def give_more_time(
    request: Request, club: Organised, night_id: Number, round_: Number
) -> Response:
    await club.give_more_time(night_id, round_)
    return to_console(request)


@router.post("/nights/{night_id}/clocks")
async def set_clocks(
    request: Request, club: Organised, night_id: Number, paused: Annotated[bool, Form()]
) -> Response:
    await club.edit(night_id, lambda night: night.set_paused(paused, club.now()))
    return to_console(request)


@router.post("/nights/{night_id}/finish")
async def finish(request: Request, club: Organised, night_id: Number) -> Response:
    await club.change(lambda connection: rounds.finish_night(connection, night_id, club.now()))
    return to_console(request)


_BOARD = "/nights/{night_id}/rounds/{round_}/boards/{number}"


async def _check_same_night(
    club: Organised, night_id: Number, code: Annotated[str | None, Form()] = None
) -> None:
    """A deleted night's number goes to the next, so a page that was left open names its code."""
    if code and code != (await club.read(lambda c: load_night(c, night_id))).code:
        raise Stale("That page was of a night that has been deleted. Nothing was changed.")


@router.get(_BOARD)
async def board(
    request: Request, club: Organised, night_id: Number, round_: Number, number: Number
) -> Response:
    view = club.cache.view
    if view is None or view.night.id != night_id:
        view = await club.read(lambda connection: load_night_view(connection, night_id))
    table = view.table(view.night.board(round_, number))
    return page(
        request,
        "club/board.html",
        night_id=night_id,
        code=view.night.code,
        table=table,
        results=Result,
        in_knockout=round_ > view.night.league_rounds,
    )


@router.post(f"{_BOARD}/end", dependencies=[Depends(_check_same_night)])
async def end_game(
    request: Request,
    club: Organised,
    night_id: Number,
    round_: Number,
    number: Number,
    result: Annotated[Result, Form()],
    started: Annotated[bool, Form()] = False,
) -> Response:
    await club.end_game(night_id, round_, number, result, started=started)
    return to_console(request)


@router.post(f"{_BOARD}/correct", dependencies=[Depends(_check_same_night)])
async def correct(
    request: Request,
    club: Organised,
    night_id: Number,
    round_: Number,
    number: Number,
    result: Annotated[Result, Form()],
) -> Response:
    await club.edit(night_id, lambda night: night.correct(round_, number, result, club.now()))
    return redirect(request, f"/club/nights/{night_id}")
