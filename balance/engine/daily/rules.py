"""A puzzle's positions, and what each viewer knows of one."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from balance.engine.duel import Answer, Ask, Asked, Guess, Guessed, Resign, Secret
from balance.engine.duel.deduction import possible_secrets
from balance.engine.duel.secrets import WEIGHT
from balance.engine.errors import Illegal
from balance.engine.game import Json, Outcome, Seat

TURNS = 12
PAR = 7
"""Always asking for the most even split takes just under this on average, with the last guess."""
HANDS = (1, 5, 6, 8), (2, 4, 5, 9), (2, 4, 6, 8), (2, 5, 6, 7), (3, 4, 5, 8), (3, 4, 6, 7)
"""The sets of cards that can tell all 384 secrets apart."""

PuzzleAction = Ask | Guess | Resign


class View(NamedTuple):
    secret: Secret | None
    """The player's own cards."""
    history: tuple[Asked | Guessed, ...]
    turns_left: int
    solved: bool | None
    solution: Secret | None

    def sealed(self) -> "View":
        return View(None, (), self.turns_left, self.solved, None)

    def possible_counts(self) -> list[int]:
        """How many secrets fitted at the start, and after each turn."""
        assert self.secret
        clues, misses, counts = [], [], [len(possible_secrets(self.secret, (), ()))]
        for move in self.history:
            if isinstance(move, Asked):
                clues.append(move.read_by(0))
            elif move.digits and not move.correct:
                misses.append(move.digits)
            found = isinstance(move, Guessed) and move.correct
            counts.append(1 if found else len(possible_secrets(self.secret, clues, misses)))
        return counts

    def to_json(self) -> Json:
        return {
            "phase": "play" if self.solved is None else "over",
            "secret": self.secret and list(self.secret),
            "history": [move.to_json() for move in self.history],
            "turns_left": self.turns_left,
            "par": PAR,
            "solved": self.solved,
            "solution": self.solution and list(self.solution),
        }


@dataclass(frozen=True, slots=True)
class Puzzle:
    secret: Secret
    solution: Secret
    history: tuple[Asked | Guessed, ...] = ()
    outcome: Outcome | None = None

    seconds = None

    @property
    def turns(self) -> int:
        return len(self.history)

    @property
    def step(self) -> int:
        return self.turns + (self.outcome is not None)

    @property
    def deciding(self) -> tuple[Seat, ...]:
        return () if self.outcome else (0,)

    def play(self, seat: Seat, action: PuzzleAction) -> Self:
        match action:
            case Ask(mine, theirs):
                answer = Answer.of(WEIGHT[mine][self.secret], WEIGHT[theirs][self.solution])
                return self._after(Asked(0, mine, theirs, answer))
            case Guess(digits):
                return self._after(Guessed(0, digits == self.solution, digits))
        return self.stop(Outcome((), "resign"))

    def time_out(self, seat: Seat) -> Self:
        """It has no clock of its own."""
        return self.stop(Outcome((), "abandoned"))

    def stop(self, outcome: Outcome) -> Self:
        self._check_unfinished()
        return replace(self, outcome=outcome)

    def view(self, seat: Seat | None) -> View:
        """With no opponent, a watcher may know all that the player does."""
        solved, solution = (
            (bool(self.outcome.winners), self.solution) if self.outcome else (None, None)
        )
        return View(self.secret, self.history, TURNS - self.turns, solved, solution)

    def _after(self, move: Asked | Guessed) -> Self:
        self._check_unfinished()
        after = replace(self, history=(*self.history, move))
        if isinstance(move, Guessed) and move.correct:
            return after.stop(Outcome((0,), "guess"))
        return after.stop(Outcome((), "out_of_turns")) if after.turns == TURNS else after

    def _check_unfinished(self) -> None:
        if self.outcome:
            raise Illegal("The puzzle is over.")
