"""The organiser's pages for the roster."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from balance.engine import Refused
from balance.server.club.club import Club
from balance.server.club.storage import members
from balance.server.identity.names import clean_name
from balance.server.web.club.dependencies import Number, Organised
from balance.server.web.http.responses import page, redirect

router = APIRouter(prefix="/club/console/members", include_in_schema=False)


@router.get("")
async def roster(request: Request, club: Organised) -> Response:
    return page(request, "club/roster.html", members=await club.read(members.roster))


@router.get("/{member_id}")
async def member(request: Request, club: Organised, member_id: Number) -> Response:
    return await _member_page(request, club, member_id)


@router.post("/{member_id}")
async def edit_member(
    request: Request,
    club: Organised,
    member_id: Number,
    action: Annotated[Literal["rename", "remove", "restore", "erase"], Form()],
    name: Annotated[str, Form()] = "",
) -> Response:
    try:
        match action:
            case "rename":
                await club.change(lambda c: members.rename(c, member_id, clean_name(name)))
            case "remove":
                await club.change(lambda c: members.remove(c, member_id, club.now()))
            case "restore":
                await club.change(lambda c: members.restore(c, member_id))
            case "erase":
                await club.erase(member_id)
    except Refused as refusal:
        return await _member_page(request, club, member_id, name, refusal)
    return redirect(request, "/club/console/members")


async def _member_page(
    request: Request, club: Club, member_id: int, typed: str = "", refusal: Refused | None = None
) -> Response:
    found = await club.read(lambda connection: members.member_by_id(connection, member_id))
    return page(request, "club/edit_member.html", refusal, member=found, typed=typed or found.name)
