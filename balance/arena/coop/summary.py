"""What a team's games measured."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from balance.arena.coop.match import CoopMatch, CoopPlayed
from balance.arena.measures import Proportion, milliseconds


@dataclass(frozen=True)
class CoopSummary:
    players: int
    won: Proportion
    mean_turns: float
    wins_by_value: dict[int, int]
    mean_ms: float | None
    p95_ms: float | None


def summarise(match: CoopMatch, games: Sequence[CoopPlayed]) -> CoopSummary:
    values = Counter(game.balanced_at for game in games if game.balanced_at)
    return CoopSummary(
        match.players,
        Proportion.of([game.balanced_at is not None for game in games]),
        fmean(game.turns for game in games),
        dict(sorted(values.items())),
        *milliseconds(seconds for game in games for seconds in game.seconds),
    )
