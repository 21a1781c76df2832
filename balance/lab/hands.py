"""The exact distributions of what a fresh hand can do."""

from collections.abc import Iterable

import numpy as np

from balance.engine.coop.cards import VALUES
from balance.lab.enumeration import Chances, Deals, distinct_counts
from balance.lab.scoring import outcomes, score
from balance.lab.setting import Setting

Distributions = dict[str, dict[int, float]]
"""For each quantity, the chance of each value that it can take."""


def against_random_piles(setting: Setting) -> Distributions:
    """The hand and the piles' cards are dealt from one deck."""
    deals = Deals(setting)
    weighted = (
        (showing, np.einsum("s,sh->h", deals.pile_chances(states), deals.hand_chances(states)))
        for distinct in distinct_counts(setting)
        for showing, states in deals.pile_states(distinct)
    )
    return _tally(deals, weighted)


def against_the_opening(setting: Setting) -> Distributions:
    """The piles show their markers, which take nothing from the deck."""
    deals = Deals(setting)
    showing = sum(1 << value for value in set(setting.opening))
    nothing_gone = np.zeros((1, len(VALUES)), np.uint8)
    return _tally(deals, [(showing, deals.hand_chances(nothing_gone)[0])])


def _tally(deals: Deals, weighted: Iterable[tuple[int, Chances]]) -> Distributions:
    totals = {name: np.zeros(size) for name, size in outcomes(len(deals.hands)).items()}
    for showing, chances in weighted:
        for name, scores in score(deals.hands, showing).items():
            totals[name] += np.bincount(scores, chances, len(totals[name]))
    # Rounding can carry a certainty just past 1.
    return {
        name: {value: min(p, 1.0) for value, p in enumerate(total.tolist()) if p}
        for name, total in totals.items()
    }
