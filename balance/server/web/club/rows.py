"""The values that a night's live screens are drawn from, beside those of its view."""

from typing import NamedTuple

from balance.server.club.night_view import KnockoutRound, NightView
from balance.server.club.rules.formats import Format
from balance.server.club.rules.record import Attendance, MemberId
from balance.server.identity.alphabet import alphabetical
from balance.server.web.render.languages import READERS_LANGUAGE


def in_readers_alphabet(name: str) -> tuple[str, ...]:
    """Makes a name's key for sorting a list that is about to be shown."""
    return alphabetical(name, READERS_LANGUAGE.get().code)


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
