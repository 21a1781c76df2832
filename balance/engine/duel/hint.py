"""The move that `judge` puts first, and why."""

from balance.engine.duel.actions import QUESTIONS, Ask
from balance.engine.duel.judging import Judged, judge
from balance.engine.duel.review import is_close
from balance.engine.duel.view import View
from balance.engine.errors import Illegal
from balance.engine.game import Hint
from balance.engine.messages import gettext, ngettext


def hint(view: View) -> Hint:
    if view.phase != "play":
        raise Illegal("Hints are for questions and guesses, once play has started.")
    advised = judge(view)[0]
    assert advised.move
    return Hint(advised.move, _reason(view, advised))


def _reason(view: View, advised: Judged) -> str:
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
            left=advised.left,
            exposure=advised.exposure,
        )
    if count == 1:
        return gettext("It is the only secret that fits.")
    if len(view.known_answers()) == len(QUESTIONS):
        return gettext("A 1 in %(count)s chance, and no question can help.", count=count)
    if not is_close(count):
        return gettext(
            "A waiting move: it will probably miss, but every question gives too much away."
        )
    return gettext(
        "A 1 in %(count)s chance to win now, and a miss gives nothing away.", count=count
    )
