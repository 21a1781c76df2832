"""Whole games by the real rules, with one policy in every seat."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass
from random import Random
from typing import Any

from balance.arena.measures import Proportion
from balance.arena.workers import in_order
from balance.engine.coop.bots import POLICIES
from balance.engine.coop.cards import DECK, TABLE_SIZES
from balance.engine.coop.rules import Coop, Options
from balance.errors import CannotRun
from balance.lab.endings import Endings
from balance.lab.errors import check_range

MOST_GAMES = 1_000_000


@dataclass(frozen=True)
class Simulation:
    policy: str
    players: int
    games: int
    seed: int

    def __post_init__(self) -> None:
        if self.policy not in POLICIES:
            raise CannotRun(
                f"There is no policy called {self.policy!r}. Try: {', '.join(POLICIES)}."
            )
        check_range("--players", self.players, TABLE_SIZES[0], TABLE_SIZES[-1])
        check_range("--games", self.games, 1, MOST_GAMES)

    def run(self, workers: int, advance: Callable[[int], None] = lambda games: None) -> "Played":
        games = []
        for game in in_order(self._play, range(self.games), workers):
            games.append(game)
            advance(1)
        tally = Counter(games)
        turns = range(1, max(length for _, length in tally) + 1)
        wins, losses = (
            tuple(tally[won, turn] / self.games for turn in turns) for won in (True, False)
        )
        return Played(self, Proportion.of([won for won, _ in games]), Endings(wins, losses))

    def _play(self, number: int) -> tuple[bool, int]:
        """Whether it was won, and its turns. Every policy gets the same deals."""
        rng = Random(f"{self.seed} {number}")
        shuffle, first = rng.sample(DECK, len(DECK)), rng.randrange(self.players)
        game = Coop.dealt(shuffle, first, Options(self.players))
        while (seat := game.turn) is not None:
            game = game.play(seat, POLICIES[self.policy](game.view(seat), rng))
        return bool(game.view(None).won), len(game.history)


@dataclass(frozen=True)
class Played:
    simulation: Simulation
    won: Proportion
    endings: Endings

    def to_json(self) -> dict[str, Any]:
        return {
            **asdict(self.simulation),
            "wins": self.won.wins,
            "win_interval": [self.won.low, self.won.high],
            **self.endings.to_json(),
        }
