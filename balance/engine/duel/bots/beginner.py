"""Beginner, which plays like a person who keeps no notes, and so forgets things."""

from balance.engine.duel.actions import QUESTIONS, Ask
from balance.engine.duel.bots.choices import Choices, evenly
from balance.engine.duel.bots.position import candidates
from balance.engine.duel.bots.simple import guesses
from balance.engine.duel.deduction import known_answers
from balance.engine.duel.moves import Asked, Move
from balance.engine.duel.secrets import SecretSet
from balance.engine.duel.view import View

GUESSES_AT = 2
SHARE_OF_PAIRS = 0.15
FRESH_TURNS = 3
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

    After a few turns, it forgets the answers to all of its opponent's questions, and to some of
    its own. It never forgets a guess, so it does not make the same one twice.
    """
    questions = [turn for turn, move in enumerate(view.history) if isinstance(move, Asked)]
    own = [turn for turn in questions if view.history[turn].seat == view.seat]
    sticking = {turn for count, turn in enumerate(own, 1) if count % FORGETS_ONE_IN}
    first_fresh = len(view.history) - FRESH_TURNS
    forgotten = {turn for turn in questions if turn < first_fresh and turn not in sticking}
    return tuple(move for turn, move in enumerate(view.history) if turn not in forgotten)


def _sharing(chance: float, questions: list[Ask]) -> Choices:
    return dict.fromkeys(questions, chance / len(questions))
