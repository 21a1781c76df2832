"""The Jinja environment, and whole pages made with it."""

from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse

from balance.server.rooms.names import MAX_CODE_POINTS
from balance.server.web.assets import PACKAGE, SCRIPTS, STATIC_PATH
from balance.server.web.context import context_of
from balance.server.web.cookies import preferences_of

TEMPLATES = Environment(
    loader=FileSystemLoader(PACKAGE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals.update(longest_name=MAX_CODE_POINTS, scripts=SCRIPTS)


def page(request: HTTPConnection, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    base = context_of(request).site(request).base
    html = TEMPLATES.get_template(template).render(
        base=base, static=base + STATIC_PATH, preferences=preferences_of(request), **values
    )
    return HTMLResponse(html, status)


def redirect(request: HTTPConnection, path: str) -> RedirectResponse:
    return RedirectResponse(context_of(request).site(request).base + path, 303)
