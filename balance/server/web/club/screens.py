"""A night's live screens. Each is a layout and its regions: a macro, and the values that it gets.

Regions are rendered only when their values change, and once for all who share them.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from balance.engine.game import Json
from balance.server.club.night_view import NightView
from balance.server.web.http.site import Site
from balance.server.web.render.stencils import macros

Piece = tuple[Callable[..., str], *tuple[Hashable, ...]]

LINES_ON_A_PHONE = 32
GAMES_ON_A_PHONE = 16

_PHONE = macros("club/phone.html")
_PROJECTOR = macros("club/projector.html")
_CONSOLE = macros("club/console_night.html")


class Viewer(NamedTuple):
    club_name: str
    device_hash: str
    site: Site


class Screen(NamedTuple):
    layout: Piece
    """Its macro takes the regions' HTML by name, before its values."""
    regions: Mapping[str, Piece]
    go: str | None = None
    """Where the page should go by itself."""


class NightStage(NamedTuple):
    """How far a night has got."""

    id: int
    status: str
    format: str
    round: int
    rounds: int
    paused: bool
    games_left: int
    paired: bool

    @staticmethod
    def of(view: NightView) -> "NightStage":
        night = view.night
        return NightStage(
            night.id, night.status, night.format, night.round, view.planned_rounds, night.paused,
            len(view.live), bool(view.proposal),
        )  # fmt: skip


def _coarse(stage: NightStage) -> NightStage:
    """For a region that need not change with every result."""
    return stage._replace(games_left=min(stage.games_left, 1))


def _game_for(view: NightView, viewer: Viewer, *, only_if_awaited: bool) -> str | None:
    member = view.devices.get(viewer.device_hash)
    table = view.table_of.get(member) if member else None
    if not (member and table and table.progress) or table.progress.status == "over":
        return None
    if only_if_awaited and table.progress.ready[table.board.players.index(member)]:
        return None
    return f"{viewer.site.base}/r/{table.board.room_code}"


def phone(view: NightView, viewer: Viewer) -> Screen:
    stage, member = NightStage.of(view), view.devices.get(viewer.device_hash)
    base, here = viewer.site.base, f"{viewer.site.base}/n/{view.night.code}"
    line = view.line_of.get(member) if member else None
    claim = next((each for each in view.claims if each.device_hash == viewer.device_hash), None)
    regions: dict[str, Piece] = {"progress": (_PHONE.progress, stage)}
    if claim and stage.status != "final":
        name = view.names[claim.member_id]
        return Screen((_PHONE.claiming, viewer.club_name, here, name, claim.number), regions)
    if line is None and stage.status != "final":
        known_as = view.names[member] if member else None
        return Screen((_PHONE.checking_in, viewer.club_name, here, known_as), regions)
    table = view.table_of.get(line.member) if line else None
    mine = table and table._replace(progress=None)
    level = line is not None and line.rank in view.shared_ranks
    regions |= {
        "you": (_PHONE.you, _coarse(stage), line, mine, line in view.byes, level),
        "choices": (_PHONE.choices, base, here, stage.status, line and line.attendance),
        "standings": (_PHONE.table, base, stage, view.lines[:LINES_ON_A_PHONE], len(view.lines)),
        "games": (_PHONE.games, base, view.pairings_in_play[:GAMES_ON_A_PHONE]),
    }
    layout = _PHONE.following, viewer.club_name, member
    return Screen(layout, regions, _game_for(view, viewer, only_if_awaited=False))


def projector(view: NightView, viewer: Viewer) -> Screen:
    stage, site, code = NightStage.of(view), viewer.site, view.night.code
    regions: dict[str, Piece] = {"progress": (_PROJECTOR.progress, stage)}
    if stage.status == "final":
        regions["podium"] = _PROJECTOR.podium, tuple(line for line in view.lines if line.rank <= 3)
        regions["standings"] = _PROJECTOR.standings, stage, view.lines
        return Screen((_PROJECTOR.final, viewer.club_name), regions)
    where = viewer.club_name, site, code
    if stage.round == 0 and not stage.paired:
        regions["arrivals"] = _PROJECTOR.arrivals, view.lines
        return Screen((_PROJECTOR.checking_in, *where), regions)
    regions["boards"] = _PROJECTOR.boards, stage, view.proposal or view.tables, view.byes
    regions["standings"] = _PROJECTOR.standings, stage, view.lines
    return Screen((_PROJECTOR.playing, *where), regions)


def console(view: NightView, viewer: Viewer) -> Screen:
    stage, base = NightStage.of(view), viewer.site.base
    claims = tuple(
        (number, member, view.names[member], member in view.line_of, member in view.removed)
        for _, member, number in view.claims
    )
    by_name = sorted(view.lines, key=lambda line: line.name.casefold())
    at_boards = {member for table in view.live for member in table.board.players}
    players = tuple((li.member, li.name, li.attendance, li.member in at_boards) for li in by_name)
    present = tuple((line.member, line.name) for line in by_name if line.attendance == "in")
    you = view.devices.get(viewer.device_hash)
    game = _game_for(view, viewer, only_if_awaited=False)
    regions: dict[str, Piece] = {
        "progress": (_CONSOLE.progress, stage),
        "next": (_CONSOLE.next_step, base, _coarse(stage), min(len(present), 2)),
        "you": (_CONSOLE.you, base, view.night.code, stage.status, you in view.line_of, game),
        "claims": (_CONSOLE.claims, base, claims),
        "boards": (_CONSOLE.boards, base, stage, view.proposal or view.tables, view.byes),
        "swap": (_CONSOLE.swap, base, stage.id, stage.paired and stage.round + 1, present),
        "players": (_CONSOLE.players, base, stage.id, stage.status, players),
    }
    layout = _CONSOLE.night, viewer.club_name, base, stage.id, view.night.code
    return Screen(layout, regions, _game_for(view, viewer, only_if_awaited=True))


def summons(view: NightView, viewer: Viewer) -> Screen:
    """For every other page: it shows nothing, and calls a player to their game."""
    return Screen((_PHONE.nothing,), {}, _game_for(view, viewer, only_if_awaited=True))


SCREENS = {each.__name__: each for each in (phone, projector, console, summons)}


def paint_whole(screen: Screen) -> Markup:
    macro, *values = screen.layout
    return Markup(macro({name: _render(piece) for name, piece in screen.regions.items()}, *values))


def changes(shown: Screen | None, screen: Screen) -> Json:
    """As for a room: `html` replaces the regions that it names, the layout first."""
    html: dict[str, str] = {}
    if shown is None or shown.layout != screen.layout:
        macro, *values = screen.layout
        html["stage"], shown = macro(defaultdict(str), *values), None
    for name, piece in screen.regions.items():
        if shown is None or piece != shown.regions[name]:
            html[name] = _render(piece)
    return {"html": {name: str(each) for name, each in html.items()}, "go": screen.go}


@lru_cache(maxsize=512)
def _render(piece: Piece) -> Markup:
    macro, *values = piece
    return Markup(" ".join(str.split(macro(*values))))
