"""The winning chance after each move: the model's, averaged over all that they may hold."""

from collections.abc import Mapping, Sequence
from operator import mul

from balance.engine.duel.bots.model import ORDERS, Model, level, their_levels
from balance.engine.duel.bots.position import Position, outcomes_for
from balance.engine.duel.bots.splits import my_cuts, sizes
from balance.engine.duel.secrets import SECRETS

Belief = Mapping[int, float]
"""How likely each opposing secret is, by its place. Only the ratios count."""


class Search:
    """Values the moves of one position, taking every candidate as equally likely."""

    def __init__(self, position: Position, model: Model) -> None:
        self._secret, left, self._worlds = position
        self._model = model
        self._my_set = SECRETS.index(self._secret) // ORDERS
        self._tables = [
            (place, their_levels(untried), model.their_hand(place // ORDERS))
            for place, _, untried in self._worlds
        ]
        self._parts = sizes(left, my_cuts(self._secret))
        self.useful = [q for q, parts in enumerate(self._parts) if max(parts) < left.bit_count()]
        """The questions whose answer I do not know."""

    def ask(self, question: int) -> float:
        answers, fitting = outcomes_for(self._secret, question)
        rows, my_hands = zip(*map(self._factors, self._counts(question, answers)), strict=True)
        exposures = self._exposures(question, fitting)
        chances = [
            1 / (1 + rows[answer][theirs] * my_hands[answer] * their_hand[theirs])
            for (at, levels, their_hand), exposure in zip(self._tables, exposures, strict=True)
            for answer in [answers[at]]
            for theirs in [levels[exposure]]
        ]
        return self._mean(chances)

    def guesses(self) -> dict[int, float]:
        """For each candidate, by its place. The best is the one whose holder I could least beat."""
        count = len(self._worlds)
        missed = self._without_asking(count - 1)
        total = sum(missed.values())
        return {at: (1 + (total - chance)) / count for at, chance in missed.items()}

    def wait(self) -> float:
        """After a turn that teaches nobody anything."""
        count = len(self._worlds)
        return sum(self._without_asking(count).values()) / count

    def _counts(self, question: int, answers: bytes) -> Sequence[float]:
        """Mine, after each answer."""
        return self._parts[question]

    def _exposures(self, question: int | None, fitting: Sequence[int] = ()) -> list[int]:
        """Their count in each world, after that question or none."""
        if question is None:
            return [exposed.bit_count() for _, exposed, _ in self._worlds]
        return [(exposed & fitting[at]).bit_count() for at, exposed, _ in self._worlds]

    def _mean(self, chances: list[float]) -> float:
        return sum(chances) / len(chances)

    def _without_asking(self, count: float) -> dict[int, float]:
        (row, my_hand), exposures = self._factors(count), self._exposures(None)
        return {
            at: 1 / (1 + row[theirs] * my_hand * their_hand[theirs])
            for (at, levels, their_hand), exposure in zip(self._tables, exposures, strict=True)
            for theirs in [levels[exposure]]
        }

    def _factors(self, count: float) -> tuple[list[float], float]:
        mine = level(count or 1)
        return self._model.counts(mine), self._model.my_hand(self._my_set, mine)


class WeightedSearch(Search):
    """The same under a belief. An uneven set counts as the even one that is as hard to guess."""

    def __init__(self, position: Position, model: Model, belief: Belief) -> None:
        super().__init__(position, model)
        total = sum([belief[world.place] for world in self._worlds])
        self._shares = {world.place: belief[world.place] / total for world in self._worlds}

    def guess(self) -> tuple[float, dict[int, float]]:
        """The winning chance after the best guess, and what naming each candidate adds to it."""
        rest = sorted(self._shares.values())[:-1]
        missed = self._without_asking(_even_count(sum(rest), sum(map(mul, rest, rest))))
        gains = {at: share * (1 - missed[at]) for at, share in self._shares.items()}
        return self._mean(list(missed.values())) + max(gains.values()), gains

    def _counts(self, question: int, answers: bytes) -> Sequence[float]:
        sums, squares = [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]
        for at, share in self._shares.items():
            sums[answers[at]] += share
            squares[answers[at]] += share * share
        return list(map(_even_count, sums, squares))

    def _mean(self, chances: list[float]) -> float:
        mean: float = sum(map(mul, chances, self._shares.values()))
        return mean


def _even_count(total: float, squares: float) -> float:
    return total * total / squares if squares else 1
