"""Renders the screens of rooms and nights: whole for a page, and as differences for a socket."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from balance.engine.game import Json
from balance.server.web.render.parts import Part, render

_REGION_TAG = re.compile(r'data-region="([^"]+)"[^>]*>')


class GrowingList(NamedTuple):
    """A region that gains rows, and shows the newest first."""

    items: Sequence[object]
    row: Callable[[int], Part]
    """Makes the row for the item at an index."""


class Screen(NamedTuple):
    """A layout, and what goes in its regions."""

    layout: Part
    """It has an empty element, marked `data-region="name"`, for each region and each list."""
    regions: Mapping[str, Part]
    lists: Mapping[str, GrowingList] = {}
    go: str | None = None
    """Where a night's page should go by itself."""
    deadline: int | None = None
    """When the clock on a night's page runs out."""
    awake: bool = False
    """Whether a night's page should keep its device's screen on."""


def paint_whole(screen: Screen) -> Markup:
    """Renders the layout with its regions filled in."""
    contents = _contents(screen)
    return Markup(_REGION_TAG.sub(lambda tag: tag[0] + contents[tag[1]], _layout(screen)))


class Painter:
    """Remembers what one page shows, and renders only what has changed."""

    def __init__(self) -> None:
        self._layout: Part | None = None
        self._regions: Mapping[str, Part] = {}
        self._items: dict[str, Sequence[object]] = {}

    def changes(self, new: Screen) -> Json:
        """Brings the page up to date: `html` replaces regions, and `prepend` adds rows to lists."""
        shown, self._regions = self._regions, new.regions
        listed, self._items = self._items, {name: rows.items for name, rows in new.lists.items()}
        if new.layout != self._layout:
            self._layout = new.layout
            return {"html": {"stage": _layout(new), **_contents(new)}}
        html = {name: render(part) for name, part in new.regions.items() if part != shown.get(name)}
        prepend = {}
        for name, rows in new.lists.items():
            before = listed[name]
            if rows.items[: len(before)] != before:
                html[name] = _rows(rows)
            elif len(rows.items) > len(before):
                prepend[name] = _rows(rows, since=len(before))
        return {"html": html, "prepend": prepend}


def _layout(screen: Screen) -> str:
    html = render(screen.layout)
    for name in _REGION_TAG.findall(html):
        if name not in screen.regions and name not in screen.lists:
            raise LookupError(f"The layout has a region {name!r}, which its screen does not fill.")
    return html


def _contents(screen: Screen) -> dict[str, str]:
    contents = {name: render(part) for name, part in screen.regions.items()}
    return contents | {name: _rows(rows) for name, rows in screen.lists.items()}


def _rows(rows: GrowingList, since: int = 0) -> str:
    return "".join([render(rows.row(index)) for index in reversed(range(since, len(rows.items)))])
