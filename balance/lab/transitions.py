"""What one turn does to d, the number of distinct values on the piles."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from balance.engine.coop.cards import MODULUS
from balance.lab.enumeration import Deals, Integers, count_pile_states, value_set
from balance.lab.scoring import DEAREST_DISCARD, without_a_sum
from balance.lab.setting import Setting


@dataclass(frozen=True)
class Transition:
    """The chances of a fresh hand's best move, from the most preferred to the least."""

    down: float
    stay: float
    discard1: float
    discard2: float
    discard_values: dict[int, float]
    """The chance of each total discarded, by one card or two."""

    def by_move(self) -> dict[str, float]:
        return {
            "down": self.down,
            "stay": self.stay,
            "discard1": self.discard1,
            "discard2": self.discard2,
        }


Transitions = dict[int, Transition]


@cache
def transition_table(setting: Setting) -> Transitions:
    """By d, highest first. Every pile state with that d weighs the same."""
    deals = Deals(setting)
    return {
        distinct: _transition(deals, distinct, states)
        for distinct, states in sorted(count_pile_states(setting).items(), reverse=True)
        if distinct > 1
    }


def _transition(deals: Deals, distinct: int, state_count: int) -> Transition:
    down, by_discards, by_value = 0.0, np.zeros(3), np.zeros(DEAREST_DISCARD + 1)
    for showing, states in deals.pile_states(distinct):
        to_shown, to_new = _sums(deals.hands, showing)
        alone, repeated = value_set(states == 1)[:, None], value_set(states > 1)[:, None]
        # Covering a value's only pile takes one from d, and a top card that no pile shows adds one.
        lowers = (alone & to_shown) != 0
        keeps = ((alone & to_new | repeated & to_shown) != 0) & ~lowers
        chances = deals.hand_chances(states)
        down += np.einsum("sh,sh->", chances, lowers)
        by_discards[0] += np.einsum("sh,sh->", chances, keeps)
        no_good_sum = np.einsum("sh,sh->h", chances, ~(lowers | keeps))
        _, discards, value = without_a_sum(deals.hands, showing)
        by_discards += np.bincount(discards, no_good_sum, len(by_discards))
        by_value += np.bincount(value, no_good_sum, len(by_value))
    stay, discard1, discard2 = (by_discards / state_count).tolist()
    values = {value: p for value, p in enumerate((by_value / state_count).tolist()) if value and p}
    return Transition(float(down / state_count), stay, discard1, discard2, values)


def _sums(hands: Integers, showing: int) -> tuple[Integers, Integers]:
    """Sets of values: those each hand can cover with a card that a pile shows, and a new one."""
    to_shown, to_new = np.zeros_like(hands[0]), np.zeros_like(hands[0])
    for (one, one_shown), (other, other_shown) in combinations(
        [(card, showing >> card & 1) for card in hands], 2
    ):
        total = 1 << (one + other)
        covered = total | total >> MODULUS
        to_shown |= covered * (one_shown | other_shown)
        to_new |= covered * (1 - (one_shown & other_shown))
    return to_shown, to_new
