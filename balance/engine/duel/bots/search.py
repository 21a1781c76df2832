"""The winning chance after each move: the model's, averaged over all that they may hold."""

from balance.engine.duel.bots.model import ORDERS, Model, level, their_levels
from balance.engine.duel.bots.position import Position, outcomes_for
from balance.engine.duel.bots.splits import my_cuts, sizes
from balance.engine.duel.secrets import SECRETS


class Search:
    """Values the moves of one position."""

    def __init__(self, position: Position, model: Model) -> None:
        self._secret, left, worlds = position
        self._model = model
        self._my_set = SECRETS.index(self._secret) // ORDERS
        self._worlds = [
            (place, exposed, their_levels(untried), model.their_hand(place // ORDERS))
            for place, exposed, untried in worlds
        ]
        self._parts = sizes(left, my_cuts(self._secret))
        self.useful = [q for q, parts in enumerate(self._parts) if max(parts) < len(worlds)]
        """The questions whose answer I do not know."""

    def ask(self, question: int) -> float:
        answers, fitting = outcomes_for(self._secret, question)
        rows, my_hands = zip(*map(self._factors, self._parts[question]), strict=True)
        chances = [
            1 / (1 + rows[answer][theirs] * my_hands[answer] * their_hand[theirs])
            for at, exposed, levels, their_hand in self._worlds
            for answer in [answers[at]]
            for theirs in [levels[(exposed & fitting[at]).bit_count()]]
        ]
        return sum(chances) / len(chances)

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

    def _without_asking(self, count: int) -> dict[int, float]:
        row, my_hand = self._factors(count)
        return {
            at: 1 / (1 + row[theirs] * my_hand * their_hand[theirs])
            for at, exposed, levels, their_hand in self._worlds
            for theirs in [levels[exposed.bit_count()]]
        }

    def _factors(self, count: int) -> tuple[list[float], float]:
        mine = level(count or 1)
        return self._model.counts(mine), self._model.my_hand(self._my_set, mine)
