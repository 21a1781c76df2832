"""Renders screens: whole for a page load, and as differences for a socket."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from balance.engine.game import Json
from balance.server.rooms.snapshot import Snapshot
from balance.server.web.games.screens import screen_for
from balance.server.web.render.stencils import Browser, GrowingList, Part, Screen, Text, render


def paint_whole(snapshot: Snapshot, browser: Browser) -> Markup:
    screen = screen_for(snapshot, browser)
    return Markup(_layout(screen, _contents(screen)))


class Painter:
    """Remembers what one page shows."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._layout: Part | None = None
        self._regions: Mapping[str, Part] = {}
        self._items: dict[str, Sequence[object]] = {}

    def changes(self, snapshot: Snapshot) -> Json:
        """`html` replaces the regions that it names, and `prepend` adds to them."""
        new = screen_for(snapshot, self._browser)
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
    macro, shape, filling = screen.layout
    return render((macro, shape, Text({**filling, **contents})))


def _rows(rows: GrowingList, since: int = 0) -> str:
    return "".join([render(rows.row(index)) for index in reversed(range(since, len(rows.items)))])
