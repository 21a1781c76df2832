"""The bot: it plays the move with the best chance, over the goals that the team may have."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from balance.engine.coop.actions import Move
from balance.engine.coop.bots import learned
from balance.engine.coop.bots.model import Outlook, chance
from balance.engine.coop.bots.prospects import Prospect, prospects
from balance.engine.coop.bots.reading import goal_chances
from balance.engine.coop.view import View
from balance.engine.errors import Illegal, NotYourTurn

_WEIGHTS = [int(thousandths) / 1000 for thousandths in learned.ODDS.split()]
_WORTH_A_THOUGHT = 0.03  # A goal's chance. It saves time, and rarely changes the move.
_DESPERATE = 0.05  # Below this winning chance, every goal is worth a thought.


class Plan(NamedTuple):
    prospect: Prospect
    goal: int | None
    """The one that the move serves most, or None if no move leaves a chance."""
    chance: float


def choose(view: View, rng: Random) -> Move:
    """It draws nothing from `rng`: a teammate is easier to read when it is predictable."""
    return plan(view).prospect.move


def plan(view: View) -> Plan:
    if view.turn is None:
        raise Illegal("The game is over.")
    if view.seat != view.turn:
        raise NotYourTurn("It is not your turn.")
    goals = goal_chances(view)
    best = _best(view, {goal: each for goal, each in goals.items() if each >= _WORTH_A_THOUGHT})
    return best if best.chance >= _DESPERATE else _best(view, goals)


def _best(view: View, goals: Mapping[int, float]) -> Plan:
    outlook, plans = Outlook(view), []
    for prospect in prospects(view):
        if len(set(prospect.piles)) == 1:
            return Plan(prospect, prospect.piles[0], 1.0)
        shares = {
            goal: likely * chance(outlook.terms(prospect, goal), _WEIGHTS)
            for goal, likely in goals.items()
        }
        total = sum(shares.values())
        plans.append(Plan(prospect, max(shares, key=shares.__getitem__) if total else None, total))
    return max(plans, key=lambda each: (each.chance, -each.prospect.burned))
