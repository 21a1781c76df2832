"""Everyone who can enter the arena."""

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random

from balance.arena.duel import people, sparring
from balance.arena.duel.exploiter import exploit
from balance.arena.duel.reader import Policy, Reader
from balance.arena.duel.simple_readers import greedy_reader, range_reader
from balance.engine.duel import SECRETS, Ask, Guess, Lock, View
from balance.engine.duel.bots import LEVELS, choose, hard, master, simple
from balance.engine.duel.bots.choices import Choices, pick
from balance.engine.duel.bots.position import Position, candidates

Strategy = Callable[[View, Random], Lock | Ask | Guess]


def _medium(view: View) -> Choices:
    return simple.medium(*candidates(view))


def _with_openings(policy: Policy) -> Policy:
    """Most of a reader's time would go on the openings, and they recur."""
    remembered = lru_cache(maxsize=50_000)(policy)
    return lambda view: remembered(view) if len(view.history) < 2 else policy(view)


_hard = _with_openings(lambda view: hard.choices(Position.seen_in(view)))
_blunt = _with_openings(lambda view: hard.choices(Position.seen_in(view), temperature=0.01))
_master = _with_openings(master.choices)


def _with_any_secret(move: Strategy) -> Strategy:
    return lambda view, rng: Lock(rng.choice(SECRETS)) if view.phase == "setup" else move(view, rng)


def _level(level: str) -> Strategy:
    return partial(choose, level)


def _sparring(policy: Policy) -> Strategy:
    return _with_any_secret(lambda view, rng: pick(policy(view), rng))


PLAYERS: dict[str, Callable[[], Strategy]] = {
    **{level: partial(_level, level) for level in LEVELS},
    "one-card": partial(_sparring, people.one_card),
    "list-watcher": partial(_sparring, people.list_watcher),
    "patient": partial(_sparring, sparring.patient),
    "gambler": partial(_sparring, sparring.gambler),
    "trader": partial(_sparring, sparring.trader),
    "blunt": partial(_sparring, _blunt),
    "medium-reader": lambda: _with_any_secret(Reader(_medium)),
    "hard-reader": lambda: _with_any_secret(Reader(_hard)),
    "blunt-reader": lambda: _with_any_secret(Reader(_blunt)),
    "greedy-reader": lambda: _with_any_secret(greedy_reader()),
    "range-reader": lambda: _with_any_secret(range_reader()),
    "hard-exploiter": lambda: _with_any_secret(Reader(_hard, partial(exploit, misleads=False))),
    "master-exploiter": lambda: _with_any_secret(Reader(_master, partial(exploit, misleads=True))),
}
"""Each makes a player for one game."""
