"""The turns of a game, as its history records them, and the card that a head start shows."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from balance.engine.duel.secrets import Secret
from balance.engine.game import Json, Seat


class Answer(StrEnum):
    LESS = "less"
    EQUAL = "equal"
    MORE = "more"

    @staticmethod
    def of(mine: int, theirs: int) -> "Answer":
        return Answer.LESS if mine < theirs else Answer.MORE if mine > theirs else Answer.EQUAL


OPPOSITE = {Answer.LESS: Answer.MORE, Answer.EQUAL: Answer.EQUAL, Answer.MORE: Answer.LESS}


class Clue(NamedTuple):
    """A question and its answer, read from one seat's side."""

    mine: str
    theirs: str
    answer: Answer


class Asked(NamedTuple):
    """A question. `mine` and `answer` are from the side of `seat`, who asked it."""

    seat: Seat
    mine: str
    theirs: str
    answer: Answer

    @cache  # noqa: B019 (There are only 312 different ones.)
    def read_by(self, seat: Seat) -> Clue:
        if seat == self.seat:
            return Clue(self.mine, self.theirs, self.answer)
        return Clue(self.theirs, self.mine, OPPOSITE[self.answer])

    def to_json(self) -> Json:
        seat, mine, theirs, answer = self
        return {"seat": seat, "type": "ask", "mine": mine, "theirs": theirs, "answer": str(answer)}


class Guessed(NamedTuple):
    """A guess. In a view, `digits` is None for all but the guesser until the game ends."""

    seat: Seat
    correct: bool
    digits: Secret | None

    def to_json(self) -> Json:
        digits = self.digits and list(self.digits)
        return {"seat": self.seat, "type": "guess", "correct": self.correct, "digits": digits}


class TimedOut(NamedTuple):
    """A turn that ran out."""

    seat: Seat

    def to_json(self) -> Json:
        return {"seat": self.seat, "type": "timeout"}


Move = Asked | Guessed | TimedOut


class FaceUp(NamedTuple):
    """The card that a head start shows to everyone. `seat` owns it."""

    seat: Seat
    card: str
    digit: int

    def to_json(self) -> Json:
        return self._asdict()


Evidence = Move | FaceUp
"""Anything that the table has seen."""
