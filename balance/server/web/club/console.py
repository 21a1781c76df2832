"""The organiser's console: opening a night and running it."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from balance.engine import Refused
from balance.server.club.club import Club
from balance.server.club.night_view import load_night_view
from balance.server.club.rules.night import Format, Night
from balance.server.club.rules.results import Result
from balance.server.club.storage import check_in, organisers, rounds
from balance.server.web.club.dependencies import LARGEST_NUMBER, Number, Organised
from balance.server.web.club.nights import live_page
from balance.server.web.games.start_form import OptionsForm
from balance.server.web.http.responses import page, redirect

router = APIRouter(prefix="/club/console", include_in_schema=False)

Posted = Annotated[int, Form(ge=0, le=LARGEST_NUMBER)]


class NightForm(OptionsForm):
    club_name: str | None = None
    format: Format = "swiss"
    rounds: int = 5
    wait_seconds: int = 180


def _done(request: Request) -> Response:
    return redirect(request, "/club/console")


@router.get("")
async def console(request: Request, club: Organised) -> Response:
    view = club.cache.view
    if view and view.night.status != "final":
        return live_page(request, club, view, "console", "Console")
    return _planning(request, club, NightForm(club_name=club.cache.header.name))


def _planning(
    request: Request, club: Club, form: NightForm, refusal: Refused | None = None
) -> Response:
    return page(
        request,
        "club/console.html",
        refusal,
        form=form,
        last=club.cache.view and club.cache.view.night,
        most_rounds=rounds.MOST_ROUNDS,
    )


@router.post("/nights")
async def open_night(
    request: Request, club: Organised, form: Annotated[NightForm, Form()]
) -> Response:
    settings = rounds.NightSettings(form.format, form.rounds, form.options, form.wait_seconds)

    def work(connection: Connection) -> None:
        if form.club_name is not None:
            organisers.name_club(connection, form.club_name)
        rounds.open_night(connection, settings, club.now())

    try:
        await club.change(work)
    except Refused as refusal:
        return _planning(request, club, form, refusal)
    return _done(request)


@router.post("/nights/{night_id}/pair")
async def pair(request: Request, club: Organised, night_id: Number) -> Response:
    await club.edit(night_id, Night.begin)
    return _done(request)


@router.post("/nights/{night_id}/rounds/{round_}/swap")
async def swap(
    request: Request, club: Organised, night_id: Number, round_: Number, one: Posted, other: Posted
) -> Response:
    await club.edit(night_id, lambda night: night.swap(round_, one, other, club.now()))
    return _done(request)


@router.post("/nights/{night_id}/rounds/{round_}/start")
async def start_round(
    request: Request, club: Organised, night_id: Number, round_: Number
) -> Response:
    await club.change(lambda c: rounds.start_round(c, night_id, round_, club.now()))
    return _done(request)


@router.post("/nights/{night_id}/clocks")
async def set_clocks(
    request: Request, club: Organised, night_id: Number, paused: Annotated[bool, Form()]
) -> Response:
    await club.edit(night_id, lambda night: night.set_paused(paused, club.now()))
    return _done(request)


@router.post("/nights/{night_id}/players/{member_id}")
async def set_attendance(
    request: Request,
    club: Organised,
    night_id: Number,
    member_id: Number,
    status: Annotated[Literal["in", "sat_out", "withdrawn"], Form()],
) -> Response:
    await club.change(lambda c: check_in.set_attendance(c, night_id, member_id, status, club.now()))
    return _done(request)


@router.post("/nights/{night_id}/finish")
async def finish(request: Request, club: Organised, night_id: Number) -> Response:
    await club.change(lambda connection: rounds.finish_night(connection, night_id, club.now()))
    return _done(request)


@router.post("/claims/{number}")
async def answer_claim(
    request: Request,
    club: Organised,
    number: Number,
    member: Posted,
    approved: Annotated[bool, Form()],
) -> Response:
    if approved:
        await club.check_away_from_game(member)
    await club.change(lambda c: check_in.answer_claim(c, number, member, approved, club.now()))
    return _done(request)


_BOARD = "/nights/{night_id}/rounds/{round_}/boards/{number}"


@router.get(_BOARD)
async def board(
    request: Request, club: Organised, night_id: Number, round_: Number, number: Number
) -> Response:
    view = club.cache.view
    if view is None or view.night.id != night_id:
        view = await club.read(lambda connection: load_night_view(connection, night_id))
    table = view.table(view.night.board(round_, number))
    return page(request, "club/board.html", night_id=night_id, table=table, results=Result)


@router.post(f"{_BOARD}/end")
async def end_game(
    request: Request,
    club: Organised,
    night_id: Number,
    round_: Number,
    number: Number,
    result: Annotated[Result, Form()],
    started: Annotated[bool, Form()] = False,
) -> Response:
    await club.end_game(night_id, round_, number, result, started=started or result.rated)
    return _done(request)


@router.post(f"{_BOARD}/correct")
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
