"""Players for The Balance. Each is given its seat's view, and nothing else."""

from collections.abc import Callable
from functools import partial
from random import Random

from balance.engine.coop.actions import Move
from balance.engine.coop.bots import reference
from balance.engine.coop.bots.hints import hint
from balance.engine.coop.bots.partner import choose
from balance.engine.coop.cards import VALUES
from balance.engine.coop.view import View

__all__ = ["POLICIES", "Policy", "choose", "hint"]

Policy = Callable[[View, Random], Move]

POLICIES: dict[str, Policy] = {
    "random": reference.at_random,
    "fewest": reference.fewest,
    **{f"aim-{goal}": partial(reference.aim, goal) for goal in VALUES},
    "bot": choose,
}
