"""A night's live screens: a player's phone, the projector and the organiser's console."""

from typing import NamedTuple

from balance.server.club.night_view import NightView
from balance.server.web.club.shapes import (
    CONSOLE,
    PHONE,
    PROJECTOR,
    ClaimRow,
    NightStage,
    PlayerRow,
)
from balance.server.web.http.site import Site
from balance.server.web.render.painter import Screen

LINES_ON_A_PHONE = 32
GAMES_ON_A_PHONE = 16


class Viewer(NamedTuple):
    club_name: str
    device_hash: str
    site: Site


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
    stage, member, club = (
        NightStage.of(view),
        view.devices.get(viewer.device_hash),
        viewer.club_name,
    )
    base, here = viewer.site.base, f"{viewer.site.base}/n/{view.night.code}"
    line = view.line_of.get(member) if member else None
    claim = next((each for each in view.claims if each.device_hash == viewer.device_hash), None)
    regions = {"progress": PHONE.progress(stage=stage)}
    if claim and stage.status != "final":
        name, number = view.names[claim.member_id], claim.number
        return Screen(PHONE.claiming(club=club, here=here, name=name, number=number), regions)
    if line is None and stage.status != "final":
        known_as = view.names[member] if member else None
        return Screen(PHONE.checking_in(club=club, here=here, known_as=known_as), regions)
    table = view.table_of.get(line.member) if line else None
    mine, bye = table and table._replace(progress=None), line in view.byes
    level = line is not None and line.rank in view.shared_ranks
    attendance, leaders = line.attendance if line else None, view.lines[:LINES_ON_A_PHONE]
    regions |= {
        "you": PHONE.you(stage=_coarse(stage), line=line, table=mine, bye=bye, level=level),
        "choices": PHONE.choices(base=base, here=here, status=stage.status, attendance=attendance),
        "standings": PHONE.standings(
            base=base, stage=stage, lines=leaders, players=len(view.lines)
        ),
        "games": PHONE.games(base=base, tables=view.pairings_in_play[:GAMES_ON_A_PHONE]),
    }
    layout = PHONE.following(club=club, member=member)
    return Screen(layout, regions, go=_game_for(view, viewer, only_if_awaited=False))


def projector(view: NightView, viewer: Viewer) -> Screen:
    stage, club, site, code = NightStage.of(view), viewer.club_name, viewer.site, view.night.code
    regions = {"progress": PHONE.progress(stage=stage)}
    if stage.status != "final" and stage.round == 0 and not stage.paired:
        regions["arrivals"] = PROJECTOR.arrivals(lines=view.lines)
        return Screen(PROJECTOR.checking_in(club=club, site=site, code=code), regions)
    regions["standings"] = PROJECTOR.standings(stage=stage, lines=view.lines)
    if stage.status == "final":
        regions["podium"] = PROJECTOR.podium(lines=tuple(li for li in view.lines if li.rank <= 3))
        return Screen(PROJECTOR.final(club=club), regions)
    tables = view.proposal or view.tables
    regions["boards"] = PROJECTOR.boards(stage=stage, tables=tables, byes=view.byes)
    return Screen(PROJECTOR.playing(club=club, site=site, code=code), regions)


def console(view: NightView, viewer: Viewer) -> Screen:
    stage, base, code = NightStage.of(view), viewer.site.base, view.night.code
    claims = tuple(
        ClaimRow(number, member, view.names[member], member in view.line_of, member in view.removed)
        for _, member, number in view.claims
    )
    at_boards = {member for table in view.live for member in table.board.players}
    players = tuple(
        PlayerRow(line.member, line.name, line.attendance, line.member in at_boards)
        for line in sorted(view.lines, key=lambda line: line.name.casefold())
    )
    present = tuple(player for player in players if player.attendance == "in")
    entered = view.devices.get(viewer.device_hash) in view.line_of
    game, tables = _game_for(view, viewer, only_if_awaited=False), view.proposal or view.tables
    regions = {
        "progress": PHONE.progress(stage=stage),
        "next": CONSOLE.next_step(base=base, stage=_coarse(stage), present=min(len(present), 2)),
        "you": CONSOLE.you(base=base, code=code, status=stage.status, entered=entered, game=game),
        "claims": CONSOLE.claims(base=base, claims=claims),
        "boards": CONSOLE.boards(base=base, stage=stage, tables=tables, byes=view.byes),
        "swap": CONSOLE.swap(base=base, stage=_coarse(stage), present=present),
        "players": CONSOLE.players(base=base, stage=_coarse(stage), players=players),
    }
    layout = CONSOLE.night(club=viewer.club_name, base=base, night_id=stage.id, code=code)
    return Screen(layout, regions, go=_game_for(view, viewer, only_if_awaited=True))


def summons(view: NightView, viewer: Viewer) -> Screen:
    """For every other page: it shows nothing, and calls a player to their game."""
    return Screen(PHONE.nothing(), {}, go=_game_for(view, viewer, only_if_awaited=True))


SCREENS = {each.__name__: each for each in (phone, projector, console, summons)}
