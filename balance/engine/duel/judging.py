"""The one yardstick for a move. Marks, comparisons and hints all follow from `score`.

docs/bots.md has the method, and how well it plays.
"""

from math import log
from statistics import geometric_mean
from typing import Literal, NamedTuple

from balance.engine.duel.actions import QUESTIONS, Ask, Guess
from balance.engine.duel.bots.position import candidates, outcomes_for
from balance.engine.duel.bots.splits import INDEX, my_cuts, sizes
from balance.engine.duel.deduction import could_hold, left_to_them
from balance.engine.duel.moves import Asked
from balance.engine.duel.secrets import SECRETS, SecretSet
from balance.engine.duel.view import View

WORTH_OF_WINNING = 8
"""What a guess adds to its score, times its chance of being right."""
NOTICEABLE = log(1.1)
"""Scores that are closer than this are about the same."""
COSTLY = log(1.5)

Mark = Literal["good", "fine", "costly"]
Reason = Literal["timeout", "ruled-out", "guess", "ask", "known", "learn", "hide", "both"]


class Judged(NamedTuple):
    """A move, by what its player could know."""

    move: Ask | Guess | None
    """None is a turn that ran out."""
    left: int
    """The secrets that the mover typically has left to choose from. For a guess, if it misses."""
    exposure: int
    """The same for the opponent, by the answers alone."""
    score: float
    mark: Mark

    def is_fitting_guess(self, count: int) -> bool:
        """Tells whether it could win, for a mover with `count` secrets to choose from."""
        return isinstance(self.move, Guess) and self.left < count


def score(left: int, exposure: int) -> float:
    """Scores two counts: the opponent's, over the mover's own."""
    return log(exposure / left)


def judge(view: View) -> list[Judged]:
    """Lists every question and one guess for the viewer, the best first."""
    secret, bits = candidates(view)
    count, exposed = bits.bit_count(), _left_to_the_opponent(view, SecretSet(bits))
    typical = []
    for question, parts in enumerate(sizes(bits, my_cuts(secret))):
        _, fitting = outcomes_for(secret, question)
        own = [part for part in parts for _ in range(part)]
        theirs = [(mine & fitting[place]).bit_count() for place, mine in exposed.items()]
        typical.append((geometric_mean(own), geometric_mean(theirs)))

    # All guesses score alike, so try the secret whose holder would be closest to winning.
    guess = Guess(SECRETS[min(exposed, key=lambda place: exposed[place].bit_count())])
    exposure = round(geometric_mean(mine.bit_count() for mine in exposed.values()))
    moves: list[tuple[Ask | Guess, int, int, float]] = [
        (guess, count - 1, exposure, score(count, exposure) + WORTH_OF_WINNING / count)
    ]
    # Questions that tie once their counts are rounded keep the order of the exact ones.
    for ask in sorted(QUESTIONS, key=lambda ask: typical[INDEX[ask]][0] / typical[INDEX[ask]][1]):
        left, exposure = map(round, typical[INDEX[ask]])
        moves.append((ask, left, exposure, score(left, exposure)))
    moves.sort(key=lambda each: -each[-1])
    return [Judged(*each, _mark(moves[0][-1] - each[-1])) for each in moves]


def entry_for(move: Ask | Guess | None, judged: list[Judged], possible: SecretSet) -> Judged:
    """Finds any move in what `judge` gave. A timeout or a hopeless guess changes neither count."""
    if isinstance(move, Ask):
        return next(each for each in judged if each.move == move)
    guess = next(each for each in judged if isinstance(each.move, Guess))
    if move and move.digits in possible:
        return guess._replace(move=move)
    unchanged = score(len(possible), guess.exposure)
    return Judged(
        move, len(possible), guess.exposure, unchanged, _mark(judged[0].score - unchanged)
    )


def why_better(one: Judged, other: Judged, count: int) -> Reason | None:
    """Says how `one` beats `other`, or returns None unless it is noticeably better.

    `count` is how many secrets the mover had to choose from.
    """
    if one.score - other.score < NOTICEABLE:
        return None
    if other.move is None:
        return "timeout"
    if isinstance(other.move, Guess):
        return "ask" if other.is_fitting_guess(count) else "ruled-out"
    if one.is_fitting_guess(count):
        return "guess"
    if other.left == count and one.left < count:
        return "known"
    learns, hides = log(other.left / one.left), log(one.exposure / other.exposure)
    return "both" if min(learns, hides) >= NOTICEABLE else "learn" if learns > hides else "hide"


def _mark(behind_the_best: float) -> Mark:
    if behind_the_best < NOTICEABLE:
        return "good"
    return "fine" if behind_the_best < COSTLY else "costly"


def _left_to_the_opponent(view: View, possible: SecretSet) -> dict[int, int]:
    """For the place of each secret that the opponent may hold: the viewer's that then fit."""
    assert view.seat is not None
    exposed = dict.fromkeys(possible.places(), could_hold(view.seat, view.face_up))
    for clue in {move.read_by(view.seat) for move in view.history if isinstance(move, Asked)}:
        fitting = left_to_them(clue)
        exposed = {place: mine & fitting[place] for place, mine in exposed.items()}
    return exposed
