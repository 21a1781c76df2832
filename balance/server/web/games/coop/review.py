"""The values for the replay of a game of The Balance."""

from typing import Any

from balance.engine.coop import DECK, Coop, Options, View
from balance.engine.coop.cards import MARKERS
from balance.engine.game import Seat
from balance.server.rooms.snapshot import Snapshot
from balance.server.runtime.workers import Workers
from balance.server.web.games.chart import TurnChart
from balance.server.web.games.coop.screens import deed


class PilesChart(TurnChart):
    """A chart by turn, with distinct piles read on the left, and cards on the right."""

    def y_of_piles(self, distinct: int) -> float:
        return self.height((distinct - 1) / (len(MARKERS) - 1))

    def y_of_cards(self, cards: int) -> float:
        return self.height(cards / len(DECK))


async def analyse(game: Snapshot, _workers: Workers) -> list[Coop]:
    """Replays the game, and returns every position from the deal on."""
    ended = game.view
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
        "turns": len(game.view.history),
        "names": [player.name for player in game.players],
        "positions": positions,
        "deeds": [deed(game, index) for index in range(len(game.view.history))],
        "chart": PilesChart(len(game.view.history), left=24, right=328),
        "distinct": [len(set(position.piles)) for position in positions],
        "cards_left": [len(each.deck) + sum(map(len, each.hands)) for each in positions],
    }
