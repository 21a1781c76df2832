"""Hard: plays for the winning chance, at random among the questions that come near the best."""

from random import Random

from balance.engine.duel.actions import Guess
from balance.engine.duel.bots import learned
from balance.engine.duel.bots.choices import Choices, evenly
from balance.engine.duel.bots.model import ORDERS, Model, load, unpack
from balance.engine.duel.bots.position import Position
from balance.engine.duel.bots.search import Search
from balance.engine.duel.bots.splits import SPELLINGS
from balance.engine.duel.secrets import SECRETS, Secret

_TIE = 1e-9

LONGEST_SHOT = 24
"""With more candidates it asks. Two careful players would otherwise stall, only guessing."""

TEMPERATURE = 0.18
"""In log-odds of winning. Higher hides its cards better from a mind reader, and asks worse."""


def pick_secret(rng: Random) -> Secret:
    shares = unpack(learned.SECRET_MIX)
    (digit_set,) = rng.choices(range(len(shares)), shares)
    return SECRETS[digit_set * ORDERS + rng.randrange(ORDERS)]


def choices(
    position: Position, model: Model | None = None, temperature: float = TEMPERATURE
) -> Choices:
    search = Search(position, model or load(learned.FOR_PLAY))
    asks = {question: search.ask(question) for question in search.useful}
    shares = _shares(asks, temperature)
    if not asks or len(position.worlds) <= LONGEST_SHOT:
        guesses = search.guesses()
        best = max(guesses.values())
        if best + _TIE >= sum(shares[question] * asks[question] for question in asks):
            return evenly([Guess(SECRETS[at]) for at in guesses if guesses[at] > best - _TIE])
    return {
        ask: share / len(SPELLINGS[question])
        for question, share in shares.items()
        for ask in SPELLINGS[question]
    }


def _shares(chances: dict[int, float], temperature: float) -> dict[int, float]:
    """A softmax of the log-odds. Unlike a cut-off, it never rules a hand out for a reader."""
    odds = {question: (chance + _TIE) / (1 - chance + _TIE) for question, chance in chances.items()}
    best = max(odds.values(), default=1.0)
    weights = {question: (each / best) ** (1 / temperature) for question, each in odds.items()}
    total = sum(weights.values())
    return {question: weight / total for question, weight in weights.items()}
