"""What everyone may know of a night. Live pages are made from this alone: it holds no secret."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import Connection, select

from balance.engine.duel import View
from balance.engine.game import Seat
from balance.server.club.rules.night import Attendance, Board, MemberId, Night
from balance.server.club.rules.results import Mark
from balance.server.club.rules.standings import standings
from balance.server.club.storage.check_in import DeviceClaim, open_claims
from balance.server.club.storage.night_rows import load_night
from balance.server.identity.names import FORMER_MEMBER
from balance.server.rooms.room import Room
from balance.server.rooms.state import Status
from balance.server.store.club_schema import members


class Progress(NamedTuple):
    """What a watcher of the game could tell."""

    status: Status = "lobby"
    ready: tuple[bool, ...] = (False, False)
    turns: int = 0
    to_move: Seat | None = None

    @staticmethod
    def of(room: Room) -> "Progress":
        seen = room.snapshot()
        if not isinstance(seen.view, View):
            return Progress(seen.status, tuple(player.ready for player in seen.players))
        return Progress(seen.status, (True, True), len(seen.view.history), seen.view.turn)


class StandingsRow(NamedTuple):
    """A row of the standings."""

    rank: int
    member: MemberId
    name: str
    points: float
    buchholz: float
    wins: int
    marks: tuple[Mark, ...]
    attendance: Attendance


class BoardView(NamedTuple):
    board: Board
    names: tuple[str, ...]
    progress: Progress | None
    """None unless it is being played in a room."""
    real_cards: bool


@dataclass(frozen=True)
class NightView:
    night: Night
    names: Mapping[MemberId, str]
    """Of every member, erased ones too."""
    removed: frozenset[MemberId]
    devices: Mapping[str, MemberId]
    claims: tuple[DeviceClaim, ...]
    lines: tuple[StandingsRow, ...]
    progress: Mapping[str, Progress] = field(default_factory=dict)
    """By room code."""

    def tables_of(self, round_: int) -> tuple[BoardView, ...]:
        return tuple(map(self.table, self.night.boards_of(round_)))

    def table(self, board: Board) -> BoardView:
        progress = None
        if board.room_code and not board.result:
            progress = self.progress.get(board.room_code, Progress())
        names = tuple(self.names[member] for member in board.players)
        return BoardView(board, names, progress, self.night.needs_cards(board))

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
    def line_of(self) -> Mapping[MemberId, StandingsRow]:
        return {line.member: line for line in self.lines}

    @cached_property
    def planned_rounds(self) -> int:
        return self.night.planned_rounds

    @cached_property
    def shared_ranks(self) -> frozenset[int]:
        return frozenset(line.rank for n, line in enumerate(self.lines, 1) if line.rank < n)

    @cached_property
    def byes(self) -> tuple[StandingsRow, ...]:
        """In the proposed round if there is one, and otherwise in the latest."""
        if self.proposal:
            present = (line for line in self.lines if line.attendance == "in")
            return tuple(line for line in present if line.member not in self.table_of)
        return tuple(line for line in self.lines if line.marks and line.marks[-1].is_bye)


def load_night_view(connection: Connection, night_id: int) -> NightView:
    night = load_night(connection, night_id)
    rows = connection.execute(select(*members.c["id", "name", "removed", "device_hash"])).all()
    names = {row.id: row.name or FORMER_MEMBER for row in rows}
    lines = tuple(
        StandingsRow(
            rank, member, names[member], points, buchholz, wins,
            tuple(played.mark for played in player_rounds), night.entries[member].status,
        )
        for rank, member, points, buchholz, wins, player_rounds in standings(night)
    )  # fmt: skip
    devices = {row.device_hash: row.id for row in rows if row.device_hash}
    removed = frozenset(row.id for row in rows if row.removed)
    return NightView(night, names, removed, devices, tuple(open_claims(connection)), lines)
