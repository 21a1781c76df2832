"""The parts of a night's live screens. Their only blanks are regions, so a shape holds the rest."""

from typing import NamedTuple, Protocol

from balance.server.club.night_view import BoardView, NightView, StandingsRow
from balance.server.club.rules.night import Attendance, MemberId
from balance.server.web.http.addresses import Reach
from balance.server.web.http.site import Site
from balance.server.web.render.stencils import Part, Text, stencils

Rows = tuple[StandingsRow, ...]
Boards = tuple[BoardView, ...]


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
        refused_as: str | None,
    ) -> Part: ...
    def claiming(self, t: Text = ..., *, club: str, here: str, name: str, number: int) -> Part: ...
    def following(self, t: Text = ..., *, club: str, member: MemberId | None) -> Part: ...
    def you(
        self,
        *,
        stage: NightStage,
        line: StandingsRow | None,
        table: BoardView | None,
        bye: bool,
        level: bool,
    ) -> Part: ...
    def choices(
        self, *, base: str, here: str, status: str, attendance: str | None, no_phone: bool
    ) -> Part: ...
    def standings(self, *, base: str, stage: NightStage, lines: Rows, players: int) -> Part: ...
    def games(self, *, base: str, tables: Boards) -> Part: ...


class ProjectorShapes(Protocol):
    def checking_in(self, t: Text = ..., *, club: str, site: Site, code: str) -> Part: ...
    def playing(self, t: Text = ..., *, club: str, site: Site, code: str) -> Part: ...
    def final(self, t: Text = ..., *, club: str) -> Part: ...
    def arrivals(self, *, lines: Rows) -> Part: ...
    def boards(self, *, stage: NightStage, tables: Boards, byes: Rows) -> Part: ...
    def standings(self, *, stage: NightStage, lines: Rows) -> Part: ...
    def podium(self, *, lines: Rows) -> Part: ...


class ConsoleShapes(Protocol):
    def night(self, t: Text = ..., *, club: str, base: str, night_id: int, code: str) -> Part: ...
    def next_step(self, *, base: str, stage: NightStage, present: int) -> Part: ...
    def you(
        self, *, base: str, code: str, status: str, entered: bool, game: str | None
    ) -> Part: ...
    def claims(self, *, base: str, claims: tuple[ClaimRow, ...]) -> Part: ...
    def phones(self, *, reach: Reach) -> Part: ...
    def desk(
        self, *, base: str, stage: NightStage, trusting: bool, names: tuple[str, ...]
    ) -> Part: ...
    def boards(
        self, *, base: str, stage: NightStage, tables: Boards, byes: Rows, repeats: tuple[int, ...]
    ) -> Part: ...
    def swap(
        self, *, base: str, stage: NightStage, present: tuple[PlayerRow, ...], swaps: int
    ) -> Part: ...
    def players(self, *, base: str, stage: NightStage, players: tuple[PlayerRow, ...]) -> Part: ...


PHONE = stencils(PhoneShapes, "club", "phone", "words", holds_names=True)
PROJECTOR = stencils(ProjectorShapes, "club", "projector", holds_names=True)
CONSOLE = stencils(ConsoleShapes, "club", "console_night", holds_names=True)
