"""The bot's move, with a reason that a newcomer can check on the table."""

from balance.engine.coop.actions import Sum
from balance.engine.coop.bots.partner import plan
from balance.engine.coop.bots.prospects import Prospect
from balance.engine.coop.cards import MODULUS
from balance.engine.coop.view import View
from balance.engine.game import Hint


def hint(view: View) -> Hint:
    """Raises `Illegal` unless it is this seat's turn."""
    prospect, goal, _ = plan(view)
    return Hint(prospect.move, _reason(view, prospect, goal))


def _reason(view: View, prospect: Prospect, goal: int | None) -> str:
    if goal is None:
        return "By the count, no move leaves a way to win."
    showing = prospect.piles.count(goal)
    if showing == len(prospect.piles):
        return f"This turns the last pile to {goal} and wins the game."
    if showing > view.piles.count(goal):
        piles = "1 pile shows" if showing == 1 else f"{showing} piles show"
        return f"Aim for {goal}s: with the {goal} on top, {piles} it."
    if showing < view.piles.count(goal):
        return f"Aim for {goal}s: this gives up one pile of {goal}, but {_price(prospect)}."
    return f"Aim for {goal}s: this {_merit(prospect, goal)} and {_price(prospect)}."


def _merit(prospect: Prospect, goal: int) -> str:
    move, kept = prospect.move, list(prospect.kept)
    if goal in kept:
        kept.remove(goal)
        for card in kept:
            if (pile := (card + goal) % MODULUS) in prospect.piles:
                return f"keeps {card} + {goal} ready for a pile of {pile}"
        return f"keeps your {goal}{'s' if goal in kept else ''} for later"
    if goal not in move.spent:
        return f"wastes no {goal} from your hand" if prospect.burned else f"wastes no {goal}"
    return "changes a pile" if isinstance(move, Sum) else "changes no pile"


def _price(prospect: Prospect) -> str:
    burned = prospect.burned
    return f"discards {burned or 'no'} deck card{'' if burned == 1 else 's'}"
