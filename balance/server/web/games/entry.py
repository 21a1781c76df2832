"""What the web layer needs to know of a game."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

from starlette.requests import HTTPConnection

from balance.engine.game import Json, Seat
from balance.engine.messages import pgettext
from balance.server.rooms.snapshot import Snapshot
from balance.server.runtime.workers import Workers
from balance.server.store.own_games import Attempt
from balance.server.web.games.start_form import Timers
from balance.server.web.http.access import is_owner
from balance.server.web.http.analyses import Analyse
from balance.server.web.http.context import context_of
from balance.server.web.http.identity import preferences_of
from balance.server.web.http.site import Site
from balance.server.web.render.painter import Screen
from balance.server.web.render.parts import Part


class Browser(NamedTuple):
    """What a screen needs to know beyond the room."""

    site: Site
    helper: bool
    name: str
    is_owner: bool = False

    @staticmethod
    def of(connection: HTTPConnection) -> "Browser":
        preferences = preferences_of(connection)
        site = context_of(connection).site(connection)
        return Browser(site, preferences.helper == "on", preferences.name, is_owner(connection))


class WebGame(NamedTuple):
    name: str
    """As in the engine's catalog. It also names the folder of its templates, and of its main.js."""
    title: str
    description: str
    helper: str
    """What its helper does, in a sentence."""
    path: str
    """Of its start page, with the rules at `path`/rules. It is empty for the home page's game."""
    sheets: tuple[str, ...]
    """The names of its style sheets."""
    timers: tuple[Timers, ...]
    """The presets that are offered, the default first."""
    bot_levels: tuple[str, ...]
    """Those that are offered, the weakest first."""
    emblem: Part
    pitch: Part
    """What the game is, for someone who has been invited."""
    house_rules: Callable[[Snapshot], Part]
    table: Callable[[Snapshot, Browser], Screen]
    latest_news: Callable[[Snapshot], Part]
    """What just happened, for a hot-seat cover."""
    analyse: Analyse
    review: Callable[[Snapshot, Seat | None, Any], dict[str, Any]]
    """The values for its review.html, given the reader and what `analyse` found, with `turns`."""

    practice: Callable[[Snapshot, Seat | None, int, Workers], Awaitable[Json]] | None = None
    """The values for its practice.html, given the reader and the index of a turn to try again."""
    early_setup: Callable[[Snapshot], Screen | None] = lambda room: None
    """The screen for a snapshot's `early_view`, while there is something to do on it."""
    default_level: str = ""
    """For a form that names no level."""
    has_head_start: bool = False
    has_rivals: bool = False
    """Its players are against each other, so a score is kept between them."""
    results: tuple[str, str] = (
        pgettext("how the reader's game ended", "Won"),
        pgettext("how the reader's game ended", "Lost"),
    )
    record: Callable[[Mapping[str, Attempt], int], Any] | None = None
    """For a game with shared deals: what its pages say of a player's attempts, at that time."""

    @property
    def form_path(self) -> str:
        return self.path or "/rooms"
