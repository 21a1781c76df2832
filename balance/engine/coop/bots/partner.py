"""The bot: it plays the move with the best chance, over the goals that the team may have."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from balance.engine.coop.actions import Move, Sum
from balance.engine.coop.bots import learned
from balance.engine.coop.bots.model import Outlook, chance
from balance.engine.coop.bots.prospects import Prospect, prospects
from balance.engine.coop.bots.reading import goal_chances
from balance.engine.coop.view import View
from balance.engine.errors import Illegal, NotYourTurn

_WEIGHTS = [int(thousandths) / 1000 for thousandths in learned.ODDS.split()]
# A bot that serves every goal a little is unreadable, and a table of them never settles on one.
_RESOLVE = 1.5  # The power to which a goal's chance is raised.
_WORTH_A_THOUGHT = 0.08  # The share that a goal then needs.
# While the goal is in doubt, teammates read the card on top of a sum: the goal's, or another.
_TRUE_SIGNAL = 0.05
_FALSE_SIGNAL = -0.02
_DESPERATE = 0.05  # Below this winning chance, every goal is worth a thought.


class Plan(NamedTuple):
    prospect: Prospect
    goal: int | None
    """The one that the move serves most, or None if no move leaves a chance."""
    worth: float
    """About the chance of winning."""


def choose(view: View, rng: Random) -> Move:
    """It draws nothing from `rng`: a teammate is easier to read when it is predictable."""
    return plan(view).prospect.move


def plan(view: View) -> Plan:
    if view.turn is None:
        raise Illegal("The game is over.")
    if view.seat != view.turn:
        raise NotYourTurn("It is not your turn.")
    firm = {goal: each**_RESOLVE for goal, each in goal_chances(view).items()}
    total = sum(firm.values())
    goals = {goal: each / total for goal, each in firm.items()}
    best = _best(view, {goal: each for goal, each in goals.items() if each >= _WORTH_A_THOUGHT})
    return best if best.worth >= _DESPERATE else _best(view, goals)


def _best(view: View, goals: Mapping[int, float]) -> Plan:
    outlook, plans = Outlook(view), []
    likeliest = max(goals, key=goals.__getitem__, default=None)
    for prospect in prospects(view):
        if len(set(prospect.piles)) == 1:
            return Plan(prospect, prospect.piles[0], 1.0)
        shares = {
            goal: likely * chance(outlook.terms(prospect, goal), _WEIGHTS)
            for goal, likely in goals.items()
        }
        total = sum(shares.values())
        if likeliest and isinstance(prospect.move, Sum):
            signal = _TRUE_SIGNAL if prospect.move.top == likeliest else _FALSE_SIGNAL
            total *= 1 + signal * (1 - goals[likeliest])
        plans.append(Plan(prospect, max(shares, key=shares.__getitem__) if total else None, total))
    return max(plans, key=lambda each: (each.worth, -each.prospect.burned))
