"""Master's model of the winning chance: a race of guesses, in which large counts weigh less.

Hard's tables were learned from players who never read a move or stall, and it shows in their noise.
"""

from functools import cache
from math import log, log2

from balance.engine.duel.bots.model import Model, shaped_like

_ASKING_FROM = 5
_SHRINK = 0.45
_STEEPNESS = 2.4
_EARLY_EDGE = 0.7


def race_chance(movers: float, others: float) -> float:
    """The chance of the player to move, with these counts, if both only guess from here."""
    return 1 - (movers - 1) / (2 * others) if movers <= others else (others + 1) / (2 * movers)


@cache
def race_model() -> Model:
    return shaped_like(_log_odds)


def _log_odds(mine: float, theirs: float) -> float:
    """With the opponent to move."""
    theirs = max(theirs, 1.2)  # A model knows by itself that one candidate cannot miss.
    lose = race_chance(_guesses_worth(theirs), _guesses_worth(mine))
    early = log2(min(mine, theirs)) / 3
    steepness = 1 + (_STEEPNESS - 1) * min(early, 1)
    return steepness * log((1 - lose) / lose) + _EARLY_EDGE * max(early - 1, 0)


def _guesses_worth(count: float) -> float:
    """Questions cut a large count far faster than guesses would."""
    worth: float = min(count, _ASKING_FROM * (count / _ASKING_FROM) ** _SHRINK)
    return worth
