"""Reads a player's secret from their choice of moves, without knowing what kind of player it is."""

from collections.abc import Iterable, Mapping
from math import exp
from operator import mul
from typing import NamedTuple

from balance.engine.duel.actions import QUESTIONS, Ask
from balance.engine.duel.bots.position import Range, Ranges
from balance.engine.duel.bots.splits import INDEX, SPELLINGS
from balance.engine.duel.bots.trades import Trade, trades
from balance.engine.duel.moves import Asked, Evidence, Guessed
from balance.engine.duel.secrets import SECRETS

READ_AT_MOST = 12
"""A player's later moves are not read, which bounds the work in a long game."""

_WAYS = [len(spellings) for spellings in SPELLINGS]
_SLIPS = 0.03
_NEVER_SURE = 1e-9


def softmax(scores: list[float], slips: float = _SLIPS) -> list[float]:
    """The chance of each question, in either spelling. A slip is any question at all."""
    weights = list(map(mul, map(exp, scores), _WAYS))
    meant, slip = (1 - slips) / sum(weights), slips / len(QUESTIONS)
    return [meant * weight + slip * ways for weight, ways in zip(weights, _WAYS, strict=True)]


class Style(NamedTuple):
    """A kind of player. It asks by a softmax of the bits learned and given away."""

    prior: float
    learns: float
    hides: float
    guesses_at: float = 1
    """The count at which it guesses half the time."""
    firmness: float = 0
    """How sharply that chance depends on the count."""

    def questions(self, trade: Trade) -> list[float]:
        """The chance of each, given that it asks."""
        learns, hides = self.learns, self.hides
        return softmax([learns * won - hides * lost for won, lost in zip(*trade, strict=True)])

    def odds(self, mover: Range, place: int) -> tuple[float, float]:
        """What asking, and guessing, say for that secret. A run of guesses is one decision."""
        if mover.guessed_last:
            return 1, 1
        count = max(mover.left[place].bit_count() - mover.misses, 1)
        guess: float = (1 - _SLIPS) / (1 + (count / self.guesses_at) ** self.firmness) + _SLIPS / 2
        return 1 - guess, guess


STYLES = {
    "no tells": Style(1, 0, 0),
    "careful": Style(1.5, 1.1, 0.5, 24, 2.5),
    "trader": Style(0.23, 4, 3.3, 12, 7),
    "greedy": Style(0.055, 6, 0, 20, 3),
    "mechanical": Style(0.02, 80, 0, 8.5, 12),
    "bluffer": Style(0.17, -1, -1),
}
_PRIORS = tuple(style.prior for style in STYLES.values())


class Reading(NamedTuple):
    """What one seat's moves have said so far."""

    seat: int
    weights: Mapping[int, tuple[float, ...]] = dict.fromkeys(range(len(SECRETS)), _PRIORS)
    """For each secret and style, how well the two together account for those moves."""
    moves: int = 0

    @property
    def belief(self) -> dict[int, float]:
        sums = {place: sum(weights) for place, weights in self.weights.items()}
        floor = _NEVER_SURE * max(sums.values())
        return {place: max(total, floor) for place, total in sums.items()}

    def after(self, ranges: Ranges, move: Evidence, places: Iterable[int]) -> "Reading":
        """`ranges` are from before the move. Only the secrets at `places` are kept."""
        is_own_choice = move.seat == self.seat and isinstance(move, Asked | Guessed)
        if not is_own_choice or self.moves == READ_AT_MOST:
            return self._replace(weights={place: self.weights[place] for place in places})
        places = list(places)
        if isinstance(move, Asked):
            asked = INDEX[Ask(move.mine, move.theirs)]
            fits = [[each[asked] for each in row] for row in likelihoods(ranges, self.seat, places)]
        else:
            mover = ranges[self.seat]
            fits = [[style.odds(mover, place)[1] for style in STYLES.values()] for place in places]
        weights = {
            place: tuple(map(mul, self.weights[place], fit))
            for place, fit in zip(places, fits, strict=True)
        }
        return Reading(self.seat, weights, self.moves + 1)


def likelihoods(ranges: Ranges, seat: int, places: list[int]) -> list[list[list[float]]]:
    """For each of those secrets, for each style, of each move up to `GUESS`."""
    mover, rows = ranges[seat], []
    for place, trade in zip(places, trades(mover, ranges[1 - seat], places), strict=True):
        row = []
        for style in STYLES.values():
            ask, guess = style.odds(mover, place)
            row.append([ask * chance for chance in style.questions(trade)] + [guess])
        rows.append(row)
    return rows
