"""Every move of a hand, in words. The page's script looks them up, and so holds no rules."""

from collections import defaultdict
from functools import cache

from balance.engine.coop import Discard, Match, MatchDiscard, Move, Sum, View
from balance.engine.coop.cards import MODULUS, Cards
from balance.engine.game import Json
from balance.engine.messages import gettext, ngettext, pgettext
from balance.server.web.render.languages import READERS_LANGUAGE, Language


def choices(view: View) -> dict[str, Json]:
    """Lists the viewer's moves by pair of cards, such as "49".

    Each pair has its moves on each pile value, and the discard of both.
    """
    pairs: dict[str, Json] = {}
    first_showing = {view.piles.index(value) for value in view.piles}
    for move in view.moves():
        low, high = sorted(move.spent)
        fits = (low + high) % MODULUS or None
        pair = pairs.setdefault(f"{low}{high}", {"on": defaultdict(list), "fits": fits})
        if isinstance(move, Discard):
            pair["discard"] = _choice(move, view)
        elif all(play.pile in first_showing for play in move.laid):
            mirrored = [Match(move.plays[::-1])] if isinstance(move, Match) and low != high else []
            for each in (move, *mirrored):
                pair["on"][str(view.piles[each.laid[0].pile])].append(_choice(each, view))
    return pairs


def _choice(move: Move, view: View) -> Json:
    cost = min(move.cost, view.deck)
    words = _words(READERS_LANGUAGE.get(), move.type, move.spent, cost, cost == view.deck)
    return {"action": move.to_json(), "cost": cost, **words}


@cache
def _words(language: Language, kind: str, spent: Cards, cost: int, empties: bool) -> Json:
    """Words a move: a pile's `label`, the preview's `text`, and the `offer` to switch to it."""
    one, other = spent
    label, offer = pgettext("a move: a card on a pile of its own number", "Match"), ""
    match kind:
        case Sum.type:
            # Translators: it has to fit under a card, so keep it to about eight letters.
            label = pgettext("a move: two cards on a pile that shows their total", "Sum")
            said = gettext(
                "%(under)s + %(top)s goes on the %(pile)s. The %(top)s ends on top.",
                under=one,
                top=other,
                pile=(one + other) % MODULUS,
            )
            # Translators: "Switch" is the button that does this.
            offer = gettext("Switch to put the %(card)s on top.", card=other)
        case Match.type:
            said = gettext(
                "Match the %(one)s and the %(other)s. No pile changes, and it costs nothing.",
                one=one,
                other=other,
            )
            offer = gettext("Switch to match both.")
        case MatchDiscard.type:
            said = gettext("Match the %(one)s, and discard the %(other)s.", one=one, other=other)
            offer = gettext("Switch to discard the %(card)s instead.", card=other)
        case _:
            said = gettext("Discard the %(one)s and the %(other)s.", one=one, other=other)
    text = language.translate(said)
    if kind in (MatchDiscard.type, Discard.type):
        text += " " + language.translate(_price(cost, empties))
    return {"label": language.translate(label), "text": text, "offer": language.translate(offer)}


def _price(cost: int, empties: bool) -> str:
    if not cost:
        return gettext("The deck is empty, so it costs nothing.")
    if empties:
        return ngettext(
            "That costs %(count)s deck card, all that are left.",
            "That costs %(count)s deck cards, all that are left.",
            cost,
            count=cost,
        )
    return ngettext(
        "That costs %(count)s deck card.", "That costs %(count)s deck cards.", cost, count=cost
    )
