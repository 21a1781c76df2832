"""Players with the habits of people, against whom the lower levels are tuned.

Each gives a seat's choices from its view alone, with or without the helper.
"""

from balance.engine.duel import QUESTIONS, View
from balance.engine.duel.bots.choices import Choices, evenly
from balance.engine.duel.bots.position import candidates
from balance.engine.duel.bots.simple import guesses
from balance.engine.duel.deduction import known_answers
from balance.engine.duel.moves import Asked
from balance.engine.duel.secrets import SecretSet

_SINGLE_CARDS = [ask for ask in QUESTIONS if len(ask.mine) == 1]
_GUESSES_AT = 6


def one_card(view: View) -> Choices:
    """Plays with no helper, and uses only what answers say of single cards, whoever asked.

    It asks any single card's question to which it does not know the answer. It guesses when
    6 or fewer secrets fit those facts, or when no such question is left.
    """
    facts = tuple(
        move for move in view.history if not isinstance(move, Asked) or len(move.mine) == 1
    )
    secret, left = candidates(view._replace(history=facts))
    known = known_answers(secret, SecretSet(left))
    useful = [ask for ask in _SINGLE_CARDS if ask not in known]
    return evenly(useful) if useful and left.bit_count() > _GUESSES_AT else guesses(left)


def list_watcher(view: View) -> Choices:
    """Asks at random, even what it knows, and guesses from the helper's list at 6 or fewer.

    It also guesses when no question could shorten the list.
    """
    secret, left = candidates(view)
    is_stuck = len(known_answers(secret, SecretSet(left))) == len(QUESTIONS)
    return guesses(left) if left.bit_count() <= _GUESSES_AT or is_stuck else evenly(QUESTIONS)
