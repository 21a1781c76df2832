"""The duel behind the game protocol."""

from collections.abc import Mapping
from dataclasses import asdict, fields
from random import Random
from typing import Any

from balance.engine.duel.actions import Ask, Claim, Draft, DuelAction, Guess, Lock, Resign
from balance.engine.duel.bots import LEVELS, choose
from balance.engine.duel.hint import hint
from balance.engine.duel.rules import SEATS, Duel, Options
from balance.engine.duel.secrets import SECRETS
from balance.engine.duel.tutor import DuelTutor
from balance.engine.errors import Malformed
from balance.engine.game import Json, Seat
from balance.engine.messages import Translatable, gettext
from balance.engine.options import check_known

_OPTION_NAMES = [field.name for field in fields(Options)]


class DuelGame:
    name = "duel"
    bot_levels: tuple[str, ...] = LEVELS
    stand_in_level = None
    allows_talk = True
    tutor = DuelTutor()
    bot_action = staticmethod(choose)
    hint = staticmethod(hint)

    def bot_name(self, level: str) -> Translatable:
        return {
            "beginner": gettext("Beginner bot"),
            "easy": gettext("Easy bot"),
            "medium": gettext("Medium bot"),
            "hard": gettext("Hard bot"),
            "master": gettext("Master bot"),
        }[level]

    def complete_options(self, options: Mapping[str, Any]) -> Json:
        chosen = dict(options)
        if chosen.pop("players", len(SEATS)) != len(SEATS):
            raise Malformed("The duel is for 2 players.")
        check_known("The duel", chosen, _OPTION_NAMES)
        return asdict(Options(**chosen))

    def seats(self, options: Json) -> int:
        return len(SEATS)

    def deal(self, options: Json, rng: Random, first: Seat | None = None) -> Json:
        secrets = [list(rng.choice(SECRETS)) for _ in SEATS]
        return {"secrets": secrets, "first": rng.choice(SEATS) if first is None else first}

    def shared_deal(self, options: Json) -> None:
        return None

    def start(self, options: Json, deal: Json) -> Duel:
        zero, one = deal["secrets"]
        return Duel.in_setup(zero, one, deal["first"], Options(**options))

    def first_draft(self, rng: Random) -> Draft:
        return Draft(rng.choice(SECRETS))

    def parse_action(self, action: Mapping[str, Any]) -> DuelAction:
        match action.get("type"):
            case Ask.type:
                return Ask(action.get("mine", ""), action.get("theirs", ""))
            case Guess.type:
                return Guess(action.get("digits", ()))
            case Draft.type:
                return Draft(action.get("digits", ()))
            case Lock.type:
                return Lock(action.get("digits", ()))
            case Resign.type:
                return Resign()
            case Claim.type:
                return Claim()
        raise Malformed('A duel action has a "type": draft, lock, ask, guess, resign or claim.')
