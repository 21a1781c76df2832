"""The parts of a night's live screens. Their only blanks are regions, so a shape holds the rest."""

from typing import NamedTuple, Protocol

from balance.server.club.night_view import (
    BoardView,
    Featured,
    KnockoutRound,
    MatchView,
    NightView,
    StandingsRow,
)
from balance.server.club.rules.formats import Format
from balance.server.club.rules.record import Attendance, MemberId
from balance.server.club.rules.results import Mark
from balance.server.club.storage.seasons import Season
from balance.server.web.http.addresses import Reach
from balance.server.web.http.site import Site
from balance.server.web.render.stencils import Part, Text, stencils

Rows = tuple[StandingsRow, ...]
Boards = tuple[BoardView, ...]
Matches = tuple[MatchView, ...]


class NightStage(NamedTuple):
    """How far a night has got."""

    id: int
    status: str
    format: Format
    round: int
    rounds: int
    paused: bool
    games_left: int
    paired: bool
    knockout: KnockoutRound | None
    """The proposed round if there is one, and otherwise the latest."""
    check_in_closed: bool
    tie_break: str | None

    @staticmethod
    def of(view: NightView) -> "NightStage":
        night = view.night
        return NightStage(
            night.id, night.status, night.format, night.round, view.planned_rounds, night.paused,
            len(view.live), bool(view.proposal), view.knockout_round, night.check_in_closed,
            view.tie_break,
        )  # fmt: skip


class ClaimRow(NamedTuple):
    number: int
    member: MemberId
    name: str
    entered: bool
    removed: bool


class PlayerRow(NamedTuple):
    member: MemberId
    name: str
    attendance: Attendance
    at_a_board: bool
    in_a_room: bool
    late: bool
    no_phone: bool
    removed: bool


class PhoneShapes(Protocol):
    def nothing(self) -> Part: ...
    def progress(self, *, stage: NightStage) -> Part: ...
    def checking_in(
        self,
        t: Text = ...,
        *,
        club: str,
        here: str,
        known_as: str | None,
        members_only: bool,
        trusting: bool,
        refused: bool,
    ) -> Part: ...
    def closed(self, t: Text = ..., *, club: str) -> Part: ...
    def claiming(self, t: Text = ..., *, club: str, here: str, number: int) -> Part: ...
    def following(self, t: Text = ..., *, club: str, member: MemberId | None) -> Part: ...
    def you(
        self,
        *,
        base: str,
        here: str,
        stage: NightStage,
        line: StandingsRow | None,
        table: BoardView | None,
        bye: Mark | None,
        level: bool,
        left_out: bool,
    ) -> Part: ...
    def choices(
        self, *, base: str, here: str, status: str, attendance: str | None, no_phone: bool
    ) -> Part: ...
    def standings(self, *, base: str, stage: NightStage, lines: Rows, players: int) -> Part: ...
    def games(self, *, base: str, tables: Boards) -> Part: ...
    def knockout(self, *, matches: Matches) -> Part: ...


class ProjectorShapes(Protocol):
    def hall(
        self,
        t: Text = ...,
        *,
        club: str,
        season: Season | None,
        address: str,
        title: str,
        areas: tuple[str, ...],
        few: bool,
    ) -> Part: ...
    def waiting(self) -> Part: ...
    def door(self, *, site: Site, code: str, late: bool, closed: bool) -> Part: ...
    def arrivals(self, *, lines: Rows, count: int) -> Part: ...
    def boards(self, *, stage: NightStage, tables: Boards, byes: Rows) -> Part: ...
    def standings(self, *, stage: NightStage, lines: Rows) -> Part: ...
    def bracket(self, *, matches: Matches) -> Part: ...
    def one_stage(self, *, matches: Matches) -> Part: ...
    def podium(self, *, lines: Rows) -> Part: ...
    def hands(self, *, names: tuple[str, ...], featured: Featured) -> Part: ...
    def weighing(self, *, names: tuple[str, ...], featured: Featured) -> Part: ...


class ConsoleShapes(Protocol):
    def night(self, t: Text = ..., *, club: str, base: str, night_id: int, code: str) -> Part: ...
    def next_step(
        self, *, base: str, stage: NightStage, present: int, all_met: bool, may_cut: bool
    ) -> Part: ...
    def you(
        self, *, base: str, code: str, status: str, entered: bool, game: str | None
    ) -> Part: ...
    def claims(self, *, base: str, claims: tuple[ClaimRow, ...]) -> Part: ...
    def phones(self, *, reach: Reach) -> Part: ...
    def desk(
        self, *, base: str, stage: NightStage, trusting: bool, names: tuple[str, ...]
    ) -> Part: ...
    def door(self, *, base: str, stage: NightStage) -> Part: ...
    def boards(
        self,
        *,
        base: str,
        stage: NightStage,
        tables: Boards,
        byes: Rows,
        repeats: tuple[int, ...],
        featured: int | None,
        left_out: Rows,
    ) -> Part: ...
    def swap(
        self, *, base: str, stage: NightStage, present: tuple[PlayerRow, ...], swaps: int
    ) -> Part: ...
    def players(self, *, base: str, stage: NightStage, players: tuple[PlayerRow, ...]) -> Part: ...


PHONE = stencils(PhoneShapes, "club", "phone", "words", holds_names=True)
PROJECTOR = stencils(ProjectorShapes, "club", "projector", "featured", holds_names=True)
CONSOLE = stencils(ConsoleShapes, "club", "console_night", holds_names=True)
