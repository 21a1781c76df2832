"""Players for The Balance. Each is given its seat's view, and nothing else."""

from collections.abc import Callable
from random import Random

from balance.engine.coop.actions import Move
from balance.engine.coop.view import View
from balance.engine.game import Hint

Policy = Callable[[View, Random], Move]


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.moves())


POLICIES: dict[str, Policy] = {"random": at_random}
choose = at_random


def hint(view: View) -> Hint:
    return Hint(choose(view, Random(0)), "")
