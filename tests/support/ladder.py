"""Games against the computer's lower levels."""

from random import Random

from balance.arena.duel.players import PLAYERS
from balance.engine.duel import SECRETS, Duel

BOTS_SECRET = Random(0).choice(SECRETS)
"""What Beginner, Easy and Medium lock in on a test's server, whose bots are seeded."""


def positions_between(zero, one, seed):
    """Every position of a game between two of the arena's players, to its end."""
    rng, players = Random(seed), (PLAYERS[zero](), PLAYERS[one]())
    duel = Duel.between(*rng.choices(SECRETS, k=2), seed % 2)
    yield duel
    while (seat := duel.turn) is not None:
        yield (duel := duel.play(seat, players[seat](duel.view(seat), rng)))


def game_between(zero, one, seed):
    return list(positions_between(zero, one, seed))[-1]
