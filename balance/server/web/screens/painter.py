"""Renders screens: whole for a page load, and as differences for a socket."""

from collections import defaultdict
from collections.abc import Mapping

from markupsafe import Markup

from balance.engine.game import Json
from balance.server.rooms.snapshot import Snapshot
from balance.server.web.screens.parts import Browser, Part, Screen, render
from balance.server.web.screens.room import screen_for

_BLANK = Screen((), {}, {})


def paint_whole(snapshot: Snapshot, browser: Browser) -> str:
    screen = screen_for(snapshot, browser)
    filling = {name: render(part) for name, part in screen.regions.items()}
    filling |= {name: _newest_first(items) for name, items in screen.lists.items()}
    return _layout(screen, filling)


class Painter:
    """Remembers what one page shows."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._shown = _BLANK

    def changes(self, snapshot: Snapshot) -> Json:
        """`html` replaces the regions that it names, and `prepend` adds to them."""
        old, new = self._shown, screen_for(snapshot, self._browser)
        self._shown = new
        html, prepend = {}, {}
        if new.layout != old.layout:
            html["stage"] = _layout(new, defaultdict(str))
            old = _BLANK
        for name, part in new.regions.items():
            if part != old.regions.get(name):
                html[name] = render(part)
        for name, items in new.lists.items():
            before = old.lists.get(name)
            if before is None or items[: len(before)] != before:
                html[name] = _newest_first(items)
            elif added := items[len(before) :]:
                prepend[name] = _newest_first(added)
        return {"html": html, "prepend": prepend}


def _layout(screen: Screen, filling: Mapping[str, str]) -> str:
    macro, *arguments = screen.layout
    return render((macro, filling, *arguments))


def _newest_first(items: list[Part]) -> str:
    return Markup("".join([render(item) for item in reversed(items)]))
