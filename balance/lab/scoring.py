"""What hands can do against piles, for many deals at once.

`hands` has a column for each deal. `showing` is the set of the piles' values, in which bit v
stands for the value v: one for all deals, or one for each.
"""

from itertools import combinations
from math import comb

import numpy as np

from balance.engine.coop.cards import CARDS_A_TURN, MODULUS, VALUES
from balance.lab.enumeration import Integers

DEAREST_DISCARD = CARDS_A_TURN * VALUES[-1]
_ABOVE_ANY_CARD = VALUES[-1] + 1


def outcomes(hand_size: int) -> dict[str, int]:
    """The quantities that `score` measures, and how many values, from 0 up, each can take."""
    return {
        "sum_pairs": comb(hand_size, 2) + 1,
        "matches": hand_size + 1,
        "discards": CARDS_A_TURN + 1,
        "discard_value": DEAREST_DISCARD + 1,
        "discard_value_legal": DEAREST_DISCARD + 1,
    }


def score(hands: Integers, showing: Integers | int) -> dict[str, Integers]:
    totals = showing | showing << MODULUS  # So that a total of 13 finds the 3.
    pairs = np.zeros_like(hands[0])
    for one, other in combinations(hands, 2):
        pairs += totals >> (one + other) & 1
    matches, discards, value = without_a_sum(hands, showing)
    forced = pairs == 0
    return {
        "sum_pairs": pairs,
        "matches": matches,
        "discards": discards * forced,
        "discard_value": np.where(discards == 1, hands.min(axis=0), value) * forced,
        "discard_value_legal": value * forced,
    }


def without_a_sum(hands: Integers, showing: Integers | int) -> tuple[Integers, Integers, Integers]:
    """Each hand's matches, the cards that it must then discard, and their lowest legal total."""
    matches = np.zeros_like(hands[0])
    lowest = second = lowest_unmatched = np.full_like(matches, _ABOVE_ANY_CARD)
    for card in hands:
        matched = showing >> card & 1
        matches += matched
        second = np.minimum(second, np.maximum(lowest, card))
        lowest = np.minimum(lowest, card)
        lowest_unmatched = np.minimum(lowest_unmatched, card + matched * _ABOVE_ANY_CARD)
    discards = CARDS_A_TURN - np.minimum(matches, CARDS_A_TURN)
    value = (discards == 1) * lowest_unmatched + (discards == 2) * (lowest + second)
    return matches, discards, value
