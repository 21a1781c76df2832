"""Simple policies to measure the bot against. Changing a weight changes the documented results."""

from collections.abc import Callable
from random import Random

from balance.engine.coop.actions import Move
from balance.engine.coop.cards import MODULUS, Cards
from balance.engine.coop.view import View

# What "aim" gives for each thing that it wants, in deck cards.
_PILE = 100
_GOAL_CARD = 50
_PARTNER_CARD = 1.5
# These two spare the deck on later turns: varied piles take more sums, and low cards discard less.
_DISTINCT_PILE = 1
_KEPT_PIP = -0.1


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.moves())


def fewest(view: View, rng: Random) -> Move:
    """The fewest distinct piles, then the fewest discards from the deck."""
    return _best(view, rng, lambda move: (-len(set(_piles_after(view, move))), -move.cost))


def aim(goal: int, view: View, rng: Random) -> Move:
    """Converts piles, keeps goal cards and those that sum with one to a pile, spares the deck."""

    def worth(move: Move) -> tuple[float]:
        piles, kept = _piles_after(view, move), list(view.hand or ())
        for card in move.spent:
            kept.remove(card)
        others = [pile for pile in piles if pile != goal]
        partners = {(pile - goal) % MODULUS for pile in others}.intersection(kept) - {goal}
        return (
            _PILE * piles.count(goal)
            + _GOAL_CARD * min(kept.count(goal), len(others))
            + _PARTNER_CARD * len(partners)
            + _DISTINCT_PILE * len(set(others))
            + _KEPT_PIP * sum(kept)
            - min(move.cost, view.deck),
        )

    return _best(view, rng, worth)


def _piles_after(view: View, move: Move) -> Cards:
    piles = list(view.piles)
    for card, pile in move.laid:
        piles[pile] = card
    return tuple(piles)


def _best(view: View, rng: Random, worth: Callable[[Move], tuple[float, ...]]) -> Move:
    worths = [(worth(move), move) for move in view.moves()]
    most = max(each for each, _ in worths)
    return rng.choice([move for each, move in worths if each == most])
