"""What a player can do. Building an action checks all that needs no position."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from balance.engine.coop.cards import CARDS_A_TURN, MARKERS, VALUES, Cards
from balance.engine.errors import Malformed
from balance.engine.game import Action, Json


class Play(NamedTuple):
    card: int
    pile: int


def _check_cards(*cards: object) -> None:
    if not all(type(card) is int and card in VALUES for card in cards):
        raise Malformed(
            "A card is a whole number from %(least)s to %(most)s.", least=VALUES[0], most=VALUES[-1]
        )


def _check_pile(pile: object) -> None:
    if type(pile) is not int or not 0 <= pile < len(MARKERS):
        raise Malformed("A pile is a whole number from 0 to %(last)s.", last=len(MARKERS) - 1)


def _are_two(items: object) -> bool:
    return isinstance(items, list | tuple) and len(items) == CARDS_A_TURN


class Move(Action):
    """A turn: it spends two cards."""

    __slots__ = ()
    type: ClassVar[str]

    @property
    def laid(self) -> tuple[Play, ...]:
        """The cards that go on piles, in order."""
        return ()

    @property
    def thrown(self) -> Cards:
        """The cards that are discarded from the hand."""
        return ()

    @property
    def spent(self) -> Cards:
        return *(play.card for play in self.laid), *self.thrown

    @property
    def cost(self) -> int:
        """How many deck cards it discards, if the deck has that many."""
        return sum(self.thrown)


@dataclass(frozen=True, slots=True)
class Sum(Move):
    """Two cards whose total ends in a pile's value. The pile becomes `top`."""

    type = "sum"
    pile: int
    under: int
    top: int

    def __post_init__(self) -> None:
        _check_pile(self.pile)
        _check_cards(self.under, self.top)

    @property
    def laid(self) -> tuple[Play, ...]:
        return Play(self.under, self.pile), Play(self.top, self.pile)

    def to_json(self) -> Json:
        return {"type": self.type, "pile": self.pile, "under": self.under, "top": self.top}


@dataclass(frozen=True, slots=True, init=False)
class Match(Move):
    """Two cards that each equal their pile's value."""

    type = "match"
    plays: tuple[Play, ...]

    def __init__(self, plays: Sequence[tuple[int, int]]) -> None:
        if not _are_two(plays):
            raise Malformed("Give a list of two plays, each a card and its pile.")
        for card, pile in plays:
            _check_cards(card)
            _check_pile(pile)
        object.__setattr__(self, "plays", tuple(map(Play._make, plays)))

    @property
    def laid(self) -> tuple[Play, ...]:
        return self.plays

    def to_json(self) -> Json:
        return {"type": self.type, "plays": [play._asdict() for play in self.plays]}


@dataclass(frozen=True, slots=True)
class MatchDiscard(Move):
    """One card that equals a pile's value, and another to discard."""

    type = "match_discard"
    card: int
    pile: int
    discard: int

    def __post_init__(self) -> None:
        _check_cards(self.card, self.discard)
        _check_pile(self.pile)

    @property
    def laid(self) -> tuple[Play, ...]:
        return (Play(self.card, self.pile),)

    @property
    def thrown(self) -> Cards:
        return (self.discard,)

    def to_json(self) -> Json:
        return {"type": self.type, "card": self.card, "pile": self.pile, "discard": self.discard}


@dataclass(frozen=True, slots=True, init=False)
class Discard(Move):
    """Any two cards."""

    type = "discard"
    cards: Cards

    def __init__(self, cards: Sequence[int]) -> None:
        if not _are_two(cards):
            raise Malformed("Give a list of two cards.")
        _check_cards(*cards)
        object.__setattr__(self, "cards", tuple(cards))

    @property
    def thrown(self) -> Cards:
        return self.cards

    def to_json(self) -> Json:
        return {"type": self.type, "cards": list(self.cards)}


@dataclass(frozen=True, slots=True)
class Concede(Action):
    """Ends a game that the public count shows to be lost. Any player may, at any time."""

    type: ClassVar[str] = "concede"

    def to_json(self) -> Json:
        return {"type": self.type}
