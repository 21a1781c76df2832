"""What `balance arena` does for the duel, and prints."""

import json
from dataclasses import asdict

from rich.console import Console

from balance.arena.duel.match import DuelMatch, play_match
from balance.arena.duel.players import PLAYERS
from balance.arena.duel.summary import DuelSummary, summarise
from balance.arena.terminal import check_names, progress_bar, rate_cells, rate_table, time_cells
from balance.errors import CannotRun


def run_duels(
    names: tuple[str, str],
    games: int,
    seed: int,
    workers: int,
    secrets: str | None,
    head_start: bool,
    sets: bool,
    as_json: bool,
) -> None:
    check_names(names, PLAYERS)
    if secrets not in (None, "random", "chosen"):
        raise CannotRun("--secrets must be random or chosen.")
    match = DuelMatch(names, games, seed, chosen_secrets=secrets == "chosen", head_start=head_start)
    with progress_bar() as progress:
        played = list(progress.track(play_match(match, workers), games, description="Playing"))
    summary = summarise(match, played)
    if as_json:
        print(json.dumps({"game": "duel", **asdict(summary)}, indent=2))
    else:
        _show(summary, sets)


def _show(summary: DuelSummary, sets: bool) -> None:
    console = Console(highlight=False)
    console.print(
        f"Games: {summary.games:,}, with {summary.secrets} secrets and seed {summary.seed}. "
        f"Draws: {summary.draws:,}. Mean turns: {summary.mean_turns:.1f}."
    )
    if summary.head_start is not None:
        console.print(f"The first player listed, {summary.players[0].name}, had a head start.")
    table = rate_table("", "Mean ms", "p95 ms")
    for player in summary.players:
        times = time_cells(player.mean_ms, player.p95_ms)
        table.add_row(player.name, *rate_cells(player.won), *times)
    table.add_row("first to move", *rate_cells(summary.first_player))
    console.print(table)
    if sets:
        table = rate_table("Set", "Games")
        for digits, rate in summary.sets.items():
            table.add_row(digits, *rate_cells(rate), f"{rate.games:,}")
        console.print(table)
