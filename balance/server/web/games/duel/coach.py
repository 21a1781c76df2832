"""Picks the lesson that a guided first game shows, from the newcomer's own view."""

from balance.engine.duel import QUESTIONS, Asked, View
from balance.engine.duel.secrets import CARDS
from balance.server.web.games.duel.perspective import exposure_after_misses
from balance.server.web.games.duel.shapes import DUEL_PARTS
from balance.server.web.render.stencils import NO_TEXT, Part, Text, text

GUESS_AT = 8
MIDDLE = 5


def lesson(view: View) -> Part:
    topic, t = _topic(view)
    return DUEL_PARTS.lesson(t, topic=topic, your_turn=view.turn == view.seat)


def _topic(view: View) -> tuple[str, Text]:
    if view.phase != "play":
        return "secret" if view.phase == "setup" else "finished", NO_TEXT
    assert view.secret
    assert view.possible
    asked = [move for move in view.history if isinstance(move, Asked) and move.seat == view.seat]
    count = len(view.possible)
    if not asked:
        ruler = min(view.secret, key=lambda digit: abs(digit - MIDDLE))
        return "question", text(ruler=f"{CARDS[view.secret.index(ruler)]} ({ruler})")
    least, most = exposure_after_misses(view)
    span = str(least) if least == most else f"{least} to {most}"
    if count <= GUESS_AT or len(view.known_answers()) == len(QUESTIONS):
        return "guess", text(count=count, span=span)
    if len(asked) == 1:
        _, mine, theirs, answer = asked[0]
        relation = "equal to" if answer == "equal" else f"{answer} than"
        cards = text(mine="+".join(mine), theirs="+".join(theirs))
        return "answer", text(cards, relation=relation, count=count)
    return "exposure", text(span=span)
