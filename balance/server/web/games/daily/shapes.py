"""The parts of the puzzle's screens that are not the duel's."""

from typing import Literal, NamedTuple, Protocol

from balance.engine.daily.rules import PAR, TURNS, View
from balance.engine.duel import Asked, Guessed
from balance.server.web.render.stencils import Part, Text, stencils

Worth = Literal["halved", "narrowed", "wasted", "missed", "solved"]
SYMBOLS: dict[Worth, str] = {
    "halved": "🟩",
    "narrowed": "🟨",
    "wasted": "⬛",
    "missed": "❌",
    "solved": "🎯",
}


class PuzzleTurn(NamedTuple):
    move: Asked | Guessed
    weight: int
    """Of the player's own pan, in a question."""
    left: int
    bar: int
    """From 0 to 100. The scale is logarithmic, like the game."""
    worth: Worth


class DailyShapes(Protocol):
    def pitch(self) -> Part: ...
    def opening(self) -> Part: ...
    def status(self, t: Text, *, day: bool, last: bool) -> Part: ...
    def whose_cards(self, *, yours: bool) -> Part: ...
    def nothing(self) -> Part: ...
    def watching(self, t: Text, *, day: bool) -> Part: ...
    def over(
        self, t: Text, *, view: View, turns: tuple[PuzzleTurn, ...], day: bool, yours: bool
    ) -> Part: ...


DAILY_PARTS = stencils(
    DailyShapes, "daily", "table", holds_names=True, par=PAR, most_turns=TURNS, symbols=SYMBOLS
)
