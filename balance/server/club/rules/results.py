"""How a round can turn out for a player, and what that is worth. The values are stored."""

from enum import StrEnum
from typing import NamedTuple

from balance.engine.messages import gettext, pgettext


class Mark(StrEnum):
    """One player's round."""

    WON = "won"
    DREW = "drew"
    LOST = "lost"
    FORFEIT_WIN = "forfeit_win"
    FORFEITED = "forfeited"
    BYE = "bye"
    FREE_ROUND = "free_round"
    """A round robin's bye. It scores nothing, since it takes the place of no game."""
    LATE = "late"
    SAT_OUT = "sat_out"
    ABSENT = "absent"
    WITHDRAWN = "withdrawn"
    PLAYING = "playing"
    NO_GAME = "no_game"
    """They were there, but the knockout had no game for them."""

    @property
    def points(self) -> float:
        return _POINTS.get(self, 0)

    @property
    def is_bye(self) -> bool:
        return self in (Mark.BYE, Mark.FREE_ROUND)

    @property
    def is_away(self) -> bool:
        return self in (Mark.LATE, Mark.SAT_OUT, Mark.ABSENT, Mark.WITHDRAWN)

    @property
    def took_part(self) -> bool:
        return not self.is_away and self not in (Mark.FORFEITED, Mark.NO_GAME)

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Mark.WON: pgettext("how a player's round went", "Won"),
    Mark.DREW: pgettext("how a player's round went", "Drew"),
    Mark.LOST: pgettext("how a player's round went", "Lost"),
    Mark.FORFEIT_WIN: pgettext("how a player's round went", "Won by forfeit"),
    Mark.FORFEITED: pgettext("how a player's round went", "Forfeited"),
    Mark.BYE: gettext("Bye"),
    Mark.FREE_ROUND: gettext("Bye"),
    Mark.LATE: pgettext("how a player's round went", "Late"),
    Mark.SAT_OUT: pgettext("how a player's round went", "Sat out"),
    Mark.ABSENT: pgettext("how a player's round went", "Absent"),
    Mark.WITHDRAWN: pgettext("how a player's round went", "Withdrawn"),
    Mark.PLAYING: pgettext("how a player's round went", "Playing"),
    Mark.NO_GAME: pgettext("how a player's round went", "No game"),
}
_POINTS = {Mark.WON: 1, Mark.FORFEIT_WIN: 1, Mark.BYE: 1, Mark.DREW: 0.5}


class Marks(NamedTuple):
    first: Mark
    second: Mark


class Result(StrEnum):
    """One board's. The first player is the one with the first turn."""

    FIRST = "first"
    DRAW = "draw"
    SECOND = "second"
    FIRST_BY_FORFEIT = "first_by_forfeit"
    SECOND_BY_FORFEIT = "second_by_forfeit"
    BOTH_FORFEITED = "both_forfeited"

    @staticmethod
    def by_forfeit(winners: tuple[int, ...]) -> "Result":
        if not winners:
            return Result.BOTH_FORFEITED
        return Result.SECOND_BY_FORFEIT if winners[0] else Result.FIRST_BY_FORFEIT

    @property
    def marks(self) -> Marks:
        return _MARKS[self]

    @property
    def winners(self) -> tuple[int, ...]:
        """The seat that won, if either did."""
        return tuple(seat for seat, mark in enumerate(self.marks) if mark.points == 1)

    @property
    def rated(self) -> bool:
        return Mark.FORFEITED not in self.marks


_MARKS = {
    Result.FIRST: Marks(Mark.WON, Mark.LOST),
    Result.DRAW: Marks(Mark.DREW, Mark.DREW),
    Result.SECOND: Marks(Mark.LOST, Mark.WON),
    Result.FIRST_BY_FORFEIT: Marks(Mark.FORFEIT_WIN, Mark.FORFEITED),
    Result.SECOND_BY_FORFEIT: Marks(Mark.FORFEITED, Mark.FORFEIT_WIN),
    Result.BOTH_FORFEITED: Marks(Mark.FORFEITED, Mark.FORFEITED),
}
