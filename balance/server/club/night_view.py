"""What members may know of a night. Live pages are made from this alone: it holds no secret."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import Connection, select

from balance.engine.duel import View
from balance.engine.game import Seat
from balance.server.club.rules.bracket import Bracket, BracketMatch, Run, Stage
from balance.server.club.rules.night import Night
from balance.server.club.rules.record import Attendance, Board, MemberId
from balance.server.club.rules.results import Mark, Result
from balance.server.club.rules.standings import TieBreak
from balance.server.club.storage.check_in import MemberClaim, first_claim_expiry, open_claims
from balance.server.club.storage.night_rows import load_night
from balance.server.club.storage.played import NEW_PLAYER, who_has_played
from balance.server.club.storage.seasons import Season, champions_of, season_of_night
from balance.server.rooms.phases import Status
from balance.server.rooms.room import Room
from balance.server.store.club_schema import members
from balance.server.store.given_names import FORMER_MEMBER


class Progress(NamedTuple):
    """What a watcher of the game could tell."""

    status: Status = "lobby"
    ready: tuple[bool, ...] = (False, False)
    turns: int = 0
    to_move: Seat | None = None
    ready_by: int | None = None
    """When whoever is not ready forfeits. None while the clocks are paused."""

    @staticmethod
    def of(room: Room) -> "Progress":
        seen = room.snapshot()
        if not isinstance(seen.view, View):
            ready = tuple(player.ready for player in seen.players)
            return Progress(seen.status, ready, ready_by=room.deadline)
        return Progress(seen.status, (True, True), len(seen.view.history), seen.view.turn)


class Featured(NamedTuple):
    """The game on the projector."""

    board: Board
    view: View | None
    """A watcher's. None before both are ready."""
    deadline: int | None
    ended_at: int | None
    """When this server saw that it was over."""


class StandingsRow(NamedTuple):
    """A row of the standings."""

    rank: int
    member: MemberId
    name: str
    points: float
    tie_break: float
    wins: int
    marks: tuple[Mark, ...]
    attendance: Attendance
    run: Run | None
    place: int | None
    """The rank as it is shown. Someone who never played has none."""


class BoardView(NamedTuple):
    board: Board
    names: tuple[str, ...]
    progress: Progress | None
    """None unless it is being played in a room."""
    real_cards: bool
    walkover: Result | None
    """What starting this proposed board would give, since a player is away."""
    chooser: MemberId | None
    """Who may say who starts on this proposed board."""


class MatchView(NamedTuple):
    match: BracketMatch
    names: tuple[str | None, ...]
    away: tuple[bool, ...]


class Correction(NamedTuple):
    """The organiser's latest change to a board's result."""

    board: Board
    names: tuple[str, ...]
    was: Result


class KnockoutRound(NamedTuple):
    stage: Stage
    game: int
    best_of: int


@dataclass(frozen=True)
class NightView:
    night: Night
    names: Mapping[MemberId, str]
    """Of every member, erased ones too."""
    removed: frozenset[MemberId]
    member_of: Mapping[str, MemberId]
    """By the id of their player."""
    claims: tuple[MemberClaim, ...]
    lines: tuple[StandingsRow, ...]
    season: Season
    have_played: frozenset[MemberId]
    """Of this night's players, those who have finished a game at any night."""
    claims_good_until: int | None
    """When the oldest claim runs out."""
    featured: Featured | None = None
    progress: Mapping[str, Progress] = field(default_factory=dict)
    """By room code."""
    champions: tuple[str, ...] = ()
    """Of the season, once it has been closed after this night."""

    @cached_property
    def for_strangers(self) -> "NightView":
        """The night as an open club shows it: only those who have played are named or listed."""
        public = self.public_players
        return replace(
            self,
            names={it: name if it in public else NEW_PLAYER for it, name in self.names.items()},
            lines=tuple(line for line in self.lines if line.member in public),
            claims=(),
        )

    @cached_property
    def public_players(self) -> frozenset[MemberId]:
        """Those who have played, or whose first game has begun."""
        begun = (it for it in self.live if it.progress and it.progress.status == "playing")
        return self.have_played.union(*(table.board.players for table in begun))

    @cached_property
    def player_count(self) -> int:
        """With any whom `lines` leaves out for strangers."""
        return len(self.night.entries) - len(self._struck_off)

    @cached_property
    def _struck_off(self) -> set[MemberId]:
        return self.night.struck_off

    def tables_of(self, round_: int) -> tuple[BoardView, ...]:
        return tuple(
            self.table(board)
            for board in self.night.boards_of(round_)
            if not (board.result and self._struck_off.issuperset(board.players))
        )

    def table(self, board: Board) -> BoardView:
        progress = None
        if board.room_code and not board.result:
            progress = self.progress.get(board.room_code, Progress())
        names = tuple(self.names[member] for member in board.players)
        walkover = chooser = None
        if board.round > self.night.round:
            walkover = self.night.walkover(board)
            chooser = None if walkover else self._choosers.get(frozenset(board.players))
        return BoardView(board, names, progress, self.night.needs_cards(board), walkover, chooser)

    @cached_property
    def _choosers(self) -> Mapping[frozenset[MemberId], MemberId]:
        return self.night.format.choosers(self.night)

    @cached_property
    def _bracket(self) -> Bracket | None:
        """From when its first round is proposed."""
        return (
            self.night.format.bracket(self.night)
            if self.night.seeds or self.night.proposal
            else None
        )

    @cached_property
    def matches(self) -> tuple[MatchView, ...]:
        away = self.night.entries.keys() - set(self.night.available)
        return tuple(
            MatchView(
                match,
                tuple(self.names.get(slot.member or 0) for slot in match.slots),
                tuple(slot.member in away for slot in match.slots),
            )
            for match in (self._bracket.matches if self._bracket else ())
            if not match.is_settled_among(self._struck_off)
        )

    @cached_property
    def matches_to_come(self) -> tuple[MatchView, ...]:
        """From the stage that is being played, or at the latest from the semi-finals."""
        size = max(4, self.knockout_round.stage.size if self.knockout_round else 0)
        return tuple(each for each in self.matches if each.match.stage.size <= size)

    @cached_property
    def left_out(self) -> tuple[StandingsRow, ...]:
        """Of the knockout that is about to start, though no seed stands above them.

        They are away, or have lost the lot among level players.
        """
        if self.night.seeds or not self.knockout_round:
            return ()
        seeded = {member for each in self.matches for member in each.match.players}
        full = len(seeded) == self.night.format.choice.cut
        lowest = max(line.rank for line in self.lines if line.member in seeded or not full)
        others = (line for line in self.lines if line.member not in seeded)
        return tuple(it for it in others if it.rank <= lowest and it.attendance != "withdrawn")

    @cached_property
    def knockout_round(self) -> KnockoutRound | None:
        """The proposed round if there is one, and otherwise the latest."""
        top = next((each.board for each in self.proposal or self.tables), None)
        for match, *_ in self.matches:
            if top and top.round > self.night.league_rounds and match.players == set(top.players):
                earlier = sum(game.round < top.round for game in match.games)
                return KnockoutRound(match.stage, earlier + 1, match.best_of)
        return None

    @cached_property
    def tables(self) -> tuple[BoardView, ...]:
        """Of the latest round."""
        return self.tables_of(self.night.round)

    @cached_property
    def proposal(self) -> tuple[BoardView, ...]:
        return self.tables_of(self.night.round + 1)

    @cached_property
    def live(self) -> tuple[BoardView, ...]:
        return tuple(table for table in self.tables if not table.board.result)

    @cached_property
    def pairings_in_play(self) -> tuple[BoardView, ...]:
        """Without their progress, so that they stay equal from move to move."""
        return tuple(table._replace(progress=None) for table in self.live if table.progress)

    @cached_property
    def table_of(self) -> Mapping[MemberId, BoardView]:
        """Each player's unfinished game, or the next one if that has been proposed."""
        tables = self.proposal or self.live
        return {member: table for table in tables for member in table.board.players}

    @cached_property
    def cut_short_by(self) -> tuple[str, ...]:
        """The names of those whose withdrawal left a finished night with games unplayed."""
        gone = [line.member for line in self.lines if line.attendance == "withdrawn"]
        night = self.night
        if night.status != "final" or night.has_games_left(()) or not night.has_games_left(gone):
            return ()
        return tuple(self.names[member] for member in gone)

    @cached_property
    def corrections(self) -> tuple[Correction, ...]:
        notes = (note for note in self.night.journal if note.kind == "corrected")
        before = {(note.round, note.board): note.old_result for note in notes}
        return tuple(
            Correction(board, self.table(board).names, was)
            for key, board in sorted(self.night.boards.items())
            if board.corrected and (was := before.get(key))
        )

    def corrections_for(self, member: MemberId | None) -> tuple[Correction, ...]:
        return tuple(each for each in self.corrections if member in each.board.players)

    @cached_property
    def corrected_marks(self) -> frozenset[tuple[MemberId, int]]:
        """By member and round. A knockout's games are not in the table, but in its bracket."""
        rounds = self.night.league_rounds
        boards = (each.board for each in self.corrections if each.board.round <= rounds)
        return frozenset((member, board.round) for board in boards for member in board.players)

    @cached_property
    def line_of(self) -> Mapping[MemberId, StandingsRow]:
        return {line.member: line for line in self.lines}

    @cached_property
    def planned_rounds(self) -> int:
        return self.night.planned_rounds

    @cached_property
    def tie_break(self) -> TieBreak | None:
        return self.night.tie_break

    @cached_property
    def shared_ranks(self) -> frozenset[int]:
        counts = Counter(line.place for line in self.lines if line.place)
        return frozenset(rank for rank, count in counts.items() if count > 1)

    @cached_property
    def bye_of(self) -> Mapping[MemberId, Mark]:
        """In the proposed round if there is one, and otherwise in the latest."""
        night = self.night
        if self.proposal:
            return dict.fromkeys(night.next_format.byes(night), night.next_format.bye)
        return {
            m: mark for (at, m), mark in night.rests.items() if at == night.round and mark.is_bye
        }

    @cached_property
    def byes(self) -> tuple[StandingsRow, ...]:
        return tuple(line for line in self.lines if line.member in self.bye_of)


def load_night_view(connection: Connection, night_id: int) -> NightView:
    night = load_night(connection, night_id)
    rows = connection.execute(select(*members.c["id", "name", "removed", "player_id"])).all()
    names = {row.id: row.name or FORMER_MEMBER for row in rows}
    lines = tuple(
        StandingsRow(
            row.rank, row.member, names[row.member], row.points, row.tie_break, row.wins,
            tuple(played.mark for played in row.rounds), night.entries[row.member].status,
            row.run if row.place else None, row.place,
        )
        for row in night.table()
    )  # fmt: skip
    member_of = {row.player_id: row.id for row in rows if row.player_id}
    removed = frozenset(row.id for row in rows if row.removed)
    claims, season = tuple(open_claims(connection)), season_of_night(connection, night_id)
    have_played = who_has_played(connection, members.c.id.in_(night.entries))
    expiry = first_claim_expiry(connection)
    champions = champions_of(connection, season) if season.last_night == night_id else ()
    return NightView(
        night,
        names,
        removed,
        member_of,
        claims,
        lines,
        season,
        have_played,
        expiry,
        champions=champions,
    )
