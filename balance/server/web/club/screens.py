"""A night's live screens: a player's phone, the projector and the organiser's console."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from balance.engine.messages import gettext
from balance.server.club.night_view import NightView
from balance.server.club.rules.results import Mark
from balance.server.web.club.rows import ClaimRow, NightStage, PlayerRow, in_readers_alphabet
from balance.server.web.http.addresses import Reach
from balance.server.web.http.context import context_of
from balance.server.web.http.identity import player_of
from balance.server.web.http.site import Site
from balance.server.web.render.painter import Screen
from balance.server.web.render.parts import Macros, Part

# Many pages show the same regions, and each page's socket draws them again once it has loaded.
CONSOLE = Macros("club/console_night.html", cache_all=True)
FEATURED = Macros("club/featured.html", cache_all=True)
PHONE = Macros("club/phone.html", cache_all=True)
PROJECTOR = Macros("club/projector.html", cache_all=True)
WORDS = Macros("club/words.html", cache_all=True)

LINES_ON_A_PHONE = 32
GAMES_ON_A_PHONE = 16
WHOLE_BRACKET = 16
"""Until so few are left, a phone shows its own match, and the projector one stage."""
FEW_PLAYERS = 12
"""Up to so many, the projector puts its lists one above the other."""


class Viewer(NamedTuple):
    club_name: str
    members_only: bool
    player_id: str
    site: Site
    reach: Reach

    @staticmethod
    def of(connection: HTTPConnection) -> "Viewer":
        context = context_of(connection)
        header, site = context.club.cache.header, context.site(connection)
        reach = context.addresses.reach(site)
        player_id = player_of(connection).id
        return Viewer(header.name or "", header.members_only, player_id, site, reach)


def shows_names(view: NightView | None, kind: str) -> bool:
    """Tells whether this kind of screen names players to someone who is no member.

    Until the night is over, their phone only offers check-in.
    """
    return kind == "projector" or (kind == "phone" and bool(view and view.night.status == "final"))


def _coarse(stage: NightStage) -> NightStage:
    """Caps `games_left` at 1, for a region that need not change with every result."""
    return stage._replace(games_left=min(stage.games_left, 1))


def _game_for(view: NightView, viewer: Viewer, *, only_if_awaited: bool) -> str | None:
    member = view.member_of.get(viewer.player_id)
    table = view.table_of.get(member) if member else None
    if not (member and table and table.progress) or table.progress.status == "over":
        return None
    if only_if_awaited and table.progress.ready[table.board.players.index(member)]:
        return None
    return f"{viewer.site.base}/r/{table.board.room_code}"


def _is_on_call(view: NightView, viewer: Viewer) -> bool:
    """Tells whether this player is in a game, or may be called to one."""
    line = view.line_of.get(view.member_of.get(viewer.player_id, 0))
    if line is None or view.night.status == "final":
        return False
    is_out = line.run.place is not None if line.run else bool(view.night.seeds)
    is_due = line.attendance == "in" and not (is_out or view.night.entries[line.member].no_phone)
    return is_due or _game_for(view, viewer, only_if_awaited=False) is not None


def phone(view: NightView, viewer: Viewer) -> Screen:
    stage, club = NightStage.of(view), viewer.club_name
    member = view.member_of.get(viewer.player_id)
    base, path = viewer.site.base, f"/n/{view.night.code}"
    here = base + path
    line = view.line_of.get(member) if member else None
    claim = next((each for each in view.claims if each.player_id == viewer.player_id), None)
    regions = {"progress": WORDS.progress(stage=stage)}
    if claim and not claim.refused and stage.status != "final":
        return Screen(PHONE.claiming(club=club, here=here, number=claim.number), regions)
    if line is None and stage.check_in_closed and stage.status != "final":
        return Screen(PHONE.closed(club=club, base=base, path=path), regions)
    if (line is None or (claim and line.attendance != "in")) and stage.status != "final":
        layout = PHONE.checking_in(
            club=club,
            base=base,
            path=path,
            known_as=view.names[member] if member else None,
            members_only=viewer.members_only,
            trusting=view.night.trusting,
            refused=claim is not None,
        )
        return Screen(layout, regions)
    table = view.table_of.get(line.member) if line else None
    mine, bye = table and table._replace(progress=None), view.bye_of.get(member or 0)
    level = line is not None and line.place in view.shared_ranks
    attendance, leaders = line.attendance if line else None, view.lines[:LINES_ON_A_PHONE]
    no_phone = line is not None and view.night.entries[line.member].no_phone
    matches = view.matches_to_come
    if matches and matches[0].match.stage.size > WHOLE_BRACKET:
        matches = tuple(each for each in matches if member in each.match.players)
    on_call = _is_on_call(view, viewer)
    regions |= {
        "corrections": PHONE.corrections(corrections=view.corrections_for(member)),
        "may-lock": WORDS.may_lock() if on_call else PHONE.nothing(),
        "you": PHONE.you(
            base=base,
            here=here,
            stage=_coarse(stage),
            line=line,
            table=mine,
            bye=bye,
            level=level,
            left_out=line in view.left_out,
        ),
        "choices": PHONE.choices(
            base=base, here=here, status=stage.status, attendance=attendance, no_phone=no_phone
        ),
        "standings": PHONE.standings(
            base=base,
            stage=stage,
            lines=leaders,
            players=view.player_count,
            corrected=view.corrected_marks,
        ),
        "knockout": PHONE.knockout(matches=matches),
        "games": PHONE.games(base=base, tables=view.pairings_in_play[:GAMES_ON_A_PHONE]),
    }
    layout = PHONE.following(club=club, member=member, base=base)
    return Screen(layout, regions, go=_game_for(view, viewer, only_if_awaited=False), awake=on_call)


def called_off(view: NightView | None, viewer: Viewer) -> Screen:
    """Makes the screen that takes a member from a night that is gone to the next one."""
    if view is None or view.night.status == "final":
        return Screen(PHONE.no_next_night(base=viewer.site.base), {})
    member = view.member_of.get(viewer.player_id)
    may_check_in = bool(member) and not (view.night.check_in_closed or member in view.line_of)
    here = f"{viewer.site.base}/n/{view.night.code}"
    layout = PHONE.next_night(here=here, may_check_in=may_check_in)
    return Screen(layout, {}, go=_game_for(view, viewer, only_if_awaited=True))


def projector(view: NightView | None, viewer: Viewer) -> Screen:
    title, areas = (
        _projector_areas(view, viewer.site)
        if view
        else (gettext("Projector"), {"waiting": PROJECTOR.waiting()})
    )
    regions = areas | {
        "progress": WORDS.progress(stage=NightStage.of(view)) if view else PHONE.nothing()
    }
    featured = view.featured if view else None
    if view and featured:
        names = view.table(featured.board).names
        regions["hands"] = FEATURED.hands(names=names, featured=featured)
        regions["weighing"] = FEATURED.weighing(names=names, game=featured.view)
    layout = PROJECTOR.hall(
        club=viewer.club_name,
        season=view.season if view else None,
        champions=view.champions if view else (),
        address=f"{viewer.site.base}/n/{view.night.code}/projector" if view else "",
        title=title,
        areas=("featured", *areas) if featured else tuple(areas),
        few=view is not None and view.player_count <= FEW_PLAYERS,
    )
    return Screen(layout, regions, deadline=featured.deadline if featured else None, awake=True)


def _projector_areas(view: NightView, site: Site) -> tuple[str, dict[str, Part]]:
    """Returns the page's title, and what it shows beside any featured game."""
    stage = NightStage.of(view)
    begun = bool(stage.round or stage.paired)
    code, closed = view.night.code, stage.check_in_closed
    door = {"door": PROJECTOR.door(site=site, code=code, late=begun, closed=closed)}
    if not begun:
        arrivals = PROJECTOR.arrivals(lines=view.lines, count=view.player_count)
        return gettext("Check in"), door | {"arrivals": arrivals}
    corrected = frozenset(member for member, _ in view.corrected_marks)
    standings = {
        "standings": PROJECTOR.standings(stage=stage, lines=view.lines, corrected=corrected)
    }
    bracket = _projector_bracket(view)
    if stage.status == "final" and not view.featured:
        podium = PROJECTOR.podium(
            lines=tuple(line for line in view.lines if line.place in (1, 2, 3))
        )
        decided = stage.knockout and stage.knockout.stage.size <= 4
        areas = {"podium": podium} | (bracket if decided else {}) | standings
        return gettext("Final standings"), areas
    tables = view.proposal or view.tables
    boards = {"boards": PROJECTOR.boards(stage=stage, tables=tables, byes=view.byes)}
    if not view.matches:
        return gettext("Projector"), boards | standings | door
    if view.night.seeds:
        return gettext("Projector"), bracket | boards
    # Until a knockout starts, the hall sees the table that it comes from, or may still join.
    areas = ({} if view.featured else bracket | boards) | (standings if stage.round else door)
    return gettext("Projector"), areas


def _projector_bracket(view: NightView) -> dict[str, Part]:
    if not (matches := view.matches_to_come):
        return {}
    size = matches[0].match.stage.size
    if size > WHOLE_BRACKET:
        if matches[0].match.best_of == 1:  # The boards then say all that it would.
            return {}
        due = tuple(
            it for it in matches if it.match.stage.size == size and len(it.match.players) > 1
        )
        return {"bracket": PROJECTOR.one_stage(matches=due or matches[:1])}
    if view.featured or (
        view.night.round and not view.night.seeds
    ):  # There is room for two stages.
        matches = tuple(each for each in matches if each.match.stage.size >= size // 2)
    return {"bracket": PROJECTOR.bracket(matches=matches)}


def console(view: NightView, viewer: Viewer) -> Screen:
    stage, base, code = NightStage.of(view), viewer.site.base, view.night.code
    if stage.status == "final":
        has_games, gone = bool(view.night.who_played), view.cut_short_by
        layout = CONSOLE.finished(
            club=viewer.club_name, base=base, stage=stage, has_games=has_games, cut_short_by=gone
        )
        return Screen(layout, {})
    claims = tuple(
        ClaimRow(number, member, view.names[member], member in view.line_of, member in view.removed)
        for _, member, number, refused in view.claims
        if not refused
    )
    at_boards = {member: table for table in view.live for member in table.board.players}
    players = tuple(
        PlayerRow(
            line.member,
            line.name,
            line.attendance,
            at_a_board=line.member in at_boards,
            in_a_room=line.member in at_boards and not at_boards[line.member].real_cards,
            late=line.marks[-1:] == (Mark.LATE,),
            no_phone=view.night.entries[line.member].no_phone,
            removed=line.member in view.removed,
        )
        for line in sorted(view.lines, key=lambda line: in_readers_alphabet(line.name))
    )
    present = tuple(player for player in players if player.attendance == "in")
    entered = view.member_of.get(viewer.player_id) in view.line_of
    game, tables = _game_for(view, viewer, only_if_awaited=False), view.proposal or view.tables
    met = view.night.meetings() if view.proposal and not stage.knockout else set()
    repeats = tuple(each.board.number for each in view.proposal if set(each.board.players) in met)
    listed = (name for member, name in view.names.items() if member not in view.removed)
    names = tuple(sorted(listed, key=in_readers_alphabet))
    waiting = tuple(it for it in view.live if it.progress and it.progress.status == "lobby")
    deadlines = [it.progress.ready_by for it in waiting if it.progress and it.progress.ready_by]
    regions = {
        "not-ready": CONSOLE.not_ready(base=base, stage=_coarse(stage), tables=waiting),
        "no-phones": CONSOLE.phones(reach=viewer.reach, at_the_top=True),
        "phones": CONSOLE.phones(reach=viewer.reach, at_the_top=False),
        "roster": CONSOLE.roster(names=names),
        "door": CONSOLE.door(base=base, stage=_coarse(stage), trusting=view.night.trusting),
        "progress": WORDS.progress(stage=stage),
        "next": CONSOLE.next_step(
            base=base,
            code=code,
            stage=_coarse(stage),
            present=min(len(present), 2),
            all_met=bool(view.night.pairing_basis and not view.proposal),
            may_cut=view.night.next_format is not view.night.format,
        ),
        "you": CONSOLE.you(base=base, code=code, entered=entered, game=game),
        "claims": CONSOLE.claims(base=base, claims=claims),
        "headcount": CONSOLE.headcount(count=len(players)),
        "players": CONSOLE.players(base=base, night_id=stage.id, players=players),
    }
    checking_in = stage.status == "check_in"
    if not checking_in:
        away = tuple(it.name for it in players if it.attendance in ("absent", "sat_out"))
        regions |= {
            "boards": CONSOLE.boards(
                base=base,
                stage=stage,
                tables=tables,
                byes=view.byes,
                repeats=repeats,
                featured=view.night.featured_board,
                left_out=view.left_out,
                away=away if stage.paired and not stage.knockout else (),
            ),
            "knockout": PHONE.knockout(matches=view.matches_to_come),
            "swap": CONSOLE.swap(
                base=base, stage=_coarse(stage), present=present, swaps=view.night.swaps
            ),
        }
    layout = CONSOLE.night(
        club=viewer.club_name, base=base, night_id=stage.id, code=code, checking_in=checking_in
    )
    go = _game_for(view, viewer, only_if_awaited=True)
    return Screen(layout, regions, go=go, deadline=min(deadlines, default=None))


def summons(view: NightView, viewer: Viewer) -> Screen:
    """Makes the screen for every other page, which shows nothing and calls a player to a game."""
    # A game's own page picks its correction by the room's code.
    corrections = {
        board.room_code: WORDS.correction(result=board.result, names=names)
        for board, names, _ in view.corrections_for(view.member_of.get(viewer.player_id))
        if board.room_code
    }
    go = _game_for(view, viewer, only_if_awaited=True)
    return Screen(PHONE.nothing(), corrections, go=go, awake=_is_on_call(view, viewer))


_OF_A_NIGHT = {"phone": phone, "console": console, "summons": summons}
FOLLOW_THE_CLUB = {"projector": projector, "called_off": called_off}
"""The screens that go on from night to night, and need none."""
KINDS = {*FOLLOW_THE_CLUB, *_OF_A_NIGHT}


def screen_of(kind: str, view: NightView | None, viewer: Viewer) -> Screen:
    """Makes the screen of that kind. With no night, every kind gets the projector's."""
    if view and kind in _OF_A_NIGHT:
        return _OF_A_NIGHT[kind](view, viewer)
    return FOLLOW_THE_CLUB.get(kind, projector)(view, viewer)
