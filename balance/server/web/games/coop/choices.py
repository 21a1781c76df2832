"""Every move of a hand, in words. The page's script looks them up, and so holds no rules."""

from collections import defaultdict

from balance.engine.coop import Discard, Match, MatchDiscard, Move, Sum, View
from balance.engine.coop.cards import MODULUS
from balance.engine.game import Json


def choices(view: View) -> dict[str, Json]:
    """By pair of cards, such as "49": its moves on each pile value, and the discard of both."""
    pairs: dict[str, Json] = {}
    first_showing = {view.piles.index(value) for value in view.piles}
    for move in view.moves():
        low, high = sorted(move.spent)
        pair = pairs.setdefault(f"{low}{high}", {"on": defaultdict(list), "why": _fit(low, high)})
        if isinstance(move, Discard):
            pair["discard"] = _choice(move, view)
        elif all(play.pile in first_showing for play in move.laid):
            mirrored = [Match(move.plays[::-1])] if isinstance(move, Match) and low != high else []
            for each in (move, *mirrored):
                pair["on"][str(view.piles[each.laid[0].pile])].append(_choice(each, view))
    return pairs


def _choice(move: Move, view: View) -> Json:
    cost = min(move.cost, view.deck)
    choice = {"action": move.to_json(), "cost": cost, "label": "Match"}
    match move:
        case Sum(pile, under, top):
            said = f"{under} + {top} goes on the {view.piles[pile]}. The {top} ends on top."
            return choice | {"label": "Sum", "text": said, "offer": f"put the {top} on top"}
        case Match(((one, _), (other, _))):
            said = f"Match the {one} and the {other}. No pile changes, and it costs nothing."
            return choice | {"text": said, "offer": "match both"}
        case MatchDiscard(card, _, discard):
            said = f"Match the {card}, and discard the {discard}. {_price(move, view.deck)}"
            return choice | {"text": said, "offer": f"discard the {discard} instead"}
    one, other = move.spent
    return choice | {"text": f"Discard the {one} and the {other}. {_price(move, view.deck)}"}


def _price(move: Move, deck: int) -> str:
    if not deck:
        return "The deck is empty, so it costs nothing."
    cards = "1 deck card" if min(move.cost, deck) == 1 else f"{min(move.cost, deck)} deck cards"
    return f"That costs {cards}{', all that are left' if move.cost >= deck else ''}."


def _fit(low: int, high: int) -> str:
    """Why this pair goes on no other pile."""
    matches = f"{low}" if low == high else f"{low} or {high}"
    if low + high == MODULUS:
        return f"{low} + {high} is {MODULUS}, which fits no pile. They match only {matches}."
    return f"{low} + {high} fits only {(low + high) % MODULUS}, and they match only {matches}."
