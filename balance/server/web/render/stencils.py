"""A screen is described by plain values, so that only what changed has to be rendered.

Running Jinja for every push would cost several times the rest of a move. So a macro runs once for
each *shape*, the few flags that it branches on, and leaves blanks for its *text*: names, digits and
counts. That stencil is kept, and later renders only fill it in. It never holds a name or a secret.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple, NewType

from markupsafe import Markup, escape
from starlette.requests import HTTPConnection

from balance.server.web.http.context import context_of
from balance.server.web.http.cookies import preferences_of
from balance.server.web.http.site import Site
from balance.server.web.render.templating import TEMPLATES

Macro = Callable[..., str]
"""It takes the blanks, which it may print but not inspect, and then its shape."""

Text = NewType("Text", dict[str, str])
"""What fills the blanks, safe to put in HTML. Make it with `text`."""

Part = tuple[Macro, tuple[Hashable, ...], Text]
"""Equal parts give equal HTML."""


def text(base: Text | None = None, /, **values: str | int) -> Text:
    filled = base.copy() if base else {}
    for name, value in values.items():
        filled[name] = str(value) if type(value) is int else escape(value)
    return Text(filled)


NO_TEXT = text()


class GrowingList(NamedTuple):
    """A region that gains rows, and shows the newest first."""

    items: Sequence[Any]
    row: Callable[[int], Part]
    """For the item at that index."""


class Screen(NamedTuple):
    layout: Part
    """It has a blank for each region and each list."""
    regions: Mapping[str, Part]
    lists: Mapping[str, GrowingList] = {}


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
    macro, shape, filling = part
    return _stencil(macro, shape)(filling)


class _Blanks:
    def __getitem__(self, name: str) -> Markup:
        return Markup(f"\0{name}\0")


@lru_cache(maxsize=8192)
def _stencil(macro: Macro, shape: tuple[Hashable, ...]) -> Callable[[Text], str]:
    html = " ".join(macro(_Blanks(), *shape).split())
    html = html.encode("ascii", "xmlcharrefreplace").decode()  # ASCII is the quickest to encode.
    pieces = html.split("\0")
    if len(pieces) == 1:
        return lambda _: html
    blanks = itemgetter(*pieces[1::2], pieces[1])  # One more, so that it always gives a tuple.

    def fill(filling: Text) -> str:
        filled = pieces.copy()
        filled[1::2] = blanks(filling)[:-1]
        return "".join(filled)

    return fill
