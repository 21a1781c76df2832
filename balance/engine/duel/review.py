"""Looks back at a finished duel: what each move did, and which ones its story tells of."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Literal, NamedTuple

from balance.engine.duel.actions import Ask, Guess
from balance.engine.duel.bots.position import START, Position, Ranges, advance
from balance.engine.duel.bots.reading import Reading
from balance.engine.duel.deduction import Exposure
from balance.engine.duel.hint import LONG_SHOT
from balance.engine.duel.judging import Alternatives, Option, Verdict
from balance.engine.duel.moves import Asked, Evidence, Guessed, Move
from balance.engine.duel.secrets import BIT, SECRETS, Secret, SecretSet
from balance.engine.duel.tells import Believed, Tell, believed, tell_in
from balance.engine.game import Seat

LUCK = 1.15
"""The ratio between the count after and the count expected that is worth remarking on."""
SWING = 1.25
"""A move matters only if it cut one count this much more than the other."""


class Reviewed(NamedTuple):
    """One turn. For each seat, `before` and `after` are the secrets that its cards could be."""

    move: Move
    before: tuple[SecretSet, ...]
    after: tuple[SecretSet, ...]
    exposure: Exposure
    """The mover's, as their screen showed it before the move."""
    played: Option
    verdict: Verdict
    tell: Tell | None
    beliefs: tuple[Believed, ...]
    """Master's, after the move."""

    @property
    def luck(self) -> Literal["lucky", "unlucky", "even"] | None:
        """Only a question whose answer was open has any."""
        if self.played.wasted or not isinstance(self.move, Asked):
            return None
        ratio = self.played.left / len(self.after[1 - self.move.seat])
        return "lucky" if ratio >= LUCK else "unlucky" if ratio <= 1 / LUCK else "even"

    def swing(self, seat: Seat) -> float:
        """How many times more it cut the other's count than that seat's own."""
        own, other = (len(self.before[each]) / len(self.after[each]) for each in (seat, 1 - seat))
        return other / own


class Knowledge(NamedTuple):
    """What each seat knows. It is carried from turn to turn, so that nothing is replayed."""

    secrets: Sequence[Secret]
    readings: tuple[Reading, ...] = ()
    """Of each seat that Master faced."""
    ranges: Ranges = START
    possible: tuple[SecretSet, ...] = (SecretSet(), SecretSet())
    """For each seat, the secrets that its cards could be, to the other."""

    def position(self, seat: Seat) -> Position:
        return self.ranges[1 - seat].facing(self.secrets[seat], self.possible[1 - seat].bits)

    def after(self, move: Evidence) -> "Knowledge":
        ranges = advance(self.ranges, move)
        left = [ranges[1 - seat].left[SECRETS.index(self.secrets[1 - seat])] for seat in (0, 1)]
        if isinstance(move, Guessed) and move.digits:
            left[1 - move.seat] &= BIT[move.digits] if move.correct else ~BIT[move.digits]
        possible = tuple(SecretSet(self.possible[seat].bits & left[seat]) for seat in (0, 1))
        readings = (r.after(self.ranges, move, possible[r.seat].places()) for r in self.readings)
        return Knowledge(self.secrets, tuple(readings), ranges, possible)


def review_turns(knowledge: Knowledge, moves: Sequence[Move]) -> tuple[list[Reviewed], Knowledge]:
    """Reviews the next moves of a finished game. A long one can be done a few at a time."""
    turns = []
    for move in moves:
        position, before = knowledge.position(move.seat), knowledge.possible
        counts = [world.exposed.bit_count() for world in position.worlds]
        exposure = Exposure(
            max(min(counts) - knowledge.ranges[1 - move.seat].misses, 1), max(counts)
        )
        options = Alternatives(position)
        played = options.of(action_of(move))
        verdict = options.verdict(played)
        if isinstance(move, Guessed) and move.correct and verdict.better:
            verdict = Verdict("fine")  # Nothing can be better than winning.
        tell = None
        if isinstance(move, Asked):
            secret = knowledge.secrets[move.seat]
            tell = tell_in(move, secret, knowledge.ranges[move.seat], before[move.seat])
        knowledge = knowledge.after(move)
        beliefs = tuple(
            believed(each.seat, each.belief, knowledge.secrets[each.seat])
            for each in knowledge.readings
        )
        judged = exposure, played, verdict
        turns.append(Reviewed(move, before, knowledge.possible, *judged, tell, beliefs))
    return turns, knowledge


def action_of(move: Move) -> Ask | Guess | None:
    if isinstance(move, Asked):
        return Ask(move.mine, move.theirs)
    return Guess(move.digits) if isinstance(move, Guessed) and move.digits else None


def ruled_out_by(turns: Sequence[Reviewed], index: int) -> int | None:
    """For a guess that could not be right, the index of the turn that first showed it."""
    guess, other = turns[index].played.move, 1 - turns[index].move.seat
    if not (isinstance(guess, Guess) and turns[index].played.wasted):
        return None
    return bisect_left(turns, True, key=lambda turn: guess.digits not in turn.after[other])


def mattered_most(turns: Sequence[Reviewed], winner: Seat | None) -> int | None:
    """The index of the question that did most for the winner, or with no winner, for anyone.

    A right guess counts if it was a long shot, or if no question stands out.
    """
    seats = (0, 1) if winner is None else (winner,)
    swings = {
        index: max(map(turn.swing, seats))
        for index, turn in enumerate(turns)
        if turn.luck is not None
    }
    best = max((i for i in swings if swings[i] >= SWING), key=swings.__getitem__, default=None)
    last = turns[-1] if turns else None
    if last and isinstance(last.move, Guessed) and last.move.correct:
        odds = len(last.before[1 - last.move.seat])
        if best is None or odds > max(swings[best], LONG_SHOT):
            return len(turns) - 1
    return best


def lesson(turns: Sequence[Reviewed], seats: Sequence[Seat]) -> int | None:
    """The index of those seats' move that gave up most."""
    costs = {
        index: turn.played.cost - turn.verdict.better.cost
        for index, turn in enumerate(turns)
        if turn.move.seat in seats and turn.verdict.better
    }
    return max(costs, key=costs.__getitem__, default=None)
