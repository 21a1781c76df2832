"""Looks back at a finished duel: what each move taught and gave away, and what was better."""

from collections.abc import Sequence
from math import log2
from typing import Literal, NamedTuple

from balance.engine.duel.actions import Ask, Guess
from balance.engine.duel.bots import Appraisal, appraise, best_move
from balance.engine.duel.moves import Asked, Guessed, Move
from balance.engine.duel.rules import Duel
from balance.engine.duel.view import View
from balance.engine.errors import Illegal
from balance.engine.game import Seat

NOTABLE_BITS = 0.4
"""Smaller differences in what was learned, about a third of a count, are called even."""


class Reviewed(NamedTuple):
    """One turn. Counts are true ones, of the secrets each seat still had to choose from."""

    move: Move
    before: tuple[int, ...]
    after: tuple[int, ...]
    played: Appraisal
    best: Appraisal
    """Like `played`, it uses only what the mover could know then."""

    @property
    def cost(self) -> float:
        """The winning chance that the choice gave up, whatever then happened."""
        return max(self.best.win_chance - self.played.win_chance, 0)

    def learned(self, seat: Seat) -> float:
        """In bits: each one halves the seat's count."""
        return log2(self.before[seat] / self.after[seat])

    @property
    def trade(self) -> Literal["won", "even", "lost"]:
        lead = self.learned(self.move.seat) - self.learned(1 - self.move.seat)
        return "even" if abs(lead) < NOTABLE_BITS else "won" if lead > 0 else "lost"

    @property
    def luck(self) -> Literal["good", "none", "bad"]:
        """How the result compares with what the mover could expect."""
        seat = self.move.seat
        if isinstance(self.move, Guessed):
            if self.move.correct:
                return "good" if self.before[seat] > 2 else "none"
            return "bad" if self.before[seat] == 2 and self.after[seat] == 1 else "none"
        surprise = log2(self.played.expected_left / self.after[seat]) - log2(
            self.played.expected_exposure / self.after[1 - seat]
        )
        return "none" if abs(surprise) < NOTABLE_BITS else "good" if surprise > 0 else "bad"


def review_turn(ended: View, index: int) -> Reviewed:
    """Reviews one entry of a finished game's history."""
    if ended.secrets is None:
        raise Illegal("A game can be reviewed only once it is over.")
    zero, one = ended.secrets
    before = Duel.between(zero, one, ended.history[0].seat)
    for earlier in ended.history[:index]:
        before = _after(before, earlier)
    move = ended.history[index]
    view = before.view(move.seat)
    played = appraise(view, _action(move))
    return Reviewed(move, _counts(before), _counts(_after(before, move)), played, best_move(view))


def turning_point(turns: Sequence[Reviewed], winner: Seat | None) -> int | None:
    """The index of a winning guess made from behind, or else of the winner's biggest gain."""
    if winner is None or not turns:
        return None
    last = turns[-1]
    if isinstance(last.move, Guessed) and last.move.correct and last.played.win_chance < 0.5:
        return len(turns) - 1
    gains = [turn.learned(winner) - turn.learned(1 - winner) for turn in turns]
    return gains.index(max(gains)) if max(gains) > 0 else None


def _action(move: Move) -> Ask | Guess | None:
    if isinstance(move, Asked):
        return Ask(move.mine, move.theirs)
    return Guess(move.digits) if isinstance(move, Guessed) and move.digits else None


def _after(duel: Duel, move: Move) -> Duel:
    action = _action(move)
    return duel.play(move.seat, action) if action else duel.time_out(move.seat)


def _counts(duel: Duel) -> tuple[int, ...]:
    return tuple(len(duel.view(seat).possible or ()) for seat in (0, 1))
