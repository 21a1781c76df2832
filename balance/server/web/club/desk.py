"""The organiser's desk: letting people in, with a phone or without, and marking who is here."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from balance.server.club.rules.near_names import NearMatch
from balance.server.club.storage import check_in
from balance.server.identity.names import clean_name
from balance.server.web.club.dependencies import Number, Organised, Posted, to_console
from balance.server.web.club.near_match import ask_which
from balance.server.web.http.context import context_of

router = APIRouter(prefix="/club/console", include_in_schema=False)


@router.post("/nights/{night_id}/players")
async def check_in_without_phone(
    request: Request,
    club: Organised,
    night_id: Number,
    name: Annotated[str, Form()] = "",
    new: Annotated[bool, Form()] = False,
) -> Response:
    name = clean_name(name)
    try:
        await club.change(
            lambda c: check_in.check_in_without_phone(c, night_id, name, surely_new=new)
        )
    except NearMatch as near:
        return ask_which(request, near, "/club/console")
    return to_console(request)


@router.post("/nights/{night_id}/players/{member_id}")
async def set_attendance(
    request: Request,
    club: Organised,
    night_id: Number,
    member_id: Number,
    status: Annotated[Literal["in", "sat_out", "withdrawn"], Form()],
) -> Response:
    await club.change(lambda c: check_in.set_attendance(c, night_id, member_id, status, club.now()))
    return to_console(request)


@router.post("/nights/{night_id}/players/{member_id}/phone")
async def set_no_phone(
    request: Request,
    club: Organised,
    night_id: Number,
    member_id: Number,
    no_phone: Annotated[bool, Form()],
) -> Response:
    await club.edit(night_id, lambda night: night.set_no_phone(member_id, no_phone))
    return to_console(request)


@router.post("/claims/{number}")
async def answer_claim(
    request: Request,
    club: Organised,
    number: Number,
    member: Posted,
    approved: Annotated[bool, Form()],
) -> Response:
    if approved:
        tunnel = context_of(request).tunnel
        await club.check_away_from_game(member, tunnel.public_until if tunnel else 0)
    await club.change(lambda c: check_in.answer_claim(c, number, member, approved, club.now()))
    return to_console(request)


@router.post("/refuse-claims")
async def refuse_all_claims(request: Request, club: Organised) -> Response:
    await club.change(check_in.refuse_all_claims)
    return to_console(request)


@router.post("/nights/{night_id}/check-in")
async def set_check_in_closed(
    request: Request, club: Organised, night_id: Number, closed: Annotated[bool, Form()]
) -> Response:
    await club.edit(night_id, lambda night: night.set_check_in_closed(closed))
    return to_console(request)


@router.post("/nights/{night_id}/trust")
async def set_trusting(
    request: Request, club: Organised, night_id: Number, trusting: Annotated[bool, Form()]
) -> Response:
    await club.change(lambda c: check_in.set_trusting(c, night_id, trusting, club.now()))
    return to_console(request)
