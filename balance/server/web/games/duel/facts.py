"""The rows of facts in a player's notes, and what each answer rules out by itself."""

from functools import cache

from balance.engine.duel import SECRETS, Answer, Secret
from balance.engine.duel.secrets import DIGIT_SETS, TOTAL, WEIGHT
from balance.server.web.games.duel.perspective import ShownTurn
from balance.server.web.render.parts import Macros, Part

NOTES = Macros("duel/notes.html")


def fact_row(turn: ShownTurn) -> Part:
    """Makes the row for a turn, as a seated player reads it."""
    if turn.clue is None:
        return NOTES.other_fact(guess=turn.guess, timed_out=turn.correct is None, yours=turn.by.you)
    assert turn.bound is not None
    cards, answer = turn.clue.theirs, turn.clue.answer
    least = 0 if answer is Answer.MORE else turn.bound
    most = TOTAL if answer is Answer.LESS else turn.bound
    return NOTES.answer_fact(
        cards=cards,
        answer=answer,
        bound=turn.bound,
        least=least,
        most=most,
        rules_out=_ruled_out(cards, least, most),
    )


@cache
def _ruled_out(cards: str, least: int, most: int) -> str:
    """Lists the marks that fit no secret whose `cards` weigh from `least` to `most`."""
    fitting = [secret for secret in SECRETS if least <= WEIGHT[cards][secret] <= most]
    digits = [
        f"{card}{digit}"
        for slot, card in enumerate("ABCD")
        for digit in sorted(set(range(10)) - {secret[slot] for secret in fitting})
    ]
    fitting_sets = set(map(frozenset, fitting))
    sets = [_spelled(each) for each in DIGIT_SETS if frozenset(each) not in fitting_sets]
    return " ".join(digits + sets)


def _spelled(digits: Secret) -> str:
    return "".join(map(str, digits))
