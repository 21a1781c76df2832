"""The Balance behind the game protocol."""

from collections.abc import Mapping
from dataclasses import asdict, fields
from random import Random
from typing import Any

from balance.engine.coop import bots
from balance.engine.coop.actions import Concede, Discard, Match, MatchDiscard, Move, Sum
from balance.engine.coop.cards import DECK
from balance.engine.coop.rules import Coop, Options
from balance.engine.coop.view import View
from balance.engine.errors import Malformed
from balance.engine.game import Json, Seat
from balance.engine.messages import Translatable, gettext
from balance.engine.options import check_known, check_timer

LEVEL = "hard"
"""Nobody wants a weaker teammate, so every level is this same bot."""

_OPTION_NAMES = [field.name for field in fields(Options)]


class CoopGame:
    name = "coop"
    bot_levels: tuple[str, ...] = ("easy", "medium", LEVEL)
    stand_in_level = LEVEL
    allows_talk = False
    tutor = None
    hint = staticmethod(bots.hint)

    def bot_name(self, level: str) -> Translatable:
        return gettext("Bot")

    def bot_action(self, level: str, view: View, rng: Random) -> Move:
        return bots.choose(view, rng)

    def complete_options(self, options: Mapping[str, Any]) -> Json:
        chosen = dict(options)
        check_timer("setup_seconds", chosen.pop("setup_seconds", None))  # There is no setup.
        check_known("The Balance", chosen, _OPTION_NAMES)
        return asdict(Options(**chosen))

    def seats(self, options: Json) -> int:
        return int(options["players"])

    def deal(self, options: Json, rng: Random, first: Seat | None = None) -> Json:
        if first is None:
            first = rng.randrange(self.seats(options))
        return {"shuffle": rng.sample(DECK, len(DECK)), "first": first}

    def shared_deal(self, options: Json) -> None:
        return None

    def start(self, options: Json, deal: Json) -> Coop:
        return Coop.dealt(deal["shuffle"], deal["first"], Options(**options))

    def first_draft(self, rng: Random) -> None:
        return None

    def parse_action(self, action: Mapping[str, Any]) -> Move | Concede:
        def field(name: str) -> Any:
            if name not in action:
                raise Malformed('A %(type)s needs "%(field)s".', type=action["type"], field=name)
            return action[name]

        match action.get("type"):
            case Sum.type:
                return Sum(field("pile"), field("under"), field("top"))
            case Match.type:
                plays = field("plays")
                if not (isinstance(plays, list) and all(isinstance(p, dict) for p in plays)):
                    raise Malformed('"plays" is a list of two, each like {"card": 5, "pile": 4}.')
                return Match([(play.get("card"), play.get("pile")) for play in plays])
            case MatchDiscard.type:
                return MatchDiscard(field("card"), field("pile"), field("discard"))
            case Discard.type:
                return Discard(field("cards"))
            case Concede.type:
                return Concede()
        raise Malformed(
            'An action of The Balance has a "type": sum, match, match_discard, discard or concede.'
        )
