"""Opponents with other habits than Medium's, so that Hard is not fitted to one."""

from math import log2

from balance.engine.duel import View
from balance.engine.duel.bots import simple
from balance.engine.duel.bots.choices import Choices, evenly
from balance.engine.duel.bots.position import Position, candidates, outcomes_for
from balance.engine.duel.bots.splits import SPELLINGS, entropies, most_even, my_cuts, sizes

_GUESSES_AT = 3


def patient(view: View) -> Choices:
    """Medium, but it keeps asking until 3 or fewer are left."""
    return simple.medium(*candidates(view), guesses_at=_GUESSES_AT)


def gambler(view: View) -> Choices:
    """Medium, but it guesses from 20 down."""
    return simple.medium(*candidates(view), guesses_at=20)


def trader(view: View) -> Choices:
    """Asks for the most bits learned less bits given away, and guesses at 3 or fewer."""
    secret, left, worlds = Position.seen_in(view)
    taught = entropies(sizes(left, my_cuts(secret)))
    if len(worlds) <= _GUESSES_AT or not any(taught):
        return patient(view)
    trades = []
    for question, bits in enumerate(taught):
        _, fitting = outcomes_for(secret, question)
        kept = sum([log2((exposed & fitting[at]).bit_count()) for at, exposed, _ in worlds])
        trades.append(bits + kept / len(worlds) if bits else float("-inf"))
    return evenly([ask for question in most_even(trades) for ask in SPELLINGS[question]])
