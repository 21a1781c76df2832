"""The values for a duel's review page."""

from dataclasses import replace
from math import log2
from typing import Any

from markupsafe import Markup

from balance.engine.duel import SECRETS, View
from balance.engine.duel.review import Reviewed, review_turn, turning_point
from balance.engine.game import Seat
from balance.engine.game import View as AnyView
from balance.server.rooms.snapshot import Snapshot
from balance.server.runtime.workers import Workers
from balance.server.web.games.chart import TurnChart
from balance.server.web.games.duel.perspective import Perspective
from balance.server.web.games.duel.shapes import SeenMove
from balance.server.web.render.stencils import Text


class RaceChart(TurnChart):
    def y(self, count: int) -> float:
        """The scale is logarithmic, like the game."""
        return self.height(log2(count) / log2(len(SECRETS)))


async def analyse(ended: AnyView, workers: Workers) -> list[Reviewed]:
    assert isinstance(ended, View)
    return [
        await workers.run_in_background(review_turn, ended, index)
        for index in range(len(ended.history))
    ]


def review(game: Snapshot, reader: Seat | None, turns: list[Reviewed]) -> dict[str, Any]:
    seen = Perspective(replace(game, you=reader))
    winner, seats = seen.view.winner, (seen.near_seat, 1 - seen.near_seat)
    return {
        "t": _as_markup(seen.text),
        "near": seen.setting.near,
        "far": seen.setting.far,
        "turns": len(turns),
        "booked": seen.setting.booked,
        "winner": None if winner is None else seen.side(winner),
        "reason": seen.view.reason,
        "steps": [(reviewed, *_read(seen, index)) for index, reviewed in enumerate(turns)],
        "turning_point": turning_point(turns, winner),
        "chart": RaceChart(len(turns), left=34, right=346),
        "counts": [[len(SECRETS), *(turn.after[seat] for turn in turns)] for seat in seats],
        "own_turns": [[turn for turn in turns if turn.move.seat == seat] for seat in seats],
    }


def _read(seen: Perspective, index: int) -> tuple[SeenMove, dict[str, Markup]]:
    turn, filling = seen.turn(index)
    return turn, _as_markup(filling)


def _as_markup(filling: Text) -> dict[str, Markup]:
    """For macros that are run directly, with their text in place of blanks."""
    return {name: Markup(html) for name, html in filling.items()}
