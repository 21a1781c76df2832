"""The Balance's cards and piles."""

VALUES = range(1, 10)
COPIES = 10
DECK = tuple(value for value in VALUES for _ in range(COPIES))
MARKERS = (1, 2, 3, 4, 5, 6, 7, 8)
"""The piles' values before any card is on them."""
HAND_SIZE = 5
CARDS_A_TURN = 2
MODULUS = 10
TABLE_SIZES = range(2, 5)

Cards = tuple[int, ...]
