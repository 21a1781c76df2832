"""The move that Hard would advise, and why."""

from collections.abc import Sequence

from balance.engine.duel.actions import QUESTIONS, Ask
from balance.engine.duel.bots.appraisal import Appraisal, appraise_all
from balance.engine.duel.bots.position import Position
from balance.engine.duel.view import View
from balance.engine.errors import Illegal
from balance.engine.game import Hint

LONG_SHOT = 12
"""With more secrets than this left, a guess is mostly a way of passing."""
CLEAR_LEAD = 0.03


def advised_move(view: View) -> Appraisal:
    position = Position.seen_in(view)
    return advised_among(appraise_all(position), len(position.worlds))


def advised_among(moves: Sequence[Appraisal], left: int) -> Appraisal:
    """The best move, but a question rather than a long shot that leads by less than the noise."""
    best = max(moves, key=lambda each: each.win_chance)
    if isinstance(best.move, Ask) or left <= LONG_SHOT:
        return best
    useful = [each for each in moves if isinstance(each.move, Ask) and each.expected_left < left]
    asked = max(useful, key=lambda question: question.win_chance, default=best)
    return asked if best.win_chance - asked.win_chance < CLEAR_LEAD else best


def hint(view: View) -> Hint:
    if view.phase != "play":
        raise Illegal("Hints are for questions and guesses, once play has started.")
    advised = advised_move(view)
    assert advised.move
    return Hint(advised.move, _reason(view, advised))


def _reason(view: View, advised: Appraisal) -> str:
    asks = isinstance(advised.move, Ask)
    if view.possible is None:  # The room forbids the helper, so its count stays unsaid.
        if asks:
            return "It is the best trade of what you learn for what you show."
        return "It fits every answer, and a guess gives nothing away."
    count = len(view.possible)
    if asks:
        return (
            f"It should cut your {count} options to about {advised.expected_left:.0f}, "
            f"and leave them about {advised.expected_exposure:.0f}."
        )
    if count == 1:
        return "It is the only secret that fits."
    if len(view.known_answers()) == len(QUESTIONS):
        return f"A 1 in {count} chance, and no question can help."
    if count > LONG_SHOT:
        return "A waiting move: it will probably miss, but every question gives too much away."
    return f"A 1 in {count} chance to win now, and a miss gives nothing away."
