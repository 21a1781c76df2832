"""This computer's addresses as it moves between networks, and which of them a phone has reached."""

from collections.abc import Callable
from typing import NamedTuple

from starlette.types import Scope

from balance.server.runtime.clock import Clock
from balance.server.runtime.network import url_of
from balance.server.web.http.site import Site

LOOK_EVERY_MS = 5000


class Reach(NamedTuple):
    """What the console says of the way in for phones."""

    site: Site
    choices: tuple[str, ...]
    reached: bool | None
    """None where the server cannot tell, as behind a proxy."""


class Addresses:
    def __init__(self, find_urls: Callable[[], list[str]], clock: Clock) -> None:
        self._find_urls, self._clock = find_urls, clock
        self._urls, self._found_at = tuple(find_urls()), clock.now()
        self._reached: set[str] = set()

    @property
    def urls(self) -> tuple[str, ...]:
        if abs(self._clock.now() - self._found_at) >= LOOK_EVERY_MS:
            self._urls, self._found_at = tuple(self._find_urls()), self._clock.now()
        return self._urls

    def best(self, chosen: str | None) -> str | None:
        return chosen if chosen in self.urls else next(iter(self.urls), None)

    def note_visit(self, scope: Scope) -> None:
        """Notes which of this computer's addresses another device has reached.

        This computer's own requests come from the address that they go to.
        """
        host, port = scope["server"]
        if scope["client"] and scope["client"][0] != host:
            self._reached.add(url_of(host.removeprefix("::ffff:"), port))

    def reach(self, site: Site) -> Reach:
        if site.share_url not in self.urls:
            return Reach(site, (), None)
        return Reach(site, self.urls, site.share_url in self._reached)
