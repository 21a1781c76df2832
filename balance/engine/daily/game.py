"""The daily puzzle behind the game protocol."""

import re
from calendar import monthrange, timegm
from collections.abc import Mapping
from random import Random
from typing import Any, NoReturn

from balance.engine.daily.rules import HANDS, Puzzle, PuzzleAction, View
from balance.engine.duel import SECRETS
from balance.engine.duel.game import DuelGame
from balance.engine.errors import Illegal, Malformed
from balance.engine.game import Json, Seat, SharedDeal
from balance.engine.messages import gettext
from balance.engine.options import check_known
from balance.engine.pace import DAY_MS


class DailyGame:
    name = "daily"
    bot_levels: tuple[str, ...] = ()
    stand_in_level = None
    allows_talk = False
    tutor = None

    def bot_name(self, level: str) -> NoReturn:
        raise Malformed("The puzzle has no bots.")

    def bot_action(self, level: str, view: View, rng: Random) -> NoReturn:
        self.bot_name(level)

    def hint(self, view: View) -> NoReturn:
        raise Illegal("The puzzle has no hints.")

    def complete_options(self, options: Mapping[str, Any]) -> Json:
        check_known("The puzzle", options, ["day"])
        if (day := options.get("day")) is not None:
            _start_of(day)
        return {"day": day}

    def seats(self, options: Json) -> int:
        return 1

    def deal(self, options: Json, rng: Random, first: Seat | None = None) -> Json:
        return {"secret": rng.sample(rng.choice(HANDS), 4), "solution": list(rng.choice(SECRETS))}

    def shared_deal(self, options: Json) -> SharedDeal | None:
        if (day := options["day"]) is None:
            return None
        begins = _start_of(day)
        return SharedDeal(
            key=day,
            on_offer=range(begins - DAY_MS, begins + 2 * DAY_MS),
            too_early_or_late=gettext(
                "The day %(day)s is not today anywhere, so its puzzle is closed.", day=day
            ),
            secret_until=begins + DAY_MS * 3 // 2,  # When it ends at UTC-12.
            seal=View.sealed,
        )

    def start(self, options: Json, deal: Json) -> Puzzle:
        return Puzzle(tuple(deal["secret"]), tuple(deal["solution"]))

    def first_draft(self, rng: Random) -> None:
        return None

    def parse_action(self, action: Mapping[str, Any]) -> PuzzleAction:
        if action.get("type") in ("ask", "guess", "resign"):
            parsed = DuelGame().parse_action(action)
            assert isinstance(parsed, PuzzleAction)
            return parsed
        raise Malformed('A puzzle action has a "type": ask, guess or resign.')


def _start_of(day: object) -> int:
    """In UTC, as milliseconds since 1970."""
    if isinstance(day, str) and re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", day):
        year, month, number = map(int, day.split("-"))
        if year and 1 <= month <= 12 and 1 <= number <= monthrange(year, month)[1]:
            return 1000 * timegm((year, month, number, 0, 0, 0))
    raise Malformed('day must be a date like "2026-12-25", or null for a practice puzzle.')
