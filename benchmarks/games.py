"""Whole duels to measure with, worked out beforehand so that playing them costs a client little."""

from collections.abc import Iterator
from random import Random

from balance.engine.duel import QUESTIONS, SECRETS, Ask, Duel, Guess

GUESS_AT = 8


def random_start(rng: Random) -> Duel:
    return Duel.between(rng.choice(SECRETS), rng.choice(SECRETS))


def play_out(duel: Duel, rng: Random) -> Iterator[tuple[Ask | Guess, Duel]]:
    """Each move and the position after it, for players who ask what they do not know."""
    while (seat := duel.turn) is not None:
        view = duel.view(seat)
        assert view.possible is not None
        known = view.known_answers()
        useful = [question for question in QUESTIONS if question not in known]
        move: Ask | Guess = Guess(rng.choice(list(view.possible)))
        if useful and len(view.possible) > GUESS_AT:
            move = rng.choice(useful)
        duel = duel.play(seat, move)
        yield move, duel
