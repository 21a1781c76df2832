"""Everyone who can take a seat: the engine's policies, and stand-ins for people."""

from collections.abc import Callable
from random import Random

from balance.engine.coop import Move, View
from balance.engine.coop.bots import POLICIES, Policy, reference
from balance.engine.coop.cards import MARKERS

_SLIPS = 0.15
_SECOND_THOUGHTS_AT = 2  # Its own turns before it changes its goal.


def _aim_any(rng: Random) -> Policy:
    return POLICIES[f"aim-{rng.choice(MARKERS)}"]


def _sloppy(rng: Random) -> Policy:
    aim = _aim_any(rng)
    return lambda view, rng: (reference.at_random if rng.random() < _SLIPS else aim)(view, rng)


def _fickle(rng: Random) -> Policy:
    first, second = rng.sample(MARKERS, 2)

    def play(view: View, rng: Random) -> Move:
        early = len(view.history) < _SECOND_THOUGHTS_AT * len(view.hand_sizes)
        return reference.aim(first if early else second, view, rng)

    return play


def _always(policy: Policy) -> Callable[[Random], Policy]:
    return lambda _: policy


PLAYERS: dict[str, Callable[[Random], Policy]] = {
    **{name: _always(policy) for name, policy in POLICIES.items()},
    "aim-any": _aim_any,
    "sloppy": _sloppy,
    "fickle": _fickle,
}
"""Each makes a player for one seat of one game."""
