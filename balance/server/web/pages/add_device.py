"""Letting another device in as a player: by a private link, its short code, or the recovery key.

A new link or key is shown at an address of its own, so that a reload does not replace it.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import wrap
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import PlainTextResponse
from sqlalchemy import Connection

from balance.engine import Malformed, Refused
from balance.server.errors import Forbidden
from balance.server.identity.tokens import new_token
from balance.server.players import merging, proofs
from balance.server.players.devices import MOST_DEVICES
from balance.server.players.proofs import KeyProof, LinkProof, Proof
from balance.server.store import own_games
from balance.server.web.http import limits
from balance.server.web.http.context import Shared, context_of
from balance.server.web.http.cookies import device_of, keep_device, link_secret
from balance.server.web.http.identity import player_id_of, player_of
from balance.server.web.http.refusals import is_program
from balance.server.web.http.responses import page, redirect
from balance.server.web.pages.me import CHANGES_A_PLAYER

router = APIRouter(prefix="/me", include_in_schema=False)

Typed = Annotated[str, Form()]

_PAGES_TO_RETURN_TO = re.compile(r"/([rn]/[A-Z0-9]{6}|club)?")


@router.post("/link", dependencies=CHANGES_A_PLAYER)
async def make_link(request: Request, context: Shared) -> Response:
    nonce = new_token()
    await context.players.offer_link(device_of(request), link_secret(request, nonce))
    if is_program(request):  # It is not redirected, and would never see its link.
        return await show_link(request, context, nonce)
    return keep_device(request, redirect(request, f"/me/link?nonce={nonce}"))


@router.get("/link")
async def show_link(request: Request, context: Shared, nonce: str = "") -> Response:
    player_id, secret, now = player_id_of(request), link_secret(request, nonce), context.clock.now()

    def read(connection: Connection) -> dict[str, Any]:
        works = proofs.still_works(connection, player_id, secret, now)
        return {
            "secret": secret if works else None,
            "code": proofs.short_code_of(secret) if works else None,
            "used": proofs.was_used(connection, player_id, secret),
            "own": merging.holdings_of(connection, player_id),
        }

    values = await context.store.read(read)
    return page(request, "me/link.html", minutes=proofs.LINK_MINUTES, **values)


@router.post("/key", dependencies=CHANGES_A_PLAYER)
async def make_key(request: Request, context: Shared, first: Typed = "") -> Response:
    """Makes a key in place of any other.

    A page that knows of no key sends a nonce as `first`, and can then never replace one.
    """
    nonce = first or new_token()
    if not (first and player_of(request).has_key):
        await context.players.replace_key(device_of(request), _key(request, nonce))
    if is_program(request):
        return await show_key(request, context, nonce)
    return keep_device(request, redirect(request, f"/me/key?nonce={nonce}"))


@router.get("/key")
async def show_key(request: Request, context: Shared, nonce: str = "") -> Response:
    player_id, key = player_id_of(request), _key(request, nonce)
    if not await context.store.read(lambda c: proofs.is_current_key(c, player_id, key)):
        return redirect(request, "/me#key")
    return page(request, "me/key.html", key=key)


@router.post("/key/saved")
async def key_saved(request: Request) -> Response:
    """Takes the form whose sending makes a browser offer to save the key. It is not read."""
    return redirect(request, "/me")


@router.post("/return-code")
async def return_code(request: Request, context: Shared) -> Response:
    """Gives a page on a temporary address the code that lets its player in at the next one."""
    player_id, now = player_id_of(request), context.clock.now()
    code = proofs.return_code_from(link_secret(request, "return"))

    def read(connection: Connection) -> tuple[bool, bool]:
        has_games = own_games.has_a_seat(connection, player_id)
        return has_games, proofs.is_fresh_return(connection, player_id, code, now)

    has_games, is_stored = await context.store.read(read)
    is_member = player_id in context.club.cache.member_players
    if not (context.site(request).through_tunnel and (has_games or is_member)):
        return PlainTextResponse("")
    if not is_stored:
        context.client(request).spend(limits.PLAYER_CHANGES)
        await context.players.offer_return(device_of(request), code)
    return PlainTextResponse("-".join(wrap(code, 4)))


@router.get("/add")
async def open_link(request: Request) -> Response:
    return page(request, "me/opening.html")


@router.get("/recover")
async def played_before(request: Request, then: str = "") -> Response:
    return _ask_for_proof(request, then)


@router.post("/confirm")
async def confirm(request: Request, context: Shared, then: str = "") -> Response:
    """Says whose games a link, a code or a key is for, and uses nothing up."""
    form = await request.form(max_files=0)
    field = "key" if "key" in form else "secret"
    typed, own_id = str(form.get(field, "")), player_id_of(request)

    def read(connection: Connection, proof: Proof) -> dict[str, Any] | None:
        owner_id = proof.owner(connection, own_id, context.clock.now())
        if owner_id == own_id:
            return None
        merging.check_may_merge(connection, owner_id, own_id, proof)
        return {
            "theirs": merging.holdings_of(connection, owner_id),
            "own": merging.holdings_of(connection, own_id),
        }

    try:
        proof = KeyProof.read(typed) if field == "key" else LinkProof.read(typed)
        with _counted_as_a_guess(request, proof):
            sides = await context.store.read(lambda connection: read(connection, proof))
    except Refused as refusal:
        return _ask_for_proof(request, then, refusal, field, typed)
    if sides is None:
        return redirect(request, _checked(then) or "/me?done=added")
    values = {"field": field, "secret": proof.secret, "then": _checked(then), **sides}
    return page(request, "me/confirm.html", most_devices=MOST_DEVICES, **values)


@router.get("/confirm")
async def confirm_again(request: Request, then: str = "") -> Response:
    """Answers a reload or a Back that has lost what was posted."""
    return _ask_for_proof(request, then)


@router.post("/add", dependencies=CHANGES_A_PLAYER)
async def add(request: Request, secret: Typed = "", then: str = "") -> Response:
    try:
        return await _add_device(request, LinkProof.read(secret), then)
    except (Malformed, Forbidden) as refusal:
        return _ask_for_proof(request, then, refusal, "secret")


@router.post("/recover", dependencies=CHANGES_A_PLAYER)
async def recover(request: Request, key: Typed = "", then: str = "") -> Response:
    try:
        return await _add_device(request, KeyProof.read(key), then)
    except (Malformed, Forbidden) as refusal:
        return _ask_for_proof(request, then, refusal, "key")


async def _add_device(request: Request, proof: Proof, then: str) -> Response:
    with _counted_as_a_guess(request, proof):
        await context_of(request).players.add_device(device_of(request), proof)
    return keep_device(request, redirect(request, _checked(then) or "/me?done=added"))


def _ask_for_proof(
    request: Request, then: str, refusal: Refused | None = None, field: str = "", typed: str = ""
) -> Response:
    """Shows the forms for a code and a key, with any refusal beside its field."""
    if refusal and is_program(request):
        raise refusal
    typed = "" if LinkProof.read(typed).is_from_a_link else typed
    values = {"then": _checked(then), "refused": field, "typed": typed}
    return page(request, "me/recover.html", refusal, **values)


@contextmanager
def _counted_as_a_guess(request: Request, proof: Proof) -> Iterator[None]:
    """Counts a try before it is checked, so that many at once count too. A right one is given back.

    A link's secret is too long to guess, so nobody can block links by using up the limit.
    """
    if proof.is_from_a_link:
        yield
        return
    client, is_wrong = context_of(request).client(request), False
    client.spend(limits.WRONG_KEYS)
    try:
        yield
    except Forbidden:
        is_wrong = True
        raise
    finally:
        if not is_wrong:
            client.charge(limits.WRONG_KEYS, -1)


def _key(request: Request, nonce: str) -> str:
    return proofs.key_from(link_secret(request, f"{player_id_of(request)} {nonce}"))


def _checked(then: str) -> str:
    """Returns the page to go back to afterwards, if it is one that asks "Played here before?"."""
    return then if _PAGES_TO_RETURN_TO.fullmatch(then) else ""
