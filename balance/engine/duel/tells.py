"""For a review: what the choice of a question suggested, and what Master made of the choices."""

from collections import Counter
from typing import NamedTuple

from balance.engine.duel.actions import Ask
from balance.engine.duel.bots.position import Range
from balance.engine.duel.bots.reading import STYLES, softmax
from balance.engine.duel.bots.search import Belief
from balance.engine.duel.bots.splits import INDEX, entropies, my_cuts, sizes
from balance.engine.duel.moves import Asked
from balance.engine.duel.secrets import CARDS, SECRETS, WEIGHT, Secret, SecretSet
from balance.engine.game import Seat

LIKELY = 0.6
"""A tell names weights that together become at least this likely."""
GAIN = 0.15
"""And by this much more than they were on the answers alone."""


class Tell(NamedTuple):
    """The least and the most that the asker's pan seemed to weigh, and what it did."""

    least: int
    most: int
    real: int

    @property
    def right(self) -> bool:
        return self.least <= self.real <= self.most


class Believed(NamedTuple):
    """Master's belief about one seat's cards."""

    seat: Seat
    digits: tuple[tuple[float, ...], ...]
    """For each card, the chance of each digit."""
    one_in: int
    """The odds that it gave the real secret."""


def tell_in(move: Asked, secret: Secret, asker: Range, possible: SecretSet) -> Tell | None:
    """As read before the answer, by an opponent who takes the asker to want to learn most."""
    question, weights = INDEX[Ask(move.mine, move.theirs)], WEIGHT[move.mine]
    before = Counter(map(weights.__getitem__, possible))
    fits = dict.fromkeys(sorted(before), 0.0)
    for place in possible.places():
        learned = entropies(sizes(asker.left[place], my_cuts(SECRETS[place])))
        chances = softmax([STYLES["greedy"].learns * bits for bits in learned])
        fits[weights[SECRETS[place]]] += chances[question]
    total, gains = sum(fits.values()), {}
    for least in fits:
        after = earlier = 0.0
        for most in (weight for weight in fits if weight >= least):
            after, earlier = after + fits[most] / total, earlier + before[most] / len(possible)
            if after >= LIKELY and after - earlier >= GAIN:
                gains[Tell(least, most, weights[secret])] = after - earlier
    return max(gains, key=gains.__getitem__, default=None)


def believed(seat: Seat, belief: Belief, secret: Secret) -> Believed:
    total, digits = sum(belief.values()), [[0.0] * 10 for _ in CARDS]
    for place, weight in belief.items():
        for card, digit in zip(digits, SECRETS[place], strict=True):
            card[digit] += weight / total
    return Believed(seat, tuple(map(tuple, digits)), round(total / belief[SECRETS.index(secret)]))
