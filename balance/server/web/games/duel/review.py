"""The values for a duel's review page."""

from dataclasses import replace
from math import log2
from typing import Any, NamedTuple

from markupsafe import Markup

from balance.engine.duel import SECRETS, View
from balance.engine.duel.review import Reviewed, review_turn, turning_point
from balance.engine.game import Seat
from balance.engine.game import View as AnyView
from balance.server.rooms.snapshot import Snapshot
from balance.server.runtime.workers import Workers
from balance.server.web.games.duel.perspective import Perspective, SeenMove
from balance.server.web.render.stencils import Text


class RaceChart(NamedTuple):
    """Where things go in the chart of the race. Its scale is logarithmic, like the game."""

    turns: int
    left: int = 34
    right: int = 346
    top: int = 14
    bottom: int = 150

    def x(self, turn: int) -> float:
        return round(self.left + (self.right - self.left) * turn / max(self.turns, 1), 1)

    def y(self, count: int) -> float:
        return round(self.bottom - (self.bottom - self.top) * log2(count) / log2(len(SECRETS)), 1)


async def analyse(ended: AnyView, workers: Workers) -> list[Reviewed]:
    assert isinstance(ended, View)
    return [
        await workers.run_in_background(review_turn, ended, index)
        for index in range(len(ended.history))
    ]


def review(game: Snapshot, reader: Seat | None, turns: list[Reviewed]) -> dict[str, Any]:
    table = Perspective(replace(game, you=reader))
    winner, seats = table.view.winner, (table.near_seat, 1 - table.near_seat)
    return {
        "t": _as_markup(table.text),
        "near": table.near,
        "far": table.far,
        "seats": seats,
        "winner": None if winner is None else table.side(winner),
        "reason": table.view.reason,
        "steps": [(reviewed, *_read(table, index)) for index, reviewed in enumerate(turns)],
        "turning_point": turning_point(turns, winner),
        "chart": RaceChart(len(turns)),
        "counts": [[len(SECRETS), *(turn.after[seat] for turn in turns)] for seat in seats],
        "own_turns": [[turn for turn in turns if turn.move.seat == seat] for seat in seats],
    }


def _read(table: Perspective, index: int) -> tuple[SeenMove, dict[str, Markup]]:
    turn, filling = table.turn(index)
    return turn, _as_markup(filling)


def _as_markup(filling: Text) -> dict[str, Markup]:
    """For macros that are run directly, with their text in place of blanks."""
    return {name: Markup(html) for name, html in filling.items()}
