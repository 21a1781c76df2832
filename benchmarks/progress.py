"""Times the panel of progress for a player with many games, and moves while those are judged."""

import argparse
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import httpx

from balance.engine.duel import QUESTIONS
from balance.server.players.progress import MOVES_FOR_A_BAR, progress_of
from balance.server.runtime.clock import SystemClock
from balance.server.store.database import share_database
from balance.server.store.progress import unjudged
from balance.server.web.http.context import DEVICE_COOKIE
from balance.server.web.render.templating import template
from benchmarks.history import WEEK_MS, copy_room
from benchmarks.processes import running
from benchmarks.waits import Wait, play
from tests.support.remote import RemoteServer

GAMES, TURNS, WEEKS = 2000, 14, 50
REPEATS = 9
MOVES = 100


def measure(folder: Path, games: int) -> Iterator[Wait]:
    database = folder / "balance.sqlite3"
    with running("balance", database) as process, RemoteServer(process.url) as server:
        player = play(server, TURNS)
    copy_room(database, player.code, own=games, others=games)
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(f"UPDATE games SET ended_at = ended_at - room_id % {WEEKS} * {WEEK_MS}")
        (player_id,) = connection.execute(
            "SELECT player_id FROM seats WHERE room_id = 1"
        ).fetchone()

    with running("balance", database) as process, RemoteServer(process.url) as server:
        browser = server.browser()
        browser.cookies.set(DEVICE_COOKIE, player.token, "127.0.0.1")
        yield from _moves(server, "with nothing to judge")
        began = time.perf_counter()
        browser.get("/games")
        yield from _moves(server, "while games are judged")
        _wait_until_judged(browser)
        yield f"Judging all {games:,} games", time.perf_counter() - began
        for path in ("/games", "/practise"):
            yield f"All of {path}", _median(partial(browser.get, path), time.perf_counter)
    yield "The panel, in processor time", _panel(database, player_id)


def _moves(server: RemoteServer, when: str) -> Iterator[Wait]:
    players, rng, waits = server.in_play(turn_seconds=None), Random(0), []
    for turn in range(MOVES):
        question, mover = rng.choice(QUESTIONS), players[turn % 2].sync()
        began = time.perf_counter()
        mover.do("ask", mine=question.mine, theirs=question.theirs)
        waits.append(time.perf_counter() - began)
        time.sleep(0.02)
    yield f"A move {when}, the median", statistics.median(waits)
    yield f"A move {when}, the slowest", max(waits)


def _wait_until_judged(browser: httpx.Client) -> None:
    while 'id="judging"' in browser.get("/games").text:
        time.sleep(1)


def _panel(database: Path, player_id: str) -> float:
    """Reads and renders it as My games does."""
    panel, now = template("duel/progress.html"), SystemClock().now()
    with share_database(database) as engine, engine.connect() as connection:

        def draw() -> None:
            panel.render(
                base="",
                progress=progress_of(connection, player_id, now),
                is_behind=bool(unjudged(connection, player_id, "duel", most=1)),
                moves_for_a_bar=MOVES_FOR_A_BAR,
            )

        return _median(draw, time.process_time)


def _median(action: Callable[[], object], clock: Callable[[], float]) -> float:
    times = []
    for _ in range(REPEATS):
        began = clock()
        action()
        times.append(clock() - began)
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tiny run, to check that it works")
    parser.add_argument("--folder", default=".", help="for the database: a real disk, not tmpfs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=arguments.folder, prefix=".benchmark-") as folder:
        for name, seconds in measure(Path(folder).resolve(), 3 if arguments.quick else GAMES):
            print(f"{1000 * seconds:>10,.1f} ms  {name}")


if __name__ == "__main__":
    main()
