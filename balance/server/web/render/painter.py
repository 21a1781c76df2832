"""Renders the screens of rooms and nights: whole for a page, and as differences for a socket."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from balance.engine.game import Json
from balance.server.web.render.stencils import Part, Text, render


class GrowingList(NamedTuple):
    """A region that gains rows, and shows the newest first."""

    items: Sequence[object]
    row: Callable[[int], Part]
    """For the item at that index."""


class Screen(NamedTuple):
    layout: Part
    """It has a blank for each region and each list."""
    regions: Mapping[str, Part]
    lists: Mapping[str, GrowingList] = {}
    go: str | None = None
    """Where a night's page should go by itself."""
    deadline: int | None = None
    """Of the clock on a night's page."""


def paint_whole(screen: Screen) -> Markup:
    return Markup(_layout(screen, _contents(screen)))


class Painter:
    """Remembers what one page shows."""

    def __init__(self) -> None:
        self._layout: Part | None = None
        self._regions: Mapping[str, Part] = {}
        self._items: dict[str, Sequence[object]] = {}

    def changes(self, new: Screen) -> Json:
        """`html` replaces the regions that it names, and `prepend` adds to them."""
        shown, self._regions = self._regions, new.regions
        listed, self._items = self._items, {name: rows.items for name, rows in new.lists.items()}
        if new.layout != self._layout:
            self._layout = new.layout
            contents = _contents(new)
            return {"html": {"stage": _layout(new, dict.fromkeys(contents, "")), **contents}}
        html = {name: render(part) for name, part in new.regions.items() if part != shown.get(name)}
        prepend = {}
        for name, rows in new.lists.items():
            before = listed[name]
            if rows.items[: len(before)] != before:
                html[name] = _rows(rows)
            elif len(rows.items) > len(before):
                prepend[name] = _rows(rows, since=len(before))
        return {"html": html, "prepend": prepend}


def _contents(screen: Screen) -> dict[str, str]:
    contents = {name: render(part) for name, part in screen.regions.items()}
    return contents | {name: _rows(rows) for name, rows in screen.lists.items()}


def _layout(screen: Screen, contents: dict[str, str]) -> str:
    stencil, shape, filling = screen.layout
    return render((stencil, shape, Text({**filling, **contents})))


def _rows(rows: GrowingList, since: int = 0) -> str:
    return "".join([render(rows.row(index)) for index in reversed(range(since, len(rows.items)))])
