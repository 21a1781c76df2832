"""Turns every failure of an HTTP request into JSON for programs, or a page for people."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse, Response

from balance.engine import Refused
from balance.engine.messages import gettext
from balance.server.club.roster.reader import LARGEST_ROSTER_BYTES
from balance.server.errors import TooLarge
from balance.server.web.http.context import context_of
from balance.server.web.http.limits import (
    LARGEST_BACKUP_BYTES,
    LARGEST_BODY_BYTES,
    LARGEST_UPLOAD_BYTES,
    LONGEST_HOST,
    RESTORE_PATH,
    UPLOAD_PATH,
)
from balance.server.web.http.responses import page, redirect, status_of
from balance.server.web.render.languages import ENGLISH, READERS_LANGUAGE, translate

_FOR_PROGRAMS = ("/api/", "/healthz")
_FORM_PAGE = re.compile(r"/[rn]/\w+|/rivals/\w+|/me|/club/console|/club")
_UNKNOWN_HOST = gettext(
    "This server does not answer to that host name. Open it by its IP address, "
    "or start it with --public-url and the address that players use."
)
_FROM_STATUS = {
    404: (
        "not_found",
        gettext("There is nothing at this address. Check the link for a missing part."),
    ),
    405: ("method_not_allowed", gettext("This address does not take that kind of request.")),
}


def largest_body(request: HTTPConnection) -> int:
    uploads = {UPLOAD_PATH: LARGEST_UPLOAD_BYTES, RESTORE_PATH: LARGEST_BACKUP_BYTES}
    return uploads.get(_path(request), LARGEST_BODY_BYTES)


def too_large(request: HTTPConnection) -> TooLarge:
    if _path(request) == UPLOAD_PATH:
        return TooLarge("A roster may have at most %(size)d bytes.", size=LARGEST_ROSTER_BYTES)
    return TooLarge("A request may have at most %(size)d bytes.", size=largest_body(request))


def _path(request: HTTPConnection) -> str:
    return str(request.scope["path"]).removeprefix(request.scope["root_path"])


def is_program(request: HTTPConnection) -> bool:
    wants_json = request.headers.get("accept") == "application/json"
    return wants_json or _path(request).startswith(_FOR_PROGRAMS)


def describe_first_error(errors: Sequence[Mapping[str, Any]]) -> str:
    """Words the first of pydantic's complaints, in English, without the input that caused it."""
    first = errors[0]
    if first["type"] == "json_invalid":
        return "That is not valid JSON."
    if fields := [part for part in first["loc"] if part != "body"]:
        return f"{ascii(fields[-1])[:40]}: {first['msg']}."
    return "The body must be a JSON object, sent with Content-Type: application/json."


def refuse(request: HTTPConnection, refusal: Refused) -> Response:
    return _respond(request, status_of(refusal), refusal.code, refusal.message)


def refuse_host(request: HTTPConnection) -> Response:
    """Refuses without a page, whose club name and cookie another site's script could read."""
    status, message = 400, _UNKNOWN_HOST
    if len(request.headers.get("host", "")) > LONGEST_HOST:
        status, message = 422, gettext("The Host header is too long to name a host.")
    _count(request, "malformed")
    if is_program(request):
        return JSONResponse({"code": "malformed", "message": message}, status)
    return PlainTextResponse(translate(message), status)


def _count(request: HTTPConnection, code: str) -> None:
    if metrics := context_of(request).metrics:
        metrics.refusals.labels(code).inc()


def _respond(request: HTTPConnection, status: int, code: str, message: str) -> Response:
    _count(request, code)
    response: Response
    if is_program(request):
        if request.scope["method"] == "POST" and not _path(request).startswith(_FOR_PROGRAMS):
            message = translate(message)  # A live page's form.
        response = JSONResponse({"code": code, "message": message}, status)
    else:
        retry = status in (429, 503) and request.scope.get("method") == "GET"
        in_club = _path(request).startswith("/club/")
        response = page(
            request, "error.html", code=code, message=message, retry=retry, in_club=in_club
        )
        response.status_code = status
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    if status in (429, 503):
        response.headers["retry-after"] = "5"
    return response


def handle_refusals(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(request: HTTPConnection, refusal: Refused) -> Response:
        return refuse(request, refusal)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: HTTPConnection, error: RequestValidationError) -> Response:
        if error.errors()[0]["loc"][0] == "path":
            return _respond(request, 404, *_FROM_STATUS[404])
        if READERS_LANGUAGE.get() is ENGLISH or _path(request).startswith(_FOR_PROGRAMS):
            return _respond(request, 422, "malformed", describe_first_error(error.errors()))
        message = gettext("Something in that form is missing or wrong. Check it, and try again.")
        return _respond(request, 422, "malformed", message)

    @app.exception_handler(HTTPException)
    async def unroutable(request: HTTPConnection, error: HTTPException) -> Response:
        if error.status_code == 413:
            return refuse(request, too_large(request))
        if (
            error.status_code == 405
            and request.scope["method"] == "GET"
            and not is_program(request)
        ):
            # The address of a form that was refused, opened again.
            home = _FORM_PAGE.match(_path(request))
            return redirect(request, home[0] if home else "/")
        unreadable = "malformed", gettext("The request's body cannot be read.")
        code, message = _FROM_STATUS.get(error.status_code, unreadable)
        response = _respond(request, error.status_code, code, message)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(ClientDisconnect)
    async def cut_short(_request: HTTPConnection, _error: ClientDisconnect) -> Response:
        return Response(status_code=400)  # Nobody reads it, and it is no fault of the server's.

    @app.exception_handler(Exception)
    async def broken(request: HTTPConnection, _error: Exception) -> Response:
        message = gettext("The server met a fault, and has logged it. Try again in a moment.")
        return _respond(request, 500, "internal", message)
