"""Renders screens: whole for a page load, and as differences for a socket."""

from markupsafe import Markup

from balance.engine.game import Json
from balance.server.rooms.snapshot import Snapshot
from balance.server.web.screens.parts import Browser, Growing, Screen, Text, render
from balance.server.web.screens.room import screen_for


def paint_whole(snapshot: Snapshot, browser: Browser) -> Markup:
    screen = screen_for(snapshot, browser)
    return Markup(_layout(screen, _contents(screen)))


class Painter:
    """Remembers what one page shows."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._shown: Screen | None = None

    def changes(self, snapshot: Snapshot) -> Json:
        """`html` replaces the regions that it names, and `prepend` adds to them."""
        old, new = self._shown, screen_for(snapshot, self._browser)
        self._shown = new
        if old is None or new.layout != old.layout:
            contents = _contents(new)
            return {"html": {"stage": _layout(new, dict.fromkeys(contents, "")), **contents}}
        shown = old.regions
        html = {name: render(part) for name, part in new.regions.items() if part != shown.get(name)}
        prepend = {}
        for name, rows in new.lists.items():
            before = old.lists[name].items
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


def _rows(rows: Growing, since: int = 0) -> str:
    return "".join([render(rows.row(index)) for index in reversed(range(since, len(rows.items)))])
