"""Plays a team's games through the real rules, with each seat seeing only its own view."""

from collections.abc import Iterator
from functools import partial
from random import Random
from time import perf_counter
from typing import NamedTuple

from balance.arena.coop.players import PLAYERS
from balance.arena.workers import in_order
from balance.engine.coop import DECK, Coop, Options


class CoopMatch(NamedTuple):
    """One seat, drawn for each game, plays `other`. The rest play `one`."""

    one: str
    other: str
    players: int
    games: int
    seed: int


class CoopPlayed(NamedTuple):
    balanced_at: int | None
    """The piles' value, if the team won."""
    turns: int
    other_seat: int
    """Seat 0 starts."""
    seconds: list[float]
    """How long the seats that play `one` took over each move."""


def play_match(match: CoopMatch, workers: int) -> Iterator[CoopPlayed]:
    return in_order(partial(play_game, match), range(match.games), min(workers, match.games))


def play_game(match: CoopMatch, number: int) -> CoopPlayed:
    name = f"arena coop {match.seed} {match.players} {number}"
    deal, *rngs = (Random(f"{name} {use}") for use in ("deal", *range(match.players)))
    game = Coop.dealt(deal.sample(DECK, len(DECK)), 0, Options(match.players))
    other_seat = deal.randrange(match.players)
    team = [
        PLAYERS[match.other if seat == other_seat else match.one](rng)
        for seat, rng in enumerate(rngs)
    ]
    seconds = []
    while (turn := game.turn) is not None:
        view = game.view(turn)
        began = perf_counter()
        move = team[turn](view, rngs[turn])
        if turn != other_seat:
            seconds.append(perf_counter() - began)
        game = game.play(turn, move)
    balanced_at = game.piles[0] if game.view(None).won else None
    return CoopPlayed(balanced_at, len(game.history), other_seat, seconds)
