"""The move that Hard would advise, and why."""

from collections.abc import Sequence

from balance.engine.duel.actions import QUESTIONS, Ask
from balance.engine.duel.bots.appraisal import Appraisal, appraise_all
from balance.engine.duel.bots.position import Position
from balance.engine.duel.view import View
from balance.engine.errors import Illegal
from balance.engine.game import Hint
from balance.engine.messages import gettext, ngettext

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
            return gettext("It is the best trade of what you learn for what you show.")
        return gettext("It fits every answer, and a guess gives nothing away.")
    count = len(view.possible)
    if asks:
        # Translators: Both numbers count secrets: those left for you to try, and for the opponent.
        return ngettext(
            "It should cut your %(count)s option to about %(left)s, "
            "and leave them about %(exposure)s.",
            "It should cut your %(count)s options to about %(left)s, "
            "and leave them about %(exposure)s.",
            count,
            count=count,
            left=round(advised.expected_left),
            exposure=round(advised.expected_exposure),
        )
    if count == 1:
        return gettext("It is the only secret that fits.")
    if len(view.known_answers()) == len(QUESTIONS):
        return gettext("A 1 in %(count)s chance, and no question can help.", count=count)
    if count > LONG_SHOT:
        return gettext(
            "A waiting move: it will probably miss, but every question gives too much away."
        )
    return gettext(
        "A 1 in %(count)s chance to win now, and a miss gives nothing away.", count=count
    )
