"""What `balance arena` and `balance train` do, for either game."""

import os
from pathlib import Path

from balance.arena.coop import train as coop_training
from balance.arena.coop.commands import run_teams
from balance.arena.duel.commands import run_duels
from balance.arena.duel.train import train
from balance.arena.terminal import checked_workers, progress_bar
from balance.engine.coop.bots import learned as coop_learned
from balance.engine.duel.bots import learned
from balance.errors import CannotRun

_TRAINING = {
    "duel": (train, 32_000, learned),
    "coop": (coop_training.train, 12_000, coop_learned),
}
"""For each game: its trainer, how many games that plays unless told, and the module it writes."""


def run_arena(
    one: str,
    other: str,
    game: str,
    games: int,
    seed: int,
    players: int | None,
    secrets: str | None,
    head_start: bool,
    workers: int | None,
    sets: bool,
    as_json: bool,
) -> None:
    _check_game(game)
    names, workers = (one, other), checked_workers(games, workers)
    if game == "coop":
        if sets or secrets is not None:
            raise CannotRun(f"{'--sets' if sets else '--secrets'} is only for the duel.")
        if head_start:
            raise CannotRun("--head-start is only for the duel.")
        run_teams(names, games, seed, workers, players, as_json)
        return
    if players is not None:
        raise CannotRun("--players is only for --game coop.")
    run_duels(names, games, seed, workers, secrets, head_start, sets, as_json)


def run_training(
    *, game: str, games: int | None, seed: int, workers: int | None, output: Path | None
) -> None:
    _check_game(game)
    trainer, usual_games, module = _TRAINING[game]
    games = usual_games if games is None else games
    workers = checked_workers(games, workers)
    output = output or Path(str(module.__file__))
    if output.is_dir() or not os.access(output if output.exists() else output.parent, os.W_OK):
        raise CannotRun(f"Cannot write to {output}. Name another file with --output.")
    with progress_bar() as progress:
        task = progress.add_task("Training", total=games)
        source = trainer(games, seed, workers, lambda played: progress.advance(task, played))
    output.write_text(source, encoding="utf-8")
    print(f"Wrote {output}")


def _check_game(game: str) -> None:
    if game not in _TRAINING:
        raise CannotRun(f"There is no game called {game!r}. Try: {', '.join(_TRAINING)}.")
