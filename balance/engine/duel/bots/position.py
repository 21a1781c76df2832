"""What a seat can work out from the answers. Nothing is read into the choice of a question."""

from typing import NamedTuple, Self

from balance.engine.duel.actions import Ask
from balance.engine.duel.bots.splits import DISTINCT, INDEX, outcomes
from balance.engine.duel.deduction import possible_secrets
from balance.engine.duel.moves import Asked, Guessed
from balance.engine.duel.secrets import EVERY_SECRET, WEIGHT, Secret, SecretSet
from balance.engine.duel.view import View
from balance.engine.errors import Illegal


class World(NamedTuple):
    """A secret that the opponent may hold, and what they know of mine if they do."""

    place: int
    exposed: int
    """My secrets that fit the answers."""
    untried: float
    """The expected share of the wrong ones among those that they have not guessed yet."""


class Position(NamedTuple):
    secret: Secret
    left: int
    """My candidates. There is a world for each."""
    worlds: tuple[World, ...]

    @classmethod
    def seen_in(cls, view: View) -> Self:
        secret, left = candidates(view)
        places = SecretSet(left).places()
        exposed, untried = [EVERY_SECRET] * len(places), [1.0] * len(places)
        for move in view.history:
            if isinstance(move, Asked):
                clue = move.read_by(view.seat)
                _, fitting = outcomes_for(secret, INDEX[Ask(clue.mine, clue.theirs)])
                exposed = [bits & fitting[at] for at, bits in zip(places, exposed, strict=True)]
            elif isinstance(move, Guessed) and move.seat != view.seat:
                untried = list(map(_after_a_miss, exposed, untried))
        return cls(secret, left, tuple(map(World, places, exposed, untried)))


def candidates(view: View) -> tuple[Secret, int]:
    """The seat's secret and the opposing ones that fit, whether or not the helper is on."""
    if view.secret is None or view.phase != "play":
        raise Illegal("Only a player in a game under way has a move to make.")
    clues = {move.read_by(view.seat) for move in view.history if isinstance(move, Asked)}
    missed = [
        move.digits
        for move in view.history
        if isinstance(move, Guessed) and move.seat == view.seat and move.digits
    ]
    return view.secret, possible_secrets(view.secret, clues, missed).bits


def outcomes_for(secret: Secret, question: int) -> tuple[bytes, tuple[int, ...]]:
    return outcomes(question, WEIGHT[DISTINCT[question].mine][secret])


def _after_a_miss(exposed: int, untried: float) -> float:
    decoys = exposed.bit_count() - 1
    return max(0.0, untried - 1 / decoys) if decoys else untried
