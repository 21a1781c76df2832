"""Measures the processor time of a review, in the server itself and in its workers."""

import argparse
import statistics
import tempfile
from pathlib import Path
from random import Random

import psutil

from balance.engine.duel import Duel
from benchmarks.games import play_out
from benchmarks.processes import running
from tests.support.remote import ONE, ZERO, RemoteServer


def _play(server: RemoteServer, seed: int) -> str:
    """Plays a game of open questions, and returns the path of its review."""
    players = server.in_play(turn_seconds=None)
    first = players[0].room["you"]
    for turn, (move, _) in enumerate(play_out(Duel.between(ZERO, ONE, first), Random(seed))):
        action = move.to_json()
        players[turn % 2].sync().do(action.pop("type"), **action)
    return f"/r/{players[0].code}/games/1"


def _cpu_ms(server: psutil.Process) -> tuple[float, float]:
    """Reads the time used so far by the server, and by its workers."""
    own, *workers = (sum(each.cpu_times()[:2]) for each in (server, *server.children()))
    return 1000 * own, 1000 * sum(workers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only check that it runs")
    parser.add_argument("--folder", type=Path, help="where to put the database")
    arguments = parser.parse_args()
    games = 1 if arguments.quick else 60
    with (
        tempfile.TemporaryDirectory(dir=arguments.folder) as folder,
        running("balance", Path(folder) / "balance.sqlite3") as process,
        RemoteServer(process.url) as server,
    ):
        warm_up, *reviews = (_play(server, seed) for seed in range(games + 1))
        for suffix in ("", "/turns/3"):
            server.http.get(warm_up + suffix).raise_for_status()
        for name, suffix in [("First time", ""), ("Again", ""), ("A turn tried again", "/turns/3")]:
            before = _cpu_ms(process.process)
            replies = [server.http.get(path + suffix).raise_for_status() for path in reviews]
            after = _cpu_ms(process.process)
            own, workers = ((b - a) / games for a, b in zip(before, after, strict=True))
            waited = statistics.median(reply.elapsed.total_seconds() for reply in replies) * 1000
            print(f"{name}: {own:.1f} ms in the server, {workers:.1f} in workers")
            print(f"  The reader waits {waited:.0f} ms.")


if __name__ == "__main__":
    main()
