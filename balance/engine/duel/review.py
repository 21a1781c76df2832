"""Looks back at a finished duel: what each move did, and which ones its story tells of."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Literal, NamedTuple

from balance.engine.duel.actions import Ask, Guess
from balance.engine.duel.bots.position import Position, World, _after_a_miss, outcomes_for
from balance.engine.duel.bots.splits import INDEX
from balance.engine.duel.deduction import Exposure, possible_secrets
from balance.engine.duel.hint import LONG_SHOT
from balance.engine.duel.judging import Alternatives, Option, Verdict
from balance.engine.duel.moves import Asked, Guessed, Move
from balance.engine.duel.secrets import BIT, EVERY_SECRET, SECRETS, Secret, SecretSet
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

    positions: tuple[Position, ...]
    misses: tuple[int, ...] = (0, 0)

    @staticmethod
    def at_the_start(secrets: Sequence[Secret]) -> "Knowledge":
        worlds = tuple(World(place, EVERY_SECRET, 1.0) for place in range(len(SECRETS)))
        return Knowledge(tuple(Position(secret, EVERY_SECRET, worlds) for secret in secrets))

    @property
    def possible(self) -> tuple[SecretSet, ...]:
        return tuple(SecretSet(position.left) for position in reversed(self.positions))

    def after(self, move: Move) -> "Knowledge":
        misses = list(self.misses)
        misses[move.seat] += isinstance(move, Guessed)
        positions = tuple(_after(each, seat, move) for seat, each in enumerate(self.positions))
        return Knowledge(positions, tuple(misses))


def review_turns(knowledge: Knowledge, moves: Sequence[Move]) -> tuple[list[Reviewed], Knowledge]:
    """Reviews the next moves of a finished game. A long one can be done a few at a time."""
    turns = []
    for move in moves:
        position, before = knowledge.positions[move.seat], knowledge.possible
        counts = [world.exposed.bit_count() for world in position.worlds]
        exposure = Exposure(max(min(counts) - knowledge.misses[1 - move.seat], 1), max(counts))
        options = Alternatives(position)
        played = options.of(action_of(move))
        verdict = options.verdict(played)
        if isinstance(move, Guessed) and move.correct and verdict.better:
            verdict = Verdict("fine")  # Nothing can be better than winning.
        knowledge = knowledge.after(move)
        turns.append(Reviewed(move, before, knowledge.possible, exposure, played, verdict))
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


def _after(position: Position, seat: Seat, move: Move) -> Position:
    secret, left, worlds = position
    if isinstance(move, Asked):
        clue = move.read_by(seat)
        left &= possible_secrets(secret, [clue], ()).bits
        _, fitting = outcomes_for(secret, INDEX[Ask(clue.mine, clue.theirs)])
        worlds = tuple(World(at, bits & fitting[at], untried) for at, bits, untried in worlds)
    elif isinstance(move, Guessed) and move.digits:
        if move.seat == seat:
            left &= BIT[move.digits] if move.correct else ~BIT[move.digits]
        else:
            worlds = tuple(World(at, bits, _after_a_miss(bits, was)) for at, bits, was in worlds)
    return Position(secret, left, tuple(world for world in worlds if left >> world.place & 1))
