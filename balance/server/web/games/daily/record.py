"""A player's daily puzzles: today's, the streak, and the spread of their scores."""

from collections import Counter
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from balance.engine.daily.rules import PAR, TURNS
from balance.server.store.own_games import Attempt

DAY = timedelta(days=1)


class PuzzleDay(NamedTuple):
    day: str
    attempt: Attempt | None
    streak: int
    """Days solved in a row, up to this one, or to the day before while this one is open."""


class PuzzleRecord(NamedTuple):
    days: list[PuzzleDay]
    """The three that can be today. Only the browser knows which it is."""
    longest_streak: int
    spread: dict[int | None, int]
    """How many were solved in each number of turns, and for None, how many were not."""
    par: int = PAR


def record_of(attempts: Mapping[str, Attempt], now: int) -> PuzzleRecord:
    streaks: Counter[date] = Counter()
    for day in sorted(date.fromisoformat(key) for key, each in attempts.items() if each.won):
        streaks[day] = streaks[day - DAY] + 1

    def on(day: date) -> PuzzleDay:
        attempt = attempts.get(str(day))
        is_open = attempt is None or attempt.turns is None
        return PuzzleDay(str(day), attempt, streaks[day - DAY if is_open else day])

    today = datetime.fromtimestamp(now / 1000, UTC).date()
    finished = (each for each in attempts.values() if each.turns is not None)
    scores = Counter(each.turns if each.won else None for each in finished)
    fewest = min(filter(None, [*scores, PAR - 2]))
    return PuzzleRecord(
        [on(today + step * DAY) for step in (-1, 0, 1)],
        max(streaks.values(), default=0),
        {turns: scores[turns] for turns in (*range(fewest, TURNS + 1), None)},
    )
