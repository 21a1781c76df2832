"""Beginner, which plays like a person who keeps no notes, and so forgets things."""

from balance.engine.duel.actions import QUESTIONS, Ask
from balance.engine.duel.bots.choices import Choices, evenly
from balance.engine.duel.bots.position import candidates
from balance.engine.duel.bots.simple import guesses
from balance.engine.duel.deduction import known_answers
from balance.engine.duel.moves import Asked, Move
from balance.engine.duel.secrets import SecretSet
from balance.engine.duel.view import View

GUESSES_AT = 3
SHARE_OF_PAIRS = 0.15
FRESH_TURNS = 2
FORGETS_ONE_IN = 3


def choices(view: View) -> Choices:
    """Asks what it does not remember, mostly of single cards, until few secrets seem to fit."""
    secret, left = candidates(view._replace(history=remembered(view)))
    if left.bit_count() <= GUESSES_AT:
        return guesses(left)
    known = known_answers(secret, SecretSet(left))
    useful = [ask for ask in QUESTIONS if ask not in known]
    singles = [ask for ask in useful if len(ask.mine) == 1]
    pairs = [ask for ask in useful if len(ask.mine) == 2]
    if not singles:
        return guesses(left)
    if not pairs:
        return evenly(singles)
    return _sharing(1 - SHARE_OF_PAIRS, singles) | _sharing(SHARE_OF_PAIRS, pairs)


def remembered(view: View) -> tuple[Move, ...]:
    """The turns that it still has in mind. What it has forgotten never comes back.

    An answer soon fades if its opponent asked the question, and so do some of its own.
    It never forgets a guess, so it does not make the same one twice.
    """
    first_fresh = len(view.history) - FRESH_TURNS

    def sticks(turn: int, move: Asked) -> bool:
        return move.seat == view.seat and (turn // 2 + 1) % FORGETS_ONE_IN != 0

    return tuple(
        move
        for turn, move in enumerate(view.history)
        if turn >= first_fresh or not isinstance(move, Asked) or sticks(turn, move)
    )


def _sharing(chance: float, questions: list[Ask]) -> Choices:
    return dict.fromkeys(questions, chance / len(questions))
