"""The bot's move, with a reason that a newcomer can check on the table."""

from balance.engine.coop.actions import Sum
from balance.engine.coop.bots.partner import plan
from balance.engine.coop.bots.prospects import Prospect
from balance.engine.coop.cards import MODULUS
from balance.engine.coop.view import View
from balance.engine.game import Hint
from balance.engine.messages import gettext, ngettext


def hint(view: View) -> Hint:
    """Raises `Illegal` unless it is this seat's turn."""
    prospect, goal, _ = plan(view)
    return Hint(prospect.move, _reason(view, prospect, goal))


def _reason(view: View, prospect: Prospect, goal: int | None) -> str:
    if goal is None:
        return gettext("By the count, no move leaves a way to win.")
    showing = prospect.piles.count(goal)
    if showing == len(prospect.piles):
        return gettext("This turns the last pile to %(target)s and wins the game.", target=goal)
    if showing > view.piles.count(goal):
        # Translators: the target is a digit, and the "s" after it an English plural: "Aim for 5s".
        return ngettext(
            "Aim for %(target)ss: with the %(target)s on top, %(count)s pile shows it.",
            "Aim for %(target)ss: with the %(target)s on top, %(count)s piles show it.",
            showing,
            count=showing,
            target=goal,
        )
    if showing < view.piles.count(goal):  # Only a sum changes a pile, and it costs nothing.
        return gettext(
            "Aim for %(target)ss: this gives up one pile of %(target)s, "
            "but discards no deck cards.",
            target=goal,
        )
    values = {"target": goal, "count": prospect.burned, **_next_sum(prospect, goal)}
    return (_costly if prospect.burned else _free)(prospect, goal, values)


def _next_sum(prospect: Prospect, goal: int) -> dict[str, int]:
    """A kept `card` that can put a kept target on a `pile`, if there is one."""
    kept = list(prospect.kept)
    if goal in kept:
        kept.remove(goal)
        for card in kept:
            if (pile := (card + goal) % MODULUS) in prospect.piles:
                return {"card": card, "pile": pile}
    return {}


def _free(prospect: Prospect, goal: int, values: dict[str, int]) -> str:
    if "pile" in values:
        return gettext(
            "Aim for %(target)ss: this keeps %(card)s + %(target)s ready for a pile of %(pile)s "
            "and discards no deck cards.",
            **values,
        )
    if prospect.kept.count(goal) > 1:
        return gettext(
            "Aim for %(target)ss: this keeps your %(target)ss for later "
            "and discards no deck cards.",
            **values,
        )
    if goal in prospect.kept:
        return gettext(
            "Aim for %(target)ss: this keeps your %(target)s for later and discards no deck cards.",
            **values,
        )
    if goal not in prospect.move.spent:
        return gettext(
            "Aim for %(target)ss: this wastes no %(target)s and discards no deck cards.", **values
        )
    if isinstance(prospect.move, Sum):
        return gettext(
            "Aim for %(target)ss: this changes a pile and discards no deck cards.", **values
        )
    return gettext(
        "Aim for %(target)ss: this changes no pile and discards no deck cards.", **values
    )


def _costly(prospect: Prospect, goal: int, values: dict[str, int]) -> str:
    if "pile" in values:
        return ngettext(
            "Aim for %(target)ss: this keeps %(card)s + %(target)s ready for a pile of %(pile)s "
            "and discards %(count)s deck card.",
            "Aim for %(target)ss: this keeps %(card)s + %(target)s ready for a pile of %(pile)s "
            "and discards %(count)s deck cards.",
            prospect.burned,
            **values,
        )
    if prospect.kept.count(goal) > 1:
        return ngettext(
            "Aim for %(target)ss: this keeps your %(target)ss for later "
            "and discards %(count)s deck card.",
            "Aim for %(target)ss: this keeps your %(target)ss for later "
            "and discards %(count)s deck cards.",
            prospect.burned,
            **values,
        )
    if goal in prospect.kept:
        return ngettext(
            "Aim for %(target)ss: this keeps your %(target)s for later "
            "and discards %(count)s deck card.",
            "Aim for %(target)ss: this keeps your %(target)s for later "
            "and discards %(count)s deck cards.",
            prospect.burned,
            **values,
        )
    if goal not in prospect.move.spent:
        return ngettext(
            "Aim for %(target)ss: this wastes no %(target)s from your hand "
            "and discards %(count)s deck card.",
            "Aim for %(target)ss: this wastes no %(target)s from your hand "
            "and discards %(count)s deck cards.",
            prospect.burned,
            **values,
        )
    return ngettext(
        "Aim for %(target)ss: this changes no pile and discards %(count)s deck card.",
        "Aim for %(target)ss: this changes no pile and discards %(count)s deck cards.",
        prospect.burned,
        **values,
    )
