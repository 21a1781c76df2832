"""A shortcut that may explain why the article's chance of d going from 2 to 1 is too low."""

from itertools import permutations

import numpy as np

from balance.engine.coop.cards import MODULUS, VALUES
from balance.lab.enumeration import Deals, count_pile_states
from balance.lab.setting import Setting


def last_step_by_first_pair(setting: Setting) -> float:
    """That chance, if only the first pair that sums to a pile is tried, in the order dealt."""
    deals = Deals(setting)
    total = 0.0
    for odd_one, goal in permutations(VALUES, 2):
        state = np.zeros((1, len(VALUES)), np.uint8)
        state[0, VALUES.index(odd_one)], state[0, VALUES.index(goal)] = 1, setting.piles - 1
        partners = (MODULUS + odd_one - deals.hands) % MODULUS
        held = (partners[:, None] == deals.hands).sum(axis=1)
        paired = held > (partners == deals.hands)  # No card is its own partner.
        winning = paired & ((deals.hands == goal) | (partners == goal))
        # Any paired card is as likely as another to come first, and it settles the pair.
        first_wins = winning.sum(axis=0) / np.maximum(paired.sum(axis=0), 1)
        total += float((deals.hand_chances(state)[0] * first_wins).sum())
    return total / count_pile_states(setting)[2]
