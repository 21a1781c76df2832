"""Features of the next two turns, for one pair of hands with the opponent to move."""

from math import log2
from operator import getitem, sub

from balance.engine.duel.bots.position import outcomes_for
from balance.engine.duel.bots.splits import (
    DISTINCT,
    entropies,
    most_even,
    my_cuts,
    sizes,
    their_cuts,
)
from balance.engine.duel.secrets import SECRETS, Secret

FEATURES = 9

_LOG = [0.0] + [log2(count) for count in range(1, len(SECRETS) + 1)]


class Outlook:
    """Serves one decision, whose lines share most of their sets."""

    def __init__(self, secret: Secret) -> None:
        self._cuts = my_cuts(secret)
        self._answers = [outcomes_for(secret, question)[0] for question in range(len(DISTINCT))]
        self._answers_against: dict[int, list[int]] = {}
        self._mine: dict[int, tuple[list[tuple[int, int, int]], list[float], float, float]] = {}
        self._theirs: dict[tuple[int, int], tuple[list[int], list[float], list[int]]] = {}

    def features(self, left: int, place: int, exposed: int) -> tuple[float, ...]:
        """When I have `left`, and they hold the secret at `place` and have `exposed`."""
        if (answers := self._answers_against.get(place)) is None:
            answers = self._answers_against[place] = [row[place] for row in self._answers]
        if (mine := self._mine.get(left)) is None:
            taught = entropies(parts := sizes(left, self._cuts))
            mine = self._mine[left] = parts, taught, max(taught), sum(taught)
        if (theirs := self._theirs.get((place, exposed))) is None:
            taught = entropies(parts := sizes(exposed, their_cuts(place)))
            theirs = list(map(getitem, parts, answers)), taught, most_even(taught)
            self._theirs[place, exposed] = theirs
        my_parts, i_learn, my_best, my_total = mine
        they_keep, they_learn, replies = theirs
        my_bits, their_bits = _LOG[left.bit_count()], _LOG[exposed.bit_count()]

        my_log = their_log = i_hit = they_hit = 0.0
        for reply in replies:
            my_count, their_count = my_parts[reply][answers[reply]], they_keep[reply]
            my_log += _LOG[my_count]
            their_log += _LOG[their_count]
            i_hit += 1 / my_count
            they_hit += 1 / their_count
        ties = len(replies)
        my_trade = max([bits + _LOG[kept] for bits, kept in zip(i_learn, they_keep, strict=True)])
        # The constants roughly centre each feature, so that learning converges sooner.
        return (
            # After their most even question: what each of us has learned, and our odds of a hit.
            my_bits - my_log / ties - 0.8,
            their_bits - their_log / ties - 1.3,
            3 * (i_hit / ties - 1.7 / left.bit_count()),
            3 * (they_hit / ties - 2.4 / exposed.bit_count()),
            # How well each hand can split its candidates.
            my_best - 1.3,
            they_learn[replies[0]] - 1.3,
            3 * (my_total - sum(they_learn)) / len(DISTINCT),
            # The best trade of bits learned for bits given away, for each of us.
            my_trade - their_bits - 0.8,
            max(map(sub, they_learn, i_learn)) - 0.8,
        )
