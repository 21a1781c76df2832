"""What a match measured."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from balance.arena.duel.match import DuelMatch, DuelPlayed
from balance.arena.measures import Proportion, milliseconds
from balance.engine.duel.secrets import DIGIT_SETS


@dataclass(frozen=True)
class BotRecord:
    name: str
    won: Proportion
    mean_ms: float | None
    p95_ms: float | None


@dataclass(frozen=True)
class DuelSummary:
    games: int
    seed: int
    secrets: str
    head_start: int | None
    """The place in `players` of the one who had it."""
    players: list[BotRecord]
    draws: int
    mean_turns: float
    first_player: Proportion
    sets: dict[str, Proportion]
    """For each set of digits, best first: its holder's games against any other set."""


def summarise(match: DuelMatch, games: Sequence[DuelPlayed]) -> DuelSummary:
    held: dict[tuple[int, ...], list[bool]] = {digits: [] for digits in DIGIT_SETS}
    for game in games:
        sets = [tuple(sorted(secret)) for secret in game.secrets]
        if sets[0] != sets[1]:
            for seat, digits in enumerate(sets):
                held[digits].append(game.winner == seat)
    rates = {" ".join(map(str, digits)): Proportion.of(won) for digits, won in held.items()}
    return DuelSummary(
        games=len(games),
        seed=match.seed,
        secrets="chosen" if match.chosen_secrets else "random",
        head_start=0 if match.head_start else None,
        players=[_record(name, seat, games) for seat, name in enumerate(match.players)],
        draws=sum(game.winner is None for game in games),
        mean_turns=fmean(game.turns for game in games),
        first_player=Proportion.of([game.winner == game.first for game in games]),
        sets=dict(sorted(rates.items(), key=lambda entry: -(entry[1].rate or 0))),
    )


def _record(name: str, seat: int, games: Sequence[DuelPlayed]) -> BotRecord:
    won = Proportion.of([game.winner == seat for game in games])
    return BotRecord(
        name, won, *milliseconds(each for game in games for each in game.seconds[seat])
    )
