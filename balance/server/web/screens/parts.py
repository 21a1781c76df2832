"""A screen is described by plain values, so that only what changed has to be rendered."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from starlette.requests import HTTPConnection

from balance.server.web.context import context_of
from balance.server.web.cookies import preferences_of
from balance.server.web.site import Site
from balance.server.web.templating import TEMPLATES

Part = tuple[Any, ...]
"""A Jinja macro and then its arguments. Equal parts give equal HTML."""


class Screen(NamedTuple):
    layout: Part
    """Its macro takes one more argument, first: the HTML of each region and list."""
    regions: Mapping[str, Part]
    lists: Mapping[str, list[Part]]
    """Regions that grow, oldest item first. They are shown newest first."""


class Browser(NamedTuple):
    """What a screen needs to know beyond the room."""

    site: Site
    helper: bool
    name: str

    @staticmethod
    def behind(connection: HTTPConnection) -> "Browser":
        preferences = preferences_of(connection)
        site = context_of(connection).site(connection)
        return Browser(site, preferences.helper == "on", preferences.name)


def macros(template: str) -> Any:
    return TEMPLATES.get_template(template).module


def render(part: Part) -> str:
    macro: Callable[..., str] = part[0]
    return macro(*part[1:])
