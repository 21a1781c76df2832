"""The 384 secrets, and sets of them as 384-bit integers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, compress, permutations

from balance.engine.errors import Illegal, Malformed

Secret = tuple[int, ...]
"""The digits on cards A, B, C and D."""

CARDS = "ABCD"
TOTAL = 20
PAIRS = tuple(first + second for first, second in combinations(CARDS, 2))
DIGIT_SETS = tuple(digits for digits in combinations(range(10), 4) if sum(digits) == TOTAL)
SECRETS: tuple[Secret, ...] = tuple(
    order for digits in DIGIT_SETS for order in permutations(digits)
)
"""Set by set, each in its 24 orders. A secret's place here is its bit in a `SecretSet`."""

BIT = {secret: 1 << place for place, secret in enumerate(SECRETS)}
EVERY_SECRET = (1 << len(SECRETS)) - 1

WEIGHT = {
    cards: {secret: sum(secret[CARDS.index(card)] for card in cards) for secret in SECRETS}
    for cards in (*CARDS, *PAIRS)
}
"""`WEIGHT["AD"][secret]` is what those cards of that secret add up to."""

_PLACES = tuple(range(len(SECRETS)))
_AS_BITS = bytes.maketrans(b"01", b"\0\1")
_FEW = 24  # Below this, visiting the set bits is quicker than scanning them all.


def as_secret(digits: Sequence[int]) -> Secret:
    """The digits as a secret, or an error that says why they are not one."""
    if (
        not isinstance(digits, list | tuple)
        or len(digits) != len(CARDS)
        or set(map(type, digits)) != {int}
    ):
        raise Malformed("The digits must be a list of four whole numbers, like [9, 1, 4, 6].")
    secret = tuple(digits)
    if secret in BIT:
        return secret
    if not all(0 <= digit <= 9 for digit in secret):
        raise Illegal("Each digit must be from 0 to 9.")
    if len(set(secret)) < len(secret):
        raise Illegal("The four digits must all be different.")
    raise Illegal(
        "The digits total %(sum)s, and must total %(total)s.", sum=sum(secret), total=TOTAL
    )


@dataclass(frozen=True, slots=True, repr=False)
class SecretSet:
    """An immutable set of secrets, with `len`, `in` and iteration."""

    bits: int = EVERY_SECRET

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, secret: Secret) -> bool:
        return bool(self.bits & BIT.get(secret, 0))

    def __iter__(self) -> Iterator[Secret]:
        return map(SECRETS.__getitem__, self.places())

    def places(self) -> list[int]:
        """Where its members are in `SECRETS`, in order."""
        bits = self.bits
        if bits.bit_count() > _FEW:
            return list(compress(_PLACES, bin(bits)[:1:-1].encode().translate(_AS_BITS)))
        places = []
        while bits:
            places.append(highest := bits.bit_length() - 1)
            bits ^= 1 << highest
        return places[::-1]

    def __repr__(self) -> str:
        return f"<SecretSet of {len(self)}>"
