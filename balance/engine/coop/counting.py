"""What anyone at the table can work out by counting."""

from collections.abc import Mapping, Sequence

from balance.engine.coop.cards import CARDS_A_TURN, HAND_SIZE, VALUES, Cards
from balance.engine.game import Seat


def most_turns(deck: int, hand_sizes: Sequence[int], turn: Seat) -> int:
    """How many more turns the cards allow, if nothing more is discarded from the deck."""
    sizes, turns = list(hand_sizes), 0
    while sizes[turn] >= CARDS_A_TURN:
        drawn = min(deck, HAND_SIZE - sizes[turn] + CARDS_A_TURN)
        sizes[turn] += drawn - CARDS_A_TURN
        deck, turn, turns = deck - drawn, (turn + 1) % len(sizes), turns + 1
    return turns


def possible_targets(piles: Cards, live: Mapping[int, int], turns: int) -> Cards:
    """The values not yet ruled out. Each other pile takes a turn, and a card of that value.

    `live` counts the cards in hands and deck.
    """
    return tuple(
        value for value in VALUES if len(piles) - piles.count(value) <= min(live[value], turns)
    )
