"""The club's private links: an organiser's to sign in, and a member's to move their membership.

The secret is in the fragment, and a button sends it.
"""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from sqlalchemy import Connection

from balance.server.club.storage import check_in, organisers, settings
from balance.server.club.storage.members import member_of
from balance.server.errors import NotSeated
from balance.server.identity.tokens import hash_token, new_token
from balance.server.web.club.dependencies import Hosted
from balance.server.web.http import limits
from balance.server.web.http.access import club_holder, is_organiser
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import (
    check_cookies_work,
    keep_device,
    keep_organiser_key,
    link_secret,
    organiser_hash,
    organiser_key,
)
from balance.server.web.http.identity import player_id_of
from balance.server.web.http.responses import page, redirect

router = APIRouter(include_in_schema=False)

Secret = Annotated[str, Form()]


@router.get("/club/sign-in")
async def open_organiser_link(request: Request, context: Shared) -> Response:
    await context.club.cache.refresh()
    return page(request, "use_link.html", moves="organiser", action="/club/sign-in")


@router.post("/club/sign-in")
async def sign_in(
    request: Request,
    context: Shared,
    secret: Secret = "",
    time_zone: Annotated[str, Form()] = "",
) -> Response:
    """Signs in an organiser, or the owner of a server that may have no club."""
    await check_cookies_work(request)
    club = context.club
    own, held = link_secret(request, secret), organiser_key(request)

    def work(connection: Connection) -> str:
        settings.offer_time_zone(connection, time_zone)
        return organisers.sign_in(connection, secret, own, held, club.now())

    if not await club.read(lambda connection: organisers.is_known(connection, secret)):
        context.client(request).spend(limits.CHECK_INS, club_holder(request))
    key = await club.change(work)
    first_page = "/" if club.cache.header.name is None else "/club/console"
    return keep_organiser_key(request, redirect(request, first_page), key)


@router.post("/club/sign-out")
async def sign_out(request: Request, context: Shared) -> Response:
    if is_organiser(request):
        await context.club.change(lambda c: organisers.sign_out(c, organiser_hash(request)))
    return keep_organiser_key(request, redirect(request, "/"), "")


@router.get("/club/device")
async def device(request: Request, club: Hosted, nonce: str = "") -> Response:
    player_id, secret = player_id_of(request), link_secret(request, nonce)
    member = await club.read(lambda connection: member_of(connection, player_id))
    if member is None:
        raise NotSeated(check_in.NOT_A_MEMBER)
    linked = await club.read(lambda c: check_in.member_with_link(c, hash_token(secret)))
    query = "?link" if context_of(request).site(request).base == "/club" else ""  # See guard.py.
    link = f"/club/me{query}#{secret}" if linked == member else None
    return page(request, "club/device.html", member=member, link=link)


@router.post("/club/device")
async def make_member_link(request: Request, club: Hosted, context: Shared) -> Response:
    player_id, nonce = player_id_of(request), new_token()
    context.client(request).spend(limits.CHECK_INS, club_holder(request))
    link_hash = hash_token(link_secret(request, nonce))
    await club.change(lambda c: check_in.set_link(c, player_id, link_hash, club.now()))
    reply = redirect(request, f"/club/device?nonce={nonce}")
    # A script is not redirected, and would otherwise never see the link that it made.
    return reply if "location" in reply.headers else await device(request, club, nonce)


@router.get("/club/me")
async def open_member_link(request: Request, _club: Hosted) -> Response:
    return page(request, "use_link.html", moves="member", action="/club/me")


@router.post("/club/me")
async def use_member_link(
    request: Request, club: Hosted, context: Shared, secret: Secret = ""
) -> Response:
    await check_cookies_work(request)
    player_id = player_id_of(request)
    context.client(request).spend(limits.CHECK_INS)
    await club.change(
        lambda connection: check_in.use_link(connection, player_id, hash_token(secret))
    )
    return keep_device(request, redirect(request, "/club/tonight"))
