"""Which moves a hand has, and why another is not one of them."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product

from balance.engine.coop.actions import Discard, Match, MatchDiscard, Move, Sum
from balance.engine.coop.cards import CARDS_A_TURN, MODULUS, Cards
from balance.engine.errors import Illegal


def legal_moves(hand: Cards, piles: Cards) -> Iterator[Move]:
    """Each once. Matches and discards have the lower card first."""

    def showing(value: int) -> list[int]:
        return [pile for pile, top in enumerate(piles) if top == value]

    for low, high in sorted(set(combinations(sorted(hand), CARDS_A_TURN))):
        orders = dict.fromkeys([(low, high), (high, low)])
        for pile in showing((low + high) % MODULUS):
            yield from (Sum(pile, under, top) for under, top in orders)
        for one, other in product(showing(low), showing(high)):
            if low != high or one <= other:
                yield Match([(low, one), (high, other)])
        for card, discard in orders:
            yield from (MatchDiscard(card, pile, discard) for pile in showing(card))
        yield Discard([low, high])


def quietest_move(hand: Cards, piles: Cards) -> Move:
    """It changes no pile, and discards the fewest deck cards. A sum always changes its pile."""
    quiet = (move for move in legal_moves(hand, piles) if not isinstance(move, Sum))
    return min(quiet, key=lambda move: move.cost)


def check_move(move: Move, hand: Cards, piles: Cards) -> None:
    """Raises `Illegal`, with the reason."""
    for card in Counter(move.spent) - Counter(hand):
        raise Illegal(f"You hold {'only one' if card in hand else 'no'} {card}.")
    if isinstance(move, Sum):
        total, value = move.under + move.top, piles[move.pile]
        if total == MODULUS:
            raise Illegal(f"{move.under} + {move.top} is {total}, which fits no pile.")
        if total % MODULUS != value:
            counted = f", which counts as {total % MODULUS}" if total > MODULUS else ""
            sum_ = f"{move.under} + {move.top} is {total}{counted}"
            raise Illegal(f"{sum_}, and that pile shows {value}.")
        return
    for card, pile in move.laid:
        if card != piles[pile]:
            raise Illegal(f"Your {card} does not match that pile, which shows {piles[pile]}.")
