"""Training games, in which the whole table is told the goal."""

from random import Random
from typing import NamedTuple

from balance.engine.coop import DECK, Coop, Options
from balance.engine.coop.bots import reference
from balance.engine.coop.bots.model import Outlook, Terms, chance
from balance.engine.coop.bots.prospects import prospects
from balance.engine.coop.cards import TABLE_SIZES, VALUES

# A tidy game is nearly always won, which teaches little. So games open with a few random moves.
_MOST_RANDOM_OPENINGS = 3


class CoopTrail(NamedTuple):
    """The positions that one seat left, in order."""

    steps: list[Terms]
    won: bool


class CoopBatch(NamedTuple):
    seed: str
    games: int
    weights: list[float]


def play_batch(batch: CoopBatch) -> list[CoopTrail]:
    rng = Random(batch.seed)
    return [trail for _ in range(batch.games) for trail in _play(batch.weights, rng)]


def _play(weights: list[float], rng: Random) -> list[CoopTrail]:
    game = Coop.dealt(rng.sample(DECK, len(DECK)), 0, Options(rng.choice(TABLE_SIZES)))
    for seat in range(rng.randint(0, _MOST_RANDOM_OPENINGS)):
        view = game.view(seat := seat % len(game.hands))
        game = game.play(seat, reference.at_random(view, rng))
    goal = rng.choice(game.view(None).targets() or VALUES)
    trails: list[list[Terms]] = [[] for _ in game.hands]
    while (turn := game.turn) is not None:
        view = game.view(turn)
        outlook = Outlook(view)
        judged = [(outlook.terms(prospect, goal), prospect.move) for prospect in prospects(view)]
        terms, move = max(judged, key=lambda entry: chance(entry[0], weights))
        if isinstance(terms, bool):
            return [CoopTrail(steps, terms) for steps in trails]
        trails[turn].append(terms)
        game = game.play(turn, move)
    return [CoopTrail(steps, False) for steps in trails]
