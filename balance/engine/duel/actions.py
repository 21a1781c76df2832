"""What a player can do. Building an action checks all that needs no position."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from balance.engine.duel.secrets import CARDS, PAIRS, Secret, as_secret
from balance.engine.errors import Illegal, Malformed
from balance.engine.game import Action, Json


@dataclass(frozen=True, slots=True, init=False)
class _WithDigits(Action):
    type: ClassVar[str]
    digits: Secret

    def __init__(self, digits: Sequence[int]) -> None:
        object.__setattr__(self, "digits", as_secret(digits))

    def to_json(self) -> Json:
        return {"type": self.type, "digits": list(self.digits)}


class Draft(_WithDigits):
    """Change the secret that is used if setup time runs out."""

    __slots__ = ()
    type = "draft"
    private = True


class Lock(_WithDigits):
    """Choose a secret, for good."""

    __slots__ = ()
    type = "lock"


class Guess(_WithDigits):
    """Name the opponent's secret."""

    __slots__ = ()
    type = "guess"
    has_answer = True


_SORTED_CARDS = {spelling: cards for cards in (*CARDS, *PAIRS) for spelling in (cards, cards[::-1])}


def _as_cards(cards: object, side: str) -> str:
    if isinstance(cards, str):
        if cards in _SORTED_CARDS:
            return _SORTED_CARDS[cards]
        if cards and set(cards) <= set(CARDS):
            raise Illegal("Each pan takes one card, or two different cards.")
    raise Malformed(f'"{side}" must be one or two of the letters A, B, C and D, like "AD".')


@dataclass(frozen=True, slots=True, init=False)
class Ask(Action):
    """Weigh one or two of my cards against as many of theirs."""

    type: ClassVar[str] = "ask"
    has_answer = True
    mine: str
    theirs: str

    def __init__(self, mine: str, theirs: str) -> None:
        object.__setattr__(self, "mine", _as_cards(mine, "mine"))
        object.__setattr__(self, "theirs", _as_cards(theirs, "theirs"))
        if len(mine) != len(theirs):
            raise Illegal("Weigh one card against one, or two against two.")

    def to_json(self) -> Json:
        return {"type": self.type, "mine": self.mine, "theirs": self.theirs}


@dataclass(frozen=True, slots=True)
class Resign(Action):
    """Give up, at any time."""

    type: ClassVar[str] = "resign"
    never_stale = True

    def to_json(self) -> Json:
        return {"type": self.type}


@dataclass(frozen=True, slots=True)
class Claim(Action):
    """Take the win from an opponent whose last three turns timed out."""

    type: ClassVar[str] = "claim"

    def to_json(self) -> Json:
        return {"type": self.type}


DuelAction = Draft | Lock | Ask | Guess | Resign | Claim

QUESTIONS: tuple[Ask, ...] = tuple(
    Ask(mine, theirs) for pans in (CARDS, PAIRS) for mine in pans for theirs in pans
)
