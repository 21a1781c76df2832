"""The chance of winning after a move, for a team with one goal: a logistic sum of table entries."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, prod

from balance.engine.coop.bots.prospects import Prospect
from balance.engine.coop.cards import MODULUS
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


# "Need" is how many piles do not show the goal, "spare" how many goal cards can still be lost, and
# a "partner" is a card that sums with a goal card to such a pile. "Stage" is the need, coarsely.
_STAGES = (0, 0, 1, 2, 2, 3, 3, 3, 3)
_DECK_STEP = 8
_TRENDS = _table(4)
_NEED_DECK = _table(9, 12)
_SPARE_DECK = _table(4, 12)
_SEATS_STAGE_DECK = _table(5, 4, 6)
_NEED_TURNS_READY = _table(9, 12, 3)
_NEED_SPARE_HELD = _table(9, 4, 4)
_SPARE_STAGE_RISK = _table(4, 4)
_STAGE_HELD_PARTNERS = _table(4, 4, 4)
_SEATS_STAGE_HELD_READY = _table(5, 4, 4, 2)
_STAGE_HELD_CHANGED = _table(4, 4, 2)
_NEED_DISTINCT = _table(9, 9)
_STAGE_MATCHES_SUM = _table(4, 4, 2)
_GOAL_STAGE = _table(10, 4)
_GOAL_PILE = _table(10, 10)
_GOAL_CARD = _table(10, 10)
_STAGE_CARD = _table(4, 10)
_STAGE_HELD_SUPPLY = _table(4, 2, 8)
_STAGE_SPARE_DOUBLES = _table(4, 4)
WEIGHTS = sum(_sizes)

FIRST_GUESS = (1.0, 1.0, 1.0, 0.2) + (0.0,) * (WEIGHTS - 4)
"""Weights that play just well enough to learn from."""


def chance(terms: Terms | bool, weights: Sequence[float]) -> float:
    if isinstance(terms, bool):
        return float(terms)
    return 1 / (1 + exp(-sum([weights[at] * part for at, part in terms])))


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
        view, unseen = self._view, self._unseen
        others = [pile for pile in piles if pile != goal]
        need, held = len(others), kept.count(goal)
        if not need:
            return True
        spare = unseen[goal] + held - need
        deck, sizes = view.deck - burned - drawn, list(view.hand_sizes)
        sizes[self._seat] = len(kept) + drawn
        seats = len(sizes)
        turns = _most_turns(deck, tuple(sizes), (self._seat + 1) % seats)
        if spare < 0 or turns < need:
            return False

        stage, distinct = _STAGES[need], set(others)
        partners = sum([card != goal and (card + goal) % MODULUS in distinct for card in set(kept)])
        partners += held > 1 and 2 * goal % MODULUS in distinct
        ready = min(held, partners)
        matches = sum([card in distinct for card in kept])
        rest = [card for card in kept if card != goal]
        summing = any([(rest[at - 1] + card) % MODULUS in distinct for at, card in enumerate(rest)])
        step, past = deck // _DECK_STEP, deck % _DECK_STEP / _DECK_STEP
        risk = burned * unseen[goal] / self._hidden
        terms: Terms = [
            (_TRENDS, 1 - 0.7 * need),
            (_TRENDS + 1, 0.06 * deck),
            (_TRENDS + 2, 0.5 * (spare - risk)),
            (_TRENDS + 3, ready),
            (_NEED_DECK + need * 12 + step, 1 - past),
            (_NEED_DECK + need * 12 + step + 1, past),
            (_SPARE_DECK + spare * 12 + step, 1 - past),
            (_SPARE_DECK + spare * 12 + step + 1, past),
            (_SEATS_STAGE_DECK + (seats * 4 + stage) * 6 + (view.deck + 15) // 16, 1),
            (_NEED_SPARE_HELD + (need * 4 + spare) * 4 + held, 1),
            (_SPARE_STAGE_RISK + spare * 4 + stage, risk),
            (_STAGE_HELD_PARTNERS + (stage * 4 + held) * 4 + partners, 1),
            (_SEATS_STAGE_HELD_READY + ((seats * 4 + stage) * 4 + held) * 2 + (ready > 0), 1),
            # Teammates who could do nothing with the old piles get another try.
            (_STAGE_HELD_CHANGED + (stage * 4 + held) * 2 + (piles != view.piles), 1),
            (_NEED_DISTINCT + need * 9 + len(distinct), 1),
            (_STAGE_MATCHES_SUM + (stage * 4 + matches) * 2 + (summing and len(rest) > 1), 1),
            (_GOAL_STAGE + goal * 4 + stage, 1),
        ]
        if deck < _DECK_STEP:
            terms.append((_NEED_TURNS_READY + (need * 12 + min(turns, 11)) * 3 + min(ready, 2), 1))
        for card in rest:
            terms += (_GOAL_CARD + goal * 10 + card, 0.5), (_STAGE_CARD + stage * 10 + card, 0.5)
        supply, share = _STAGE_HELD_SUPPLY + (stage * 2 + (held > 0)) * 8, 1 / need
        for pile in distinct:
            partner, part = (pile - goal) % MODULUS, share * others.count(pile)
            terms.append((_GOAL_PILE + goal * 10 + pile, 0.5))
            if partner == goal:  # That pile would take two goal cards.
                terms.append((_STAGE_SPARE_DOUBLES + stage * 4 + spare, part))
            else:
                terms.append((supply + min(unseen[partner], 7), part))
        return terms
