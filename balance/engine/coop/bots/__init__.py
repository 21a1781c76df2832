"""Players for The Balance. Each is given its seat's view, and nothing else."""

from collections.abc import Callable
from functools import partial
from random import Random

from balance.engine.coop.actions import Move
from balance.engine.coop.bots import reference
from balance.engine.coop.cards import VALUES
from balance.engine.coop.view import View
from balance.engine.game import Hint

Policy = Callable[[View, Random], Move]

choose = partial(reference.aim, 5)

POLICIES: dict[str, Policy] = {
    "random": reference.at_random,
    "fewest": reference.fewest,
    **{f"aim-{goal}": partial(reference.aim, goal) for goal in VALUES},
    "bot": choose,
}


def hint(view: View) -> Hint:
    return Hint(choose(view, Random(0)), "")
