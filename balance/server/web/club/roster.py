"""The organiser's pages for the roster."""

import asyncio
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from balance.engine import Refused
from balance.server.club.club import Club
from balance.server.club.rules.near_names import NearMatch, near_names
from balance.server.club.storage import members
from balance.server.club.storage.merging import merge
from balance.server.identity.names import clean_name
from balance.server.web.club.dependencies import Number, Organised, Posted
from balance.server.web.club.near_match import ask_which
from balance.server.web.club.rows import in_readers_alphabet
from balance.server.web.http.responses import page, redirect

router = APIRouter(prefix="/club/console/members", include_in_schema=False)


@router.get("")
async def roster(
    request: Request,
    club: Organised,
    added: int = 0,
    done: str = "",
    changed: int = 0,
    undo: str = "",
) -> Response:
    """Shows the list of members, and what was `done` to the one who was `changed`.

    `undo` names the backup from before a merge.
    """
    everyone = await _by_name(club)
    news = {"added": added, "done": done, "changed": changed, "undo": undo}
    return page(request, "club/roster.html", None, members=everyone, **news)


@router.post("")
async def add_member(
    request: Request,
    club: Organised,
    name: Annotated[str, Form()] = "",
    new: Annotated[bool, Form()] = False,
) -> Response:
    try:
        added = await club.change(lambda c: members.add(c, clean_name(name), surely_new=new))
    except NearMatch as near:
        return ask_which(request, near, "/club/console/members")
    except Refused as refusal:
        everyone = await _by_name(club)
        return page(request, "club/roster.html", refusal, members=everyone, typed=name)
    return redirect(request, f"/club/console/members?added={added.id}")


@router.get("/{member_id}")
async def member(request: Request, club: Organised, member_id: Number) -> Response:
    return await _member_page(request, club, member_id)


@router.post("/{member_id}")
async def edit_member(
    request: Request,
    club: Organised,
    member_id: Number,
    action: Annotated[Literal["rename", "remove", "restore", "erase", "merge"], Form()],
    name: Annotated[str, Form()] = "",
    duplicate: Posted = 0,
) -> Response:
    def work(connection: Connection) -> None:
        match action:
            case "remove":
                members.remove(connection, member_id, club.now())
            case "restore":
                members.restore(connection, member_id)
            case "merge":
                merge(connection, member_id, duplicate)
        if name or action == "rename":  # Last, since a merge frees the duplicate's name.
            members.rename(connection, member_id, clean_name(name))

    news = {"done": action, "changed": str(member_id)}
    try:
        if action == "merge" and club.backups:
            news["undo"] = await club.backups.before_big_change() or ""
        await (club.erase(member_id) if action == "erase" else club.change(work))
    except Refused as refusal:
        return await _member_page(request, club, member_id, name, refusal)
    return redirect(request, f"/club/console/members?{urlencode(news)}")


async def _by_name(club: Club) -> list[members.Member]:
    return sorted(await club.read(members.roster), key=lambda it: in_readers_alphabet(it.name))


async def _member_page(
    request: Request, club: Club, member_id: int, typed: str = "", refusal: Refused | None = None
) -> Response:
    found = await club.read(lambda connection: members.member_by_id(connection, member_id))
    others = [each for each in await _by_name(club) if each.id != member_id]
    near = await asyncio.to_thread(near_names, found.name, {each.id: each.name for each in others})
    view = club.cache.view
    return page(
        request,
        "club/edit_member.html",
        refusal,
        member=found,
        typed=typed or found.name,
        others=others,
        near=near,
        playing=view and view.night.game_of(member_id),
    )
