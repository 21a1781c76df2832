"""What `balance arena` and `balance train` do, and print."""

import json
import os
from dataclasses import asdict
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from balance.arena.match import Match, play_match
from balance.arena.players import PLAYERS
from balance.arena.summary import Rate, Summary, summarise
from balance.arena.train import train
from balance.engine.duel.bots import learned


class CannotRun(ValueError):
    """Its text is one line, for the person at the terminal."""


def run_arena(
    players: tuple[str, str],
    *,
    game: str,
    games: int,
    seed: int,
    secrets: str,
    workers: int | None,
    sets: bool,
    as_json: bool,
) -> None:
    if game != "duel":
        raise CannotRun(f"There is no game called {game!r}. The arena plays: duel.")
    for name in players:
        if name not in PLAYERS:
            raise CannotRun(f"There is no bot called {name!r}. Try: {', '.join(PLAYERS)}.")
    if secrets not in ("random", "chosen"):
        raise CannotRun("--secrets must be random or chosen.")
    workers = _checked_workers(games, workers)
    match = Match(players, games, seed, chosen_secrets=secrets == "chosen")
    with _progress() as progress:
        played = list(progress.track(play_match(match, workers), games, description="Playing"))
    summary = summarise(match, played)
    if as_json:
        print(json.dumps({"game": game, **asdict(summary)}, indent=2))
    else:
        _show(summary, sets)


def run_training(*, games: int, seed: int, workers: int | None, output: Path | None) -> None:
    workers = _checked_workers(games, workers)
    output = output or Path(learned.__file__)
    if output.is_dir() or not os.access(output if output.exists() else output.parent, os.W_OK):
        raise CannotRun(f"Cannot write to {output}. Name another file with --output.")
    with _progress() as progress:
        task = progress.add_task("Training", total=games)
        source = train(games, seed, workers, lambda played: progress.advance(task, played))
    output.write_text(source, encoding="utf-8")
    print(f"Wrote {output}")


def _checked_workers(games: int, workers: int | None) -> int:
    if games < 1:
        raise CannotRun("--games must be at least 1.")
    if workers is not None and workers < 1:
        raise CannotRun("--workers must be at least 1.")
    cores = os.cpu_count() or 1
    return min(workers or cores, cores)


def _progress() -> Progress:
    console = Console(stderr=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )


def _show(summary: Summary, sets: bool) -> None:
    console = Console(highlight=False)
    console.print(
        f"Games: {summary.games:,}, with {summary.secrets} secrets and seed {summary.seed}. "
        f"Draws: {summary.draws:,}. Mean turns: {summary.mean_turns:.1f}."
    )
    table = _table("", "Mean ms", "p95 ms")
    for player in summary.players:
        times = ("" if ms is None else f"{ms:.1f}" for ms in (player.mean_ms, player.p95_ms))
        table.add_row(player.name, *_cells(player.won), *times)
    table.add_row("first to move", *_cells(summary.first_player))
    console.print(table)
    if sets:
        table = _table("Set", "Games")
        for digits, rate in summary.sets.items():
            table.add_row(digits, *_cells(rate), f"{rate.games:,}")
        console.print(table)


def _table(subject: str, *more: str) -> Table:
    figures = (Column(heading, justify="right") for heading in ("Won", "95% interval", *more))
    return Table(subject, *figures)


def _cells(rate: Rate) -> tuple[str, str]:
    if rate.rate is None:
        return "", ""
    return f"{rate.rate:.1%}", f"{100 * rate.low:.1f} to {rate.high:.1%}"
