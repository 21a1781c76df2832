"""Hard: a random choice among the moves with nearly the best winning chance."""

from random import Random
from typing import NamedTuple

from balance.engine.duel.actions import Guess
from balance.engine.duel.bots import learned
from balance.engine.duel.bots.model import ORDERS
from balance.engine.duel.bots.position import Position
from balance.engine.duel.bots.search import Judge, Search, trained, unpack
from balance.engine.duel.bots.simple import Choices
from balance.engine.duel.bots.splits import SPELLINGS
from balance.engine.duel.secrets import SECRETS, Secret

_TIE = 1e-9


class Style(NamedTuple):
    deep_at: int = 64
    """With this many candidates or fewer, the deep model decides."""
    shortlist: int = 8
    """How many questions the deep model looks at."""
    early_margin: float = 0.02
    """The most winning chance given up to hide its cards, above `deep_at` candidates."""
    late_margin: float = 0.005


STYLE = Style()


def pick_secret(rng: Random) -> Secret:
    shares = unpack(learned.SECRET_MIX)
    (digit_set,) = rng.choices(range(len(shares)), shares)
    return SECRETS[digit_set * ORDERS + rng.randrange(ORDERS)]


def choices(position: Position, judge: Judge | None = None, style: Style = STYLE) -> Choices:
    """The moves that Hard picks among, all equally likely."""
    search = Search(position, judge or trained())
    deep = 1 < len(position.worlds) <= style.deep_at
    asks = {question: search.ask(question, deep=False) for question in search.useful}
    if deep:
        shortlist = sorted(asks, key=lambda question: -round(asks[question], 9))[: style.shortlist]
        asks = {question: search.ask(question, deep=True) for question in shortlist}
    guesses = search.guesses(deep)
    best_ask, best_guess = max(asks.values(), default=0.0), max(guesses.values())
    if best_guess >= best_ask:
        return [Guess(SECRETS[at]) for at, chance in guesses.items() if chance > best_guess - _TIE]
    enough = best_ask - (style.late_margin if deep else style.early_margin) - _TIE
    return [ask for q, chance in asks.items() if chance > enough for ask in SPELLINGS[q]]
