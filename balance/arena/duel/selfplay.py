"""Training games, recorded as the positions that the learner left its opponent."""

from random import Random
from typing import NamedTuple

from balance.arena.duel import sparring
from balance.arena.duel.reader import Policy
from balance.engine.duel import QUESTIONS, SECRETS, Duel, Guess, View
from balance.engine.duel.bots import hard, simple
from balance.engine.duel.bots.choices import Choices, evenly, pick
from balance.engine.duel.bots.model import ORDERS, Model, level, their_levels
from balance.engine.duel.bots.position import Position, candidates

_TEMPERATURE = 0.2  # Its own, so that Hard's can be tuned on finished tables.


class Step(NamedTuple):
    """A position just after the learner's move, as the model sees it, and how the game went on."""

    my_set: int
    mine: int
    their_set: int
    theirs: int
    they_hit: float = 0.0
    """The chance that the reply was a right guess."""
    i_hit: float = 0.0
    """Failing that, the chance that the learner's next move was."""


class DuelTrail(NamedTuple):
    steps: list[Step]
    against_itself: bool


class DuelBatch(NamedTuple):
    seed: str
    games: int
    weights: list[float]


def play_batch(batch: DuelBatch) -> list[DuelTrail]:
    rng, model = Random(batch.seed), Model(batch.weights)

    def learner(view: View) -> Choices:
        if len(view.history) < 2:
            return evenly(QUESTIONS)  # To explore. It also skips the slowest search of the game.
        return hard.choices(Position.seen_in(view), model, _TEMPERATURE)

    def medium(view: View) -> Choices:
        return simple.medium(*candidates(view))

    opponents: list[Policy] = [medium, learner, sparring.gambler]
    return [
        DuelTrail(steps, opponent is learner)
        for opponent in rng.choices(opponents, (6, 3, 1), k=batch.games)
        for steps in _play((learner, opponent), rng)
        if steps
    ]


def _play(policies: tuple[Policy, Policy], rng: Random) -> list[list[Step]]:
    """A guess that could miss is made to, and its odds are noted, which takes the luck out."""
    duel = Duel.between(rng.choice(SECRETS), rng.choice(SECRETS), rng.randrange(2))
    trails: list[list[Step]] = [[], []]
    while (seat := duel.turn) is not None:
        choices, right = policies[seat](duel.view(seat)), Guess(duel.secrets[1 - seat])
        others = {move: chance for move, chance in choices.items() if move != right}
        hit = choices.get(right, 0.0)
        if steps := trails[seat]:
            steps[-1] = steps[-1]._replace(i_hit=hit)
        if steps := trails[1 - seat]:
            steps[-1] = steps[-1]._replace(they_hit=hit)
        if not others:
            break
        duel = duel.play(seat, pick(others, rng))
        if policies[seat] is policies[0] and duel.turn is not None:
            trails[seat].append(_step(duel, seat))
    return trails


def _step(duel: Duel, seat: int) -> Step:
    place = SECRETS.index(duel.secrets[1 - seat])
    secret, _, worlds = Position.seen_in(duel.view(seat))
    world = next(world for world in worlds if world.place == place)
    return Step(
        SECRETS.index(secret) // ORDERS,
        level(len(worlds)),
        place // ORDERS,
        their_levels(world.untried)[world.exposed.bit_count()],
    )
