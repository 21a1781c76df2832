"""Plays a match through the real rules, with each bot seeing only its own view."""

from collections.abc import Iterator
from functools import partial
from random import Random
from time import perf_counter
from typing import NamedTuple

from balance.arena.duel.players import PLAYERS
from balance.arena.workers import in_order
from balance.engine.duel import SECRETS, Duel, Options, Secret


class DuelMatch(NamedTuple):
    players: tuple[str, str]
    games: int
    seed: int
    chosen_secrets: bool = False
    head_start: bool = False
    """The first of `players` sees the other's card A."""


class DuelPlayed(NamedTuple):
    """One game. Seats are in the order of `DuelMatch.players`."""

    first: int
    winner: int | None
    secrets: tuple[Secret, ...]
    turns: int
    seconds: tuple[list[float], list[float]]
    """How long each seat took over each move."""


def play_match(match: DuelMatch, workers: int) -> Iterator[DuelPlayed]:
    return in_order(partial(play_game, match), range(match.games), min(workers, match.games))


def play_game(match: DuelMatch, number: int) -> DuelPlayed:
    deal, *rngs = (Random(f"arena {match.seed} {number} {use}") for use in ("deal", 0, 1))
    players = [PLAYERS[name]() for name in match.players]
    start = Duel.in_setup if match.chosen_secrets else Duel.between
    options = Options(head_start=0 if match.head_start else None)
    duel = start(deal.choice(SECRETS), deal.choice(SECRETS), number % 2, options)
    seconds: tuple[list[float], list[float]] = [], []
    while duel.deciding:
        view = duel.view(seat := duel.deciding[0])
        began = perf_counter()
        action = players[seat](view, rngs[seat])
        if view.phase == "play":
            seconds[seat].append(perf_counter() - began)
        duel = duel.play(seat, action)
    return DuelPlayed(duel.first, duel.view(None).winner, duel.secrets, len(duel.history), seconds)
