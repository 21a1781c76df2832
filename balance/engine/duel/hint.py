"""The move that the strongest bot rates highest, and why."""

from balance.engine.duel.actions import QUESTIONS, Ask
from balance.engine.duel.bots import best_move
from balance.engine.duel.view import View
from balance.engine.errors import Illegal
from balance.engine.game import Hint


def hint(view: View) -> Hint:
    if view.phase != "play":
        raise Illegal("Hints are for questions and guesses, once play has started.")
    best = best_move(view)
    assert best.move
    if view.possible is None:  # The room forbids the helper, so its count stays unsaid.
        asks = isinstance(best.move, Ask)
        reason = "It is the best trade of what you learn for what you show." if asks else _RACE
    elif isinstance(best.move, Ask):
        reason = (
            f"It should cut your {len(view.possible)} to about {best.expected_left:.0f}, "
            f"and leave them about {best.expected_exposure:.0f}."
        )
    elif len(view.possible) == 1:
        reason = "It is the only secret that fits."
    else:
        stuck = len(view.known_answers()) == len(QUESTIONS)
        reason = (
            f"A 1 in {len(view.possible)} chance. {'No question can help.' if stuck else _RACE}"
        )
    return Hint(best.move, reason)


_RACE = "A question would help them more than a miss hurts you."
