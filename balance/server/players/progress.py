"""What the panel on My games says of a player's progress, and when it may say it."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from balance.server.store import progress as stored
from balance.server.store.progress import Week

MOVES_FOR_A_BAR = 20
MOST_BARS = 6
STANDARD_ERRORS_FOR_A_TREND = 2
"""Chance alone makes so large a difference about one time in twenty."""
SMALLEST_TREND_PERCENT = 5
RECENT_MISTAKES = 20
TIMES_FOR_A_HABIT = 3

Trend = Literal["up", "down", "unclear"]


class Habit(NamedTuple):
    """The commonest kind among a player's recent costly moves."""

    reason: str
    times: int
    among: int


class Progress(NamedTuple):
    moves: int
    good: int
    bars: list[Week]
    """The latest, with the earliest first."""
    trend: Trend | None
    habit: Habit | None
    due: int
    """How many turns can be practised now."""
    later: int
    """How many were missed, and come back."""


def progress_of(connection: Connection, player_id: str, now: int) -> Progress:
    weeks = stored.weeks(connection, player_id)
    bars = bars_of(weeks)[-MOST_BARS:]
    due, later = stored.count_unsolved(connection, player_id, now)
    return Progress(
        moves=sum(week.moves for week in weeks),
        good=sum(week.good for week in weeks),
        bars=bars,
        trend=trend_of(bars),
        habit=habit_in(stored.latest_reasons(connection, player_id, RECENT_MISTAKES)),
        due=due,
        later=later,
    )


def bars_of(weeks: Sequence[Week]) -> list[Week]:
    """Joins each week that has too few moves to those after it, until they have enough."""
    bars: list[Week] = []
    for week in weeks:
        if bars and bars[-1].moves < MOVES_FOR_A_BAR:
            start, moves, good = bars[-1]
            bars[-1] = Week(start, moves + week.moves, good + week.good)
        else:
            bars.append(week)
    return [bar for bar in bars if bar.moves >= MOVES_FOR_A_BAR]


def trend_of(bars: Sequence[Week]) -> Trend | None:
    """Compares the chart's last bar with its first. It takes two."""
    if len(bars) < 2:
        return None
    first, last = bars[0], bars[-1]
    share = (first.good + last.good) / (first.moves + last.moves)
    error = 100 * sqrt(share * (1 - share) * (1 / first.moves + 1 / last.moves))
    change = last.percent - first.percent
    if abs(change) < max(STANDARD_ERRORS_FOR_A_TREND * error, SMALLEST_TREND_PERCENT):
        return "unclear"
    return "up" if change > 0 else "down"


def habit_in(reasons: Sequence[str]) -> Habit | None:
    """Finds the commonest reason, if it is common enough. A tie goes to the one listed first."""
    for reason, times in Counter(reasons).most_common(1):
        if times >= TIMES_FOR_A_HABIT:
            return Habit(reason, times, len(reasons))
    return None
