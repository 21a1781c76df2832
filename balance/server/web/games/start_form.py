"""The form that starts any game, and the room that it asks for."""

from typing import Literal

from pydantic import BaseModel

from balance.engine import Malformed
from balance.engine.catalog import GAMES
from balance.engine.game import Json
from balance.server.rooms.kinds import HotSeat, Lesson
from balance.server.rooms.opening import RoomPlan

Timers = Literal["standard", "quick", "none", "show", "slow"]

_THREE_DAYS = 3 * 24 * 3600

PRESETS: dict[Timers, Json] = {
    "standard": {"setup_seconds": 60, "turn_seconds": 120},
    "quick": {"setup_seconds": 30, "turn_seconds": 30},
    "none": {"setup_seconds": None, "turn_seconds": None},
    "show": {"setup_seconds": 60, "turn_seconds": 120, "helper": False},
    "slow": {"setup_seconds": _THREE_DAYS, "turn_seconds": _THREE_DAYS},
}


class OptionsForm(BaseModel):
    timers: Timers = "standard"
    helper: Literal["on", "off"] = "on"

    @property
    def options(self) -> Json:
        return {"helper": self.helper == "on", **PRESETS[self.timers]}

    def check_pace(self, *, lasts: bool, with_friends: bool = True) -> None:
        """Refuses a slow game that the form did not offer. `lasts` is about the site's address."""
        if self.timers == "slow" and not with_friends:
            raise Malformed("A slow game is only for friends who play online.")
        if self.timers == "slow" and not lasts:
            raise Malformed("A slow game needs an address that lasts. Choose other timers.")


class CasualOptionsForm(OptionsForm):
    """The options of a game outside the club, where players may even things up."""

    head_start: Literal["", "0", "1"] = ""
    """The seat that gets one. Whoever fills in the form takes seat 0."""

    @property
    def options(self) -> Json:
        return super().options | ({"head_start": int(self.head_start)} if self.head_start else {})


class StartForm(CasualOptionsForm):
    mode: Literal["online", "hot_seat", "computer", "guided", "solo"] = "online"
    name: list[str] = []
    level: str = ""
    players: int = 2
    day: str = ""
    once: str = ""
    """It changes after each new room, so only a second tap on one page sends it again."""

    def plan(self, game: str, known_name: str) -> RoomPlan:
        if self.mode == "solo":
            return RoomPlan(game, {"day": self.day or None}, [known_name], ready=True)
        if self.mode == "guided":
            if (tutor := GAMES[game].tutor) is None:
                raise Malformed("This game has no guided first game.")
            return RoomPlan(game, PRESETS["none"], [known_name], Lesson(), bot=tutor.level)
        options = GAMES[game].complete_options({**self.options, "players": self.players})
        if self.mode == "computer":
            return RoomPlan(game, options, [known_name], bot=self.level)
        if self.mode == "online":
            return RoomPlan(game, options, self.name)
        if GAMES[game].stand_in_level is None:
            return RoomPlan(game, options, self.name, HotSeat())
        seats = [name.strip() or None for name in (self.name + [""] * self.players)[: self.players]]
        people = [name for name in seats if name]
        if not people:
            raise Malformed("Type at least one name. A seat without one goes to a bot.")
        if len(people) == 1:  # Someone alone with bots needs no cover.
            return RoomPlan(game, options, people, bot=self.level)
        return RoomPlan(game, options, seats, HotSeat(), bot=self.level)
