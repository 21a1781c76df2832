"""The guided game's lessons. Each of the learner's own moves brings the next, and nothing else.

So a lesson gives no count, which the bot's move would outdate, and leaves advice to Hint.
"""

from itertools import groupby

from balance.engine.duel import Asked, View
from balance.engine.duel.deduction import possible_secrets
from balance.engine.duel.secrets import WEIGHT
from balance.server.web.games.duel.perspective import Perspective
from balance.server.web.render.parts import Macros, Part

COACH = Macros("duel/coach.html")
TOPICS = ("winning", "asking", "exposure", "notes", "guessing")


def lesson(duel: Perspective) -> Part:
    """Chooses the lesson for the learner's progress, or the recap once the game is over."""
    view, seat = duel.view, duel.near.seat
    own_turns = [index for index, move in enumerate(view.history) if move.seat == seat]
    done = view.locked[seat] + len(own_turns)
    if view.phase == "over":
        # The lesson that was showing counts as missed: the bot may have won as it appeared.
        return COACH.last_lesson(missed=TOPICS[done:])
    topic = TOPICS[min(done, len(TOPICS) - 1)]
    turn, digits = None, ""
    if topic == "notes" and (ruled_out := _ruled_out(view, own_turns[-1])):
        index = max(reversed(ruled_out), key=lambda index: len(ruled_out[index]))
        turn, digits = duel.turn(index), _runs(ruled_out[index])
    number = TOPICS.index(topic) + 1
    return COACH.lesson(topic=topic, number=number, lessons=len(TOPICS), turn=turn, digits=digits)


def _ruled_out(view: View, last: int) -> dict[int, list[int]]:
    """Finds the digits that each answer up to a turn rules out by itself, for the cards weighed."""
    assert view.secret
    assert view.seat is not None
    digits = {}
    for index, move in enumerate(view.history[: last + 1]):
        if isinstance(move, Asked):
            clue = move.read_by(view.seat)
            card = WEIGHT[clue.theirs[0]]  # A total says the same of both its cards.
            fitting = {card[secret] for secret in possible_secrets(view.secret, [clue], ())}
            digits[index] = [digit for digit in range(10) if digit not in fitting]
    return digits


def _runs(digits: list[int]) -> str:
    """Writes digits as runs, like "0-3, 5", with a proper dash."""
    runs = [list(run) for _, run in groupby(digits, lambda digit: digit - digits.index(digit))]
    return ", ".join(f"{run[0]}\N{EN DASH}{run[-1]}" if run[1:] else str(run[0]) for run in runs)
