"""What each move worth a thought would leave behind."""

from itertools import combinations
from typing import NamedTuple

from balance.engine.coop.actions import Discard, Match, MatchDiscard, Move, Sum
from balance.engine.coop.cards import CARDS_A_TURN, HAND_SIZE, MODULUS, Cards
from balance.engine.coop.view import View


class Prospect(NamedTuple):
    """The position after a move, before the discarded and the drawn cards are seen."""

    move: Move
    kept: Cards
    piles: Cards
    burned: int
    drawn: int


def prospects(view: View) -> list[Prospect]:
    """For each two cards, their sums and their cheapest other use. Equal piles count as one."""
    hand, piles = view.hand or (), view.piles
    found = []
    for low, high in sorted(set(combinations(sorted(hand), CARDS_A_TURN))):
        rest = list(hand)
        rest.remove(low)
        rest.remove(high)
        kept = tuple(rest)
        room = HAND_SIZE - len(kept)
        if (total := (low + high) % MODULUS) in piles:
            pile = piles.index(total)
            for under, top in dict.fromkeys([(low, high), (high, low)]):
                after = (*piles[:pile], top, *piles[pile + 1 :])
                found.append(Prospect(Sum(pile, under, top), kept, after, 0, min(room, view.deck)))
        move = _without_a_sum(low, high, piles)
        burned = min(move.cost, view.deck)
        found.append(Prospect(move, kept, piles, burned, min(room, view.deck - burned)))
    return found


def _without_a_sum(low: int, high: int, piles: Cards) -> Move:
    if low in piles and high in piles:
        return Match([(low, piles.index(low)), (high, piles.index(high))])
    if high in piles:
        return MatchDiscard(high, piles.index(high), low)
    if low in piles:
        return MatchDiscard(low, piles.index(low), high)
    return Discard([low, high])
