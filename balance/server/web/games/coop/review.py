"""The values for the replay of a game of The Balance."""

from typing import Any, NamedTuple

from balance.engine.coop import DECK, Coop, Options, View
from balance.engine.coop.cards import MARKERS
from balance.engine.game import Seat
from balance.engine.game import View as AnyView
from balance.server.rooms.snapshot import Snapshot
from balance.server.runtime.workers import Workers
from balance.server.web.games.coop.screens import deed


class PilesChart(NamedTuple):
    """Where things go in the chart. Distinct piles are read on the left, and cards on the right."""

    turns: int
    left: int = 24
    right: int = 328
    top: int = 14
    bottom: int = 150

    def x(self, turn: int) -> float:
        return round(self.left + (self.right - self.left) * turn / max(self.turns, 1), 1)

    def y_of_piles(self, distinct: int) -> float:
        return self._y((distinct - 1) / (len(MARKERS) - 1))

    def y_of_cards(self, cards: int) -> float:
        return self._y(cards / len(DECK))

    def _y(self, share: float) -> float:
        return round(self.bottom - (self.bottom - self.top) * share, 1)


async def analyse(ended: AnyView, _workers: Workers) -> list[Coop]:
    """Every position, from the deal on."""
    assert isinstance(ended, View)
    assert ended.shuffle
    first = ended.history[0].seat if ended.history else 0
    positions = [Coop.dealt(ended.shuffle, first, Options(players=len(ended.hand_sizes)))]
    for turn in ended.history:
        positions.append(positions[-1].play(turn.seat, turn.move))
    return positions


def review(game: Snapshot, _reader: Seat | None, positions: list[Coop]) -> dict[str, Any]:
    assert isinstance(game.view, View)
    return {
        "view": game.view,
        "names": [player.name for player in game.players],
        "positions": positions,
        "deeds": [deed(turn) for turn in game.view.history],
        "chart": PilesChart(len(game.view.history)),
        "distinct": [len(set(position.piles)) for position in positions],
        "cards_left": [len(each.deck) + sum(map(len, each.hands)) for each in positions],
    }
