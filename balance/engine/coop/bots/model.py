"""The chance of winning after a move, for a team with one goal: a logistic sum of table entries."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, prod, sqrt

from balance.engine.coop.bots.prospects import Prospect
from balance.engine.coop.cards import MODULUS, Cards
from balance.engine.coop.counting import most_turns
from balance.engine.coop.view import View

Terms = list[tuple[int, float]]
"""Places among the weights, each with what its weight is multiplied by."""

_most_turns = lru_cache(maxsize=4096)(most_turns)
_sizes: list[int] = []


def _table(*shape: int) -> int:
    """Reserves a table among the weights, and returns where it starts."""
    _sizes.append(prod(shape))
    return sum(_sizes[:-1])


# "Need" is how many piles do not show the goal, and "stage" is the need, coarsely. Of the goal's
# cards, "held" are kept in this hand and "spare" is how many can still be lost. A "partner" sums
# with a goal card to a needed pile, and "ready" counts such pairs in this hand.
_STAGES = (0, 0, 1, 2, 2, 3, 3, 3, 3)
_DECK_STEP = 8
_TRENDS = _table(4)
_NEED_DECK = _table(9, 12)
_NEED_TURNS_READY = _table(9, 12, 3)
_NEED_SPARE_HELD = _table(9, 4, 4)
_STAGE_SPARE_RISK = _table(4, 4)
_STAGE_SPARE_DOUBLE = _table(4, 4)
_STAGE_HELD_PARTNERS = _table(4, 4, 4)
_STAGE_TRENDS = _table(4, 10)
_STAGE_CARD = _table(4, 10)
_GOAL_CARD = _table(10, 10)
_GOAL = _table(10)
WEIGHTS = sum(_sizes)

FIRST_GUESS = (1.0, 1.0, 1.0, 0.2) + (0.0,) * (WEIGHTS - 4)
"""Weights that play just well enough to learn from."""


def chance(terms: Terms | bool, weights: Sequence[float]) -> float:
    if isinstance(terms, bool):
        return float(terms)
    odds = 0.0
    for at, part in terms:
        odds += weights[at] * part
    return 1 / (1 + exp(-odds))


def _hand_fit(kept: Cards, needed: frozenset[int], goal: int) -> tuple[Cards, int, int, bool]:
    """The cards that are not the goal's, the partners, the matches, and whether two make a sum."""
    rest = tuple([card for card in kept if card != goal])
    partners = len([card for card in set(rest) if (card + goal) % MODULUS in needed])
    partners += len(kept) - len(rest) > 1 and 2 * goal % MODULUS in needed
    matches = len([card for card in rest if card in needed])
    totals = [(rest[at - 1] + card) % MODULUS for at, card in enumerate(rest)]
    return rest, partners, matches, len(rest) > 1 and not needed.isdisjoint(totals)


class Outlook:
    """What a seat has counted, for judging its moves."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._seat = view.seat or 0
        self._unseen = view.unseen()
        self._hidden = sum(self._unseen.values()) or 1

    def terms(self, prospect: Prospect, goal: int) -> Terms | bool:
        """What the chance depends on, or whether the goal is met when the count settles that."""
        _, kept, piles, burned, drawn = prospect
        view, unseen, hidden = self._view, self._unseen, self._hidden
        need, held = len(piles) - piles.count(goal), kept.count(goal)
        if not need:
            return True
        spare = unseen[goal] + held - need
        deck, sizes = view.deck - burned - drawn, list(view.hand_sizes)
        sizes[self._seat] = len(kept) + drawn
        turns = _most_turns(deck, tuple(sizes), (self._seat + 1) % len(sizes))
        if spare < 0 or turns < need:
            return False

        needed = frozenset(piles) - {goal}
        rest, partners, matches, summing = _hand_fit(kept, needed, goal)
        partners_to_come = matches_to_come = 0
        for pile in needed:
            matches_to_come += unseen[pile]
            if (partner := (pile - goal) % MODULUS) != goal:
                partners_to_come += unseen[partner]
        stage, ready = _STAGES[need], min(held, partners)
        step, past = deck // _DECK_STEP, deck % _DECK_STEP / _DECK_STEP
        risk = (
            burned * unseen[goal] / hidden
        )  # Goal cards that the discard may be expected to take.
        trends = _STAGE_TRENDS + stage * 10
        # The factors bring each term to a like size, so that one learning rate suits them all.
        terms: Terms = [
            (_TRENDS, 1 - 0.7 * need),
            (_TRENDS + 1, 0.06 * deck),
            (_TRENDS + 2, 0.5 * (spare - risk)),
            (_TRENDS + 3, ready),
            (_NEED_DECK + need * 12 + step, 1 - past),
            (_NEED_DECK + need * 12 + step + 1, past),
            (_NEED_SPARE_HELD + (need * 4 + spare) * 4 + held, 1.0),
            (_STAGE_SPARE_RISK + stage * 4 + spare, risk),
            (_STAGE_HELD_PARTNERS + (stage * 4 + held) * 4 + partners, 1.0),
            (_GOAL + goal, 1.0),
            (trends, 0.3 * len(needed)),
            (trends + 1, 0.05 * sum(rest)),
            (trends + 2, 0.3 * matches),
            (trends + 3, 0.3 * summing),
            (trends + 4, 0.5 * held),
            (trends + 5, 0.5 * (partners > 0)),
            (trends + 6, ready > 0),
            (trends + 7, 3 * partners_to_come / hidden),
            (trends + 8, 3 * matches_to_come / hidden),
            (trends + 9, 0.5 * sqrt(deck + 5 * len(sizes)) - 3),
        ]
        if deck < _DECK_STEP:
            terms.append((_NEED_TURNS_READY + (need * 12 + min(turns, 11)) * 3 + min(ready, 2), 1))
        if doubles := piles.count(2 * goal % MODULUS):  # Each would take two goal cards.
            terms.append((_STAGE_SPARE_DOUBLE + stage * 4 + spare, doubles / need))
        for card in rest:
            terms += (_GOAL_CARD + goal * 10 + card, 0.5), (_STAGE_CARD + stage * 10 + card, 0.5)
        return terms
