"""The club's settings, and its organisers."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from balance.engine import Illegal, Malformed, Refused
from balance.server.club.club import Club
from balance.server.club.storage import organisers, settings
from balance.server.errors import Stale
from balance.server.identity.names import clean_name
from balance.server.identity.tokens import hash_token, new_token
from balance.server.web.club.backups import backup_values
from balance.server.web.club.dependencies import Organised, to_console
from balance.server.web.http.context import Shared
from balance.server.web.http.cookies import keep_device, link_secret, organiser_hash
from balance.server.web.http.responses import page, redirect
from balance.server.web.render.languages import LANGUAGES

router = APIRouter(prefix="/club/console", include_in_schema=False)

Typed = Annotated[str, Form()]
_HERE = "/club/console/settings"


@router.get("/settings")
async def settings_page(
    request: Request, club: Organised, nonce: str = "", saved: bool = False
) -> Response:
    return await _page(request, club, secret=link_secret(request, nonce), saved=saved)


async def _page(
    request: Request,
    club: Club,
    refusal: Refused | None = None,
    *,
    secret: str = "",
    saved: bool = False,
    typed: dict[str, object] | None = None,
) -> Response:
    everyone = await club.read(lambda connection: organisers.everyone(connection, club.now()))
    invited = next((each for each in everyone if each.key_hash == hash_token(secret)), None)
    return page(
        request,
        "club/settings.html",
        refusal,
        form=club.cache.header._asdict() | (typed or {}),
        zones=sorted(settings.time_zones()),
        saved=saved,
        organisers=everyone,
        you=organiser_hash(request),
        invited=invited and (invited.name, f"/club/sign-in#{secret}"),
        hours=organisers.INVITATION_HOURS,
        **await backup_values(request, club),
    )


@router.post("/settings")
async def change_settings(
    request: Request,
    club: Organised,
    club_name: Typed = "",
    time_zone: Typed = "",
    members_only: Annotated[bool | None, Form()] = None,
    language: Annotated[str | None, Form()] = None,
) -> Response:
    closed = club.cache.header.members_only if members_only is None else members_only

    def work(connection: Connection) -> None:
        if language not in (None, "auto", *LANGUAGES):
            raise Malformed("Choose a language from the list.")
        settings.change(connection, club_name, time_zone, members_only=closed)
        if language:
            settings.choose_language(connection, None if language == "auto" else language)

    try:
        await club.change(work)
    except Refused as refusal:
        typed = {
            "name": club_name,
            "time_zone": time_zone,
            "members_only": closed,
            "language": language or club.cache.header.language,
        }
        return await _page(request, club, refusal, typed=typed)
    return redirect(request, f"{_HERE}?saved=true")


@router.post("/address")
async def choose_address(
    request: Request, club: Organised, context: Shared, url: Typed
) -> Response:
    if url not in context.addresses.urls:
        raise Stale("This computer no longer has that address. Choose another.")
    await club.change(lambda connection: settings.choose_address(connection, url))
    return to_console(request)


@router.post("/organisers")
async def invite(request: Request, club: Organised, name: Typed = "") -> Response:
    nonce = new_token()
    key = link_secret(request, nonce)
    try:
        await club.change(lambda c: organisers.invite(c, key, clean_name(name), club.now()))
    except Refused as refusal:
        return await _page(request, club, refusal, typed={"invitee": name})
    return keep_device(request, redirect(request, f"{_HERE}?nonce={nonce}"))


@router.post("/organisers/remove")
async def remove(request: Request, club: Organised, key: Typed) -> Response:
    if key == organiser_hash(request):
        raise Illegal("You cannot remove yourself. Sign out instead.")
    await club.change(lambda connection: organisers.remove(connection, key))
    return redirect(request, f"{_HERE}#organisers")
