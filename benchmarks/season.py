"""Times an open club's ratings, pages and downloads, with 500 members and 50,000 games."""

import argparse
import asyncio
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import httpx
from sqlalchemy import Connection, Engine

from balance.server.club.rules.formats import FormatChoice, format_of
from balance.server.club.rules.night import Night
from balance.server.club.rules.results import Result
from balance.server.club.storage.night_rows import add_night, editing_night
from balance.server.club.storage.ratings import catch_up, first_night_behind
from balance.server.club.storage.transactions import Transactions, begin_change
from balance.server.identity.codes import ALPHABET, LENGTH
from balance.server.runtime.workers import Workers
from balance.server.store.club_schema import club, members
from balance.server.store.database import open_database, share_database, store_on
from benchmarks.processes import running

PLAYERS, ROUNDS = 40, 5
WEEK_MS = 7 * 24 * 3600 * 1000
PATHS = {
    "Front page": "/club",
    "The season's page": "/club/seasons/1",
    "A member who came every night": "/club/members/1",
    "A typical member": "/club/members/2",
    "A night's record": "/club/nights/1",
    "Why a player has their place": "/club/nights/1/places/1",
    "The season as CSV": "/club/seasons/1/standings.csv",
    "Leaderboard as CSV": "/club/standings.csv",
    "A night's standings as CSV": "/club/nights/1/standings.csv",
    "A night's games as CSV": "/club/nights/1/games.csv",
    "All games as CSV": "/club/games.csv",
}


def fill(connection: Connection, member_count: int, night_count: int) -> None:
    """Member 1 plays on every night, and the others are drawn at random."""
    rng = Random(0)
    everyone = range(1, member_count + 1)
    skill = {member: rng.lognormvariate(0, 0.8) for member in everyone}
    connection.execute(club.update().values(name="Benchmark club", members_only=False))
    connection.execute(
        members.insert(),
        [{"id": each, "name": f"Member {each}", "removed": False} for each in skill],
    )
    for night_id in range(1, night_count + 1):
        opened_at = 1_500_000_000_000 + night_id * WEEK_MS
        night = Night(
            night_id,
            f"night-{night_id}",
            opened_at,
            ROUNDS,
            {},
            180,
            format=format_of(FormatChoice()),
        )
        players = [1, *rng.sample(everyone[1:], PLAYERS - 1)]
        for member in players:
            night.check_in(member)
        night.begin()
        for round_ in range(1, ROUNDS + 1):
            rng.shuffle(players)
            night.propose(zip(players[::2], players[1::2], strict=True), "")
            codes = ["".join(rng.choices(ALPHABET, k=LENGTH)) for _ in night.proposal]
            night.start_round(round_, codes)
            for board in night.unfinished:
                odds = skill[board.first_id], skill[board.second_id], 0.05
                (result,) = rng.choices((Result.FIRST, Result.SECOND, Result.DRAW), odds)
                night.record(board, result, played=True)
        add_night(connection, night)


def reverse_a_game(engine: Engine, night_id: int) -> None:
    with engine.begin() as connection:
        begin_change(connection)
        with editing_night(connection, night_id) as night:
            won = night.board(1, 1).result is Result.FIRST
            night.correct(1, 1, Result.SECOND if won else Result.FIRST, 0)


async def time_ratings(engine: Engine, night_count: int) -> None:
    store, workers = store_on(engine), Workers()
    transactions = Transactions(store)

    async def rate(what: str) -> None:
        started = time.perf_counter()
        await catch_up(transactions, workers)
        _report(what, time.perf_counter() - started)

    await rate("Rating everything")
    await rate("Finding that nothing is behind")
    for which, night_id in (("first", 1), ("last", night_count)):
        reverse_a_game(engine, night_id)
        await rate(f"Carrying a correction of the {which} night through")
    await workers.stop()
    await store.close()


def time_pages(url: str, engine: Engine, repeats: int) -> None:
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:

        def seconds_for(path: str) -> float:
            return http.get(path).raise_for_status().elapsed.total_seconds()

        for what, path in PATHS.items():
            _report(what, statistics.median(seconds_for(path) for _ in range(repeats)))
        with ThreadPoolExecutor(1) as pool:
            download = pool.submit(seconds_for, "/club/games.csv")
            waits = [seconds_for("/rules")]
            while not download.done():
                waits.append(seconds_for("/rules"))
            download.result()
        _report("The slowest other page during that download", max(waits))

        def is_rating() -> bool:
            with engine.connect() as connection:
                return first_night_behind(connection) is not None

        reverse_a_game(engine, 1)
        waits = [seconds_for("/club")]
        while is_rating():
            waits.append(seconds_for("/club"))
        _report("The slowest front page while all is rated again", max(waits))


def _report(what: str, seconds: float) -> None:
    print(f"{what:<50}{seconds * 1000:>10,.1f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a small club, to check that it runs")
    member_count, night_count, repeats = (50, 5, 1) if parser.parse_args().quick else (500, 500, 11)
    print(f"{member_count} members, {night_count * ROUNDS * PLAYERS // 2:,} games")
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "season.sqlite3"
        with open_database(database) as engine:
            with engine.begin() as connection:
                fill(connection, member_count, night_count)
            asyncio.run(time_ratings(engine, night_count))
        with running("balance", database) as server, share_database(database) as engine:
            time_pages(server.url, engine, repeats)
            server.process.terminate()  # Killed, it would leave its workers' semaphores behind.
            server.process.wait()


if __name__ == "__main__":
    main()
