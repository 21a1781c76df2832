"""The guided game's lessons. Each of the learner's own turns brings the next."""

from balance.engine.duel import Ask, Asked, Guess, View
from balance.engine.duel.tutor import FRIENDLY_SECRET, LAST_LESSON, PAIRS_LESSON, suggested_move
from balance.server.web.games.duel.perspective import Perspective, exposure_after_misses
from balance.server.web.render.parts import Macros, Part

COACH = Macros("duel/coach.html")
TOPICS = ("secret", "weighing", "ranges", "both-learn", "pairs", "closing-in")


def lesson(duel: Perspective) -> Part:
    """Chooses the lesson for the learner's progress, or the recap once the game is over."""
    view, seat = duel.view, duel.near.seat
    own_turns = [index for index, move in enumerate(view.history) if move.seat == seat]
    if view.phase == "over":
        return COACH.recap(won=view.winner == seat, saw_pairs=_has_weighed_a_pair(view))
    if view.phase == "setup":
        return COACH.secret(lessons=len(TOPICS), friendly=view.secret == FRIENDLY_SECRET)
    assert view.possible
    move = suggested_move(view)
    topic = _topic(len(own_turns), move)
    return COACH.lesson(
        topic=topic,
        number=TOPICS.index(topic) + 1,
        lessons=len(TOPICS),
        last_turn=duel.turn(own_turns[-1]) if own_turns else None,
        left=len(view.possible),
        their_choice=exposure_after_misses(view),
        # The computer's question may yet answer the one that would be suggested.
        question=move if isinstance(move, Ask) and view.turn == seat else None,
        guess=move.digits if isinstance(move, Guess) and view.turn == seat else None,
    )


def _topic(turns: int, move: Ask | Guess) -> str:
    """Goes straight to the last lesson if the answers have left nothing for this one to ask."""
    if isinstance(move, Guess) or (turns == PAIRS_LESSON and len(move.mine) == 1):
        return TOPICS[-1]
    return TOPICS[1 + min(turns, LAST_LESSON)]


def _has_weighed_a_pair(view: View) -> bool:
    return any(isinstance(move, Asked) and len(move.mine) == 2 for move in view.history)
