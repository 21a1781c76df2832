"""Whole pages, and redirects to them."""

from typing import Any

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response

from balance.server.web.http.club_access import is_organiser
from balance.server.web.http.context import context_of
from balance.server.web.http.cookies import device_hash, preferences_of
from balance.server.web.render.assets import STATIC_PATH
from balance.server.web.render.templating import TEMPLATES


def page(request: HTTPConnection, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    context = context_of(request)
    base, cache = context.site(request).base, context.club.cache
    shared = {
        "base": base,
        "static": base + STATIC_PATH,
        "preferences": preferences_of(request),
        "club_name": cache.header.name,
        "organising": is_organiser(request),
        "night_code": cache.night_code_for(device_hash(request)),
    }
    return HTMLResponse(TEMPLATES.get_template(template).render(shared | values), status)


def redirect(request: HTTPConnection, path: str) -> Response:
    if request.headers.get("accept") == "application/json":  # A live page, which stays put.
        return Response(status_code=204)
    return RedirectResponse(context_of(request).site(request).base + path, 303)
