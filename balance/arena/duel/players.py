"""Everyone who can enter the arena."""

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random

from balance.arena.duel import sparring
from balance.arena.duel.reader import Reader
from balance.engine.duel import SECRETS, Ask, Guess, Lock, View
from balance.engine.duel.bots import LEVELS, choose, hard, simple
from balance.engine.duel.bots.choices import Choices, pick
from balance.engine.duel.bots.position import Position, candidates

Strategy = Callable[[View, Random], Lock | Ask | Guess]


def _medium(view: View) -> Choices:
    return simple.medium(*candidates(view))


def _hard(view: View, temperature: float = hard.TEMPERATURE) -> Choices:
    decide = _remembered if len(view.history) < 2 else _decide
    return decide(view, temperature)


def _decide(view: View, temperature: float) -> Choices:
    return hard.choices(Position.seen_in(view), temperature=temperature)


# Most of a reader's time would go on the openings, and they recur.
_remembered = lru_cache(maxsize=50_000)(_decide)
_blunt = partial(_hard, temperature=0.01)


def _with_any_secret(move: Strategy) -> Strategy:
    return lambda view, rng: Lock(rng.choice(SECRETS)) if view.phase == "setup" else move(view, rng)


def _level(level: str) -> Strategy:
    return partial(choose, level)


def _sparring(policy: Callable[[View], Choices]) -> Strategy:
    return _with_any_secret(lambda view, rng: pick(policy(view), rng))


PLAYERS: dict[str, Callable[[], Strategy]] = {
    **{level: partial(_level, level) for level in LEVELS},
    "patient": partial(_sparring, sparring.patient),
    "gambler": partial(_sparring, sparring.gambler),
    "trader": partial(_sparring, sparring.trader),
    "blunt": partial(_sparring, _blunt),
    "medium-reader": lambda: _with_any_secret(Reader(_medium)),
    "hard-reader": lambda: _with_any_secret(Reader(_hard)),
    "blunt-reader": lambda: _with_any_secret(Reader(_blunt)),
}
"""Each makes a player for one game."""
