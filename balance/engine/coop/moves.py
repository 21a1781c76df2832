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
        if card in hand:
            raise Illegal("You hold only one %(card)s.", card=card)
        raise Illegal("You hold no %(card)s.", card=card)
    if isinstance(move, Sum):
        _check_sum(move, piles[move.pile])
        return
    for card, pile in move.laid:
        if card != piles[pile]:
            raise Illegal(
                "Your %(card)s does not match that pile, which shows %(shows)s.",
                card=card,
                shows=piles[pile],
            )


def _check_sum(move: Sum, shows: int) -> None:
    total = move.under + move.top
    if total % MODULUS == shows:
        return
    values = {"sum": f"{move.under} + {move.top}", "total": total, "shows": shows}
    if total == MODULUS:
        raise Illegal("%(sum)s is %(total)s, which fits no pile.", **values)
    if total < MODULUS:
        raise Illegal("%(sum)s is %(total)s, and that pile shows %(shows)s.", **values)
    raise Illegal(
        "%(sum)s is %(total)s, which counts as %(digit)s, and that pile shows %(shows)s.",
        digit=total % MODULUS,
        **values,
    )
