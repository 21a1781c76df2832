"""Looks back at a finished duel: what each move did, and which ones its story tells of.

Each function that takes `ended` wants any view of a duel that is over, which shows all of it.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import log
from typing import NamedTuple

from balance.engine.duel.actions import Ask, Guess
from balance.engine.duel.judging import Judged, Reason, entry_for, judge, score, why_better
from balance.engine.duel.moves import Asked, Guessed, Move
from balance.engine.duel.rules import SEATS, Duel, Options
from balance.engine.duel.secrets import BIT, SecretSet
from balance.engine.duel.view import LISTED_AT_MOST, View
from balance.engine.game import Seat

SWING = log(1.25)
"""A question matters only if its answer moved the winner's score this much."""


class Reviewed(NamedTuple):
    """One turn. For each seat, `before` and `after` are the secrets that its cards could be."""

    move: Move
    before: tuple[SecretSet, ...]
    after: tuple[SecretSet, ...]
    exposure: int
    """The opponent's typical count before the move, by what the mover knew."""
    played: Judged
    best: Judged

    @property
    def choices(self) -> int:
        """How many secrets the mover had to choose from."""
        return len(self.before[1 - self.move.seat])

    @property
    def reason(self) -> Reason | None:
        """Why the best move was better. None if the one played was good."""
        return why_better(self.best, self.played, self.choices)

    def swing(self, seat: Seat) -> float:
        """Measures how much the turn raised that seat's score, by the counts as they turned out."""
        before, after = (score(len(s[1 - seat]), len(s[seat])) for s in (self.before, self.after))
        return after - before


def view_before(ended: View, index: int, seat: Seat) -> View:
    """Gives what a seat knew before the turn at that index, with the helper on."""
    assert ended.secrets
    options = Options(head_start=1 - ended.face_up.seat if ended.face_up else None)
    first = ended.history[0].seat if ended.history else 0
    start = Duel.between(ended.secrets[0], ended.secrets[1], first, options)
    return replace(start, history=ended.history[:index]).view(seat)


def possible_before(ended: View, index: int) -> tuple[SecretSet, ...]:
    """For each seat, finds the secrets that its cards could be before the turn at that index."""
    found = [view_before(ended, index, 1 - seat).possible or SecretSet() for seat in SEATS]
    last = ended.history[index - 1] if index else None
    if isinstance(last, Guessed) and last.correct and last.digits:
        found[1 - last.seat] = SecretSet(BIT[last.digits])
    return tuple(found)


def review_turns(ended: View, indexes: Iterable[int]) -> list[Reviewed]:
    """Reviews those turns. A long game can be done a few at a time."""
    turns = []
    for index in indexes:
        move, before = ended.history[index], possible_before(ended, index)
        judged = judge(view_before(ended, index, move.seat))
        played = entry_for(action_of(move), judged, before[1 - move.seat])
        exposure = entry_for(None, judged, before[1 - move.seat]).exposure
        after = possible_before(ended, index + 1)
        turns.append(Reviewed(move, before, after, exposure, played, judged[0]))
    return turns


def action_of(move: Move) -> Ask | Guess | None:
    if isinstance(move, Asked):
        return Ask(move.mine, move.theirs)
    return Guess(move.digits) if isinstance(move, Guessed) and move.digits else None


def is_close(count: float) -> bool:
    """Tells whether a player is down to as few secrets as the helper lists."""
    return count <= LISTED_AT_MOST


def ruled_out_by(turns: Sequence[Reviewed], index: int) -> int | None:
    """For a guess that could not be right, finds the index of the turn that first showed it.

    It returns None for one that a face-up card ruled out from the start.
    """
    guess, other = turns[index].played.move, 1 - turns[index].move.seat
    if not isinstance(guess, Guess) or guess.digits in turns[index].before[other]:
        return None
    if guess.digits not in turns[0].before[other]:
        return None
    return bisect_left(turns, True, key=lambda turn: guess.digits not in turn.after[other])


def mattered_most(turns: Sequence[Reviewed], winner: Seat) -> int | None:
    """Finds the index of a right guess at long odds, or else of the answer that helped most."""
    if not turns:
        return None
    last = turns[-1]
    if isinstance(last.move, Guessed) and last.move.correct and not is_close(last.choices):
        return len(turns) - 1
    swings = {
        at: turn.swing(winner) for at, turn in enumerate(turns) if isinstance(turn.move, Asked)
    }
    return max((at for at in swings if swings[at] >= SWING), key=swings.__getitem__, default=None)


def weakest_turn(turns: Sequence[Reviewed], seats: Sequence[Seat]) -> int | None:
    """Finds the index of those seats' move furthest behind the best, unless all are good."""
    behind = {
        index: turn.best.score - turn.played.score
        for index, turn in enumerate(turns)
        if turn.move.seat in seats and turn.reason
    }
    return max(behind, key=behind.__getitem__, default=None)
