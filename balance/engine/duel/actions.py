"""What a player can do. Building an action checks all that needs no position."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from balance.engine.duel.secrets import CARDS, PAIRS, Secret, as_secret
from balance.engine.errors import Illegal, Malformed, Refused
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


@dataclass(frozen=True, slots=True, init=False, eq=False)
class Ask(Action):
    """Weigh one or two of my cards against as many of theirs.

    Each of the 52 questions is a single object, which makes them quick to parse and to hash.
    """

    type: ClassVar[str] = "ask"
    has_answer = True
    mine: str
    theirs: str

    def __new__(cls, mine: str, theirs: str) -> "Ask":
        try:
            return _BY_SPELLING[mine, theirs]
        except (KeyError, TypeError):
            raise _fault_in(mine, theirs) from None

    def __reduce__(self) -> tuple[object, ...]:
        return Ask, (self.mine, self.theirs)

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


def _question(mine: str, theirs: str) -> Ask:
    question = object.__new__(Ask)
    object.__setattr__(question, "mine", mine)
    object.__setattr__(question, "theirs", theirs)
    return question


def _fault_in(mine: object, theirs: object) -> Refused:
    for side, cards in (("mine", mine), ("theirs", theirs)):
        if not (isinstance(cards, str) and cards and set(cards) <= set(CARDS)):
            return Malformed(
                '"%(field)s" must be one or two of the letters A to D, like "AD".', field=side
            )
        if "".join(sorted(cards)) not in (*CARDS, *PAIRS):
            return Illegal("Each pan takes one card, or two different cards.")
    return Illegal("Weigh one card against one, or two against two.")


QUESTIONS: tuple[Ask, ...] = tuple(
    _question(mine, theirs) for pans in (CARDS, PAIRS) for mine in pans for theirs in pans
)
_BY_SPELLING = {
    (mine, theirs): question
    for question in QUESTIONS
    for mine in (question.mine, question.mine[::-1])
    for theirs in (question.theirs, question.theirs[::-1])
}
