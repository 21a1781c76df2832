"""What follows from the answers, for any secret. Nothing is read into the choice of a question."""

from functools import lru_cache, reduce
from operator import and_
from typing import NamedTuple

from balance.engine.duel.bots.splits import DISTINCT, outcomes
from balance.engine.duel.deduction import could_hold, left_to_them, possible_secrets
from balance.engine.duel.moves import Asked, Evidence, FaceUp, Guessed
from balance.engine.duel.secrets import EVERY_SECRET, SECRETS, WEIGHT, Secret, SecretSet
from balance.engine.duel.view import View
from balance.engine.errors import Illegal
from balance.engine.game import Seat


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

    @staticmethod
    def seen_in(view: View) -> "Position":
        secret, left = candidates(view)
        assert view.seat is not None
        return ranges_after(public(view))[1 - view.seat].facing(secret, left)


class Range(NamedTuple):
    """What anyone can tell of one seat, for each secret that it might hold."""

    seat: Seat
    left: tuple[int, ...] = (EVERY_SECRET,) * len(SECRETS)
    """The opposing secrets that fit the answers."""
    untried: tuple[float, ...] = (1.0,) * len(SECRETS)
    misses: int = 0
    guessed_last: bool = False

    @property
    def places(self) -> list[int]:
        return [place for place, bits in enumerate(self.left) if bits]

    def after(self, move: Evidence) -> "Range":
        seat, left, untried, misses, guessed = self
        if isinstance(move, FaceUp):
            own, opposing = SecretSet(could_hold(seat, move)), could_hold(1 - seat, move)
            left = tuple(opposing if secret in own else 0 for secret in SECRETS)
        elif isinstance(move, Asked):
            left = tuple(map(and_, left, left_to_them(move.read_by(1 - seat))))
        if move.seat == seat and (guessed := isinstance(move, Guessed)):
            untried, misses = tuple(map(after_a_miss, left, untried)), misses + 1
        return Range(seat, left, untried, misses, guessed)

    def facing(self, secret: Secret, left: int) -> Position:
        """The position of an opponent who holds `secret`, and has those candidates left."""
        worlds = (World(at, self.left[at], self.untried[at]) for at in SecretSet(left).places())
        return Position(secret, left, tuple(worlds))


Ranges = tuple[Range, Range]
START: Ranges = Range(0), Range(1)


def advance(ranges: Ranges, move: Evidence) -> Ranges:
    return ranges[0].after(move), ranges[1].after(move)


@lru_cache(maxsize=16)  # A mind reader asks once for each secret.
def ranges_after(history: tuple[Evidence, ...]) -> Ranges:
    return reduce(advance, history, START)


def public(view: View) -> tuple[Evidence, ...]:
    """All that a watcher has seen, in order: any face-up card, and then the moves."""
    moves = tuple(m._replace(digits=None) if isinstance(m, Guessed) else m for m in view.history)
    return (view.face_up, *moves) if view.face_up else moves


def candidates(view: View) -> tuple[Secret, int]:
    """The seat's secret and the opposing ones that fit, whether or not the helper is on."""
    if view.seat is None or view.secret is None or view.phase != "play":
        raise Illegal("Only a player in a game under way has a move to make.")
    clues = {move.read_by(view.seat) for move in view.history if isinstance(move, Asked)}
    missed = [
        move.digits
        for move in view.history
        if isinstance(move, Guessed) and move.seat == view.seat and move.digits
    ]
    among = could_hold(1 - view.seat, view.face_up)
    return view.secret, possible_secrets(view.secret, clues, missed, among).bits


def outcomes_for(secret: Secret, question: int) -> tuple[bytes, tuple[int, ...]]:
    return outcomes(question, WEIGHT[DISTINCT[question].mine][secret])


def after_a_miss(exposed: int, untried: float) -> float:
    decoys = exposed.bit_count() - 1
    return max(0.0, untried - 1 / decoys) if decoys > 0 else untried
