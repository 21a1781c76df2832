"""What `balance arena --game coop` does, and prints."""

import json
from dataclasses import asdict

from rich.console import Console

from balance.arena.coop.match import CoopMatch, play_match
from balance.arena.coop.players import PLAYERS
from balance.arena.coop.summary import CoopSummary, summarise
from balance.arena.terminal import check_names, progress_bar, rate_cells, rate_table, time_cells
from balance.engine.coop.cards import TABLE_SIZES
from balance.errors import CannotRun


def run_teams(
    names: tuple[str, str], games: int, seed: int, workers: int, players: int | None, as_json: bool
) -> None:
    check_names(names, PLAYERS)
    if players is not None and players not in TABLE_SIZES:
        raise CannotRun(f"--players must be from {TABLE_SIZES[0]} to {TABLE_SIZES[-1]}.")
    one, other = names
    summaries = []
    with progress_bar() as progress:
        for size in [players] if players else TABLE_SIZES:
            match = CoopMatch(one, other, size, games, seed)
            played = progress.track(
                play_match(match, workers), games, description=f"{size} players"
            )
            summaries.append(summarise(match, list(played)))
    if as_json:
        asked = {"game": "coop", "one": one, "other": other, "games": games, "seed": seed}
        print(json.dumps({**asked, "tables": list(map(asdict, summaries))}, indent=2))
    else:
        team = f"Every seat: {one}" if one == other else f"One seat: {other}. The rest: {one}"
        _show(f"{team}. Games a table: {games:,}, with seed {seed}.", summaries)


def _show(heading: str, summaries: list[CoopSummary]) -> None:
    table = rate_table("Players", "Mean turns", "Mean ms", "p95 ms")
    for each in summaries:
        times = time_cells(each.mean_ms, each.p95_ms)
        table.add_row(str(each.players), *rate_cells(each.won), f"{each.mean_turns:.1f}", *times)
    Console(highlight=False).print(heading, table)
