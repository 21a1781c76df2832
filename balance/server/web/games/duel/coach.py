"""The guided game's lessons. Each of the learner's own moves brings the next, and nothing else.

So a lesson gives no count, which the bot's move would outdate, and leaves advice to Hint.
"""

from itertools import groupby

from balance.engine.duel import Asked, View
from balance.engine.duel.deduction import possible_secrets
from balance.engine.duel.secrets import WEIGHT
from balance.server.web.games.duel.perspective import Perspective
from balance.server.web.games.duel.shapes import DUEL_PARTS
from balance.server.web.render.stencils import Part, text

TOPICS = ("winning", "asking", "exposure", "notes", "guessing")


def lesson(seen: Perspective) -> Part:
    view, seat = seen.view, seen.near_seat
    own_turns = [index for index, move in enumerate(view.history) if move.seat == seat]
    done = view.locked[seat] + len(own_turns)
    if view.phase == "over":
        # The lesson that was showing counts as missed: the bot may have won as it appeared.
        return DUEL_PARTS.last_lesson(missed=TOPICS[done:])
    topic = TOPICS[min(done, len(TOPICS) - 1)]
    t = text(lesson=TOPICS.index(topic) + 1, lessons=len(TOPICS))
    if topic == "notes" and (ruled_out := _ruled_out(view, own_turns[-1])):
        index = max(reversed(ruled_out), key=lambda index: len(ruled_out[index]))
        turn, answer = seen.turn(index)
        t = text(answer, **t, digits=_runs(ruled_out[index]))
        return DUEL_PARTS.lesson(t, topic=topic, turn=turn, rules_out=bool(ruled_out[index]))
    return DUEL_PARTS.lesson(t, topic=topic, turn=None, rules_out=False)


def _ruled_out(view: View, last: int) -> dict[int, list[int]]:
    """For each answer up to that turn, the digits that it alone rules out for the cards weighed."""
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
    """Like "0-3, 5", with a proper dash."""
    runs = [list(run) for _, run in groupby(digits, lambda digit: digit - digits.index(digit))]
    return ", ".join(f"{run[0]}\N{EN DASH}{run[-1]}" if run[1:] else str(run[0]) for run in runs)
