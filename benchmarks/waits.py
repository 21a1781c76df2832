"""Times every page, download and command, the organiser's taps, and a start. The slowest is first.

Run it with `python -m benchmarks.waits`. It finds new pages by itself. Add a new form to `_taps`,
and a new command to `_commands`. docs/performance.md has the method.
"""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import httpx
from fastapi.routing import iter_route_contexts

from balance.engine.duel import QUESTIONS
from balance.server.club.storage.ratings import first_night_behind
from balance.server.runtime.clock import SystemClock
from balance.server.store.database import share_database, write_once
from balance.server.store.sqlite.backups import kept_backups
from balance.server.web.app import create_app
from balance.server.web.http.context import DEVICE_COOKIE
from balance.settings import Settings
from benchmarks.history import add_nights, add_players, copy_room, member_name
from benchmarks.processes import running
from tests.support.backups import agree
from tests.support.players import key_of, link_of, rival_pages
from tests.support.progress import judged
from tests.support.remote import RemoteServer
from tests.support.venue import Device, Venue

REPEATS = 5
CONSOLE = "/club/console"


class Size(NamedTuple):
    members: int
    nights: int
    tonight: int
    own_games: int
    other_games: int
    players: int
    turns: int
    """Of the game that is reviewed."""


SIZES = {
    "Usual": Size(
        members=60, nights=40, tonight=25, own_games=200, other_games=2000, players=10_000, turns=19
    ),
    "Ten times": Size(600, 400, 250, 2000, 20_000, 100_000, 190),
}
QUICK = {"Tiny": Size(24, 1, 4, 1, 1, 1, 4)}

Wait = tuple[str, float]
"""What was waited for, and how many seconds it took."""


def measure(folder: Path, size: Size) -> Iterator[Wait]:
    database = folder / "balance.sqlite3"
    with running("balance", database) as process, RemoteServer(process.url) as server:
        usual, reviewed = play(server, turns=10), play(server, size.turns)
        owner = server.browser()
        owner.cookies.set(DEVICE_COOKIE, usual.token, "127.0.0.1")
        judged(owner)  # So its copies are too, and no judging runs beside what is timed.
    copy_room(database, usual.code, own=size.own_games, others=size.other_games)
    add_players(database, size.players)
    with write_once(database) as connection:
        add_nights(connection, size.members, size.nights)

    with running("balance", database) as process:
        yield "Start, until the first answer", process.start_seconds
        venue = Venue(process.url, database)
        with venue.open:
            venue.organiser.get("/club")
            _wait_for_ratings(database)
            yield from _taps(venue, size)
            yield from _pages(venue, size, token=usual.token, room=reviewed.code)
            yield from _repairs(venue, size)
        with RemoteServer(process.url) as server:
            yield from _players_taps(server, usual.token)
        process.process.terminate()
        yield _timed("Stop, with its backup", process.process.wait)
    yield from _commands(database, size)


def play(server: RemoteServer, turns: int) -> Any:
    """Plays a game of random questions to a resignation, and returns its first seat's player."""
    players, rng = server.in_play(turn_seconds=None), Random(turns)
    for turn in range(turns):
        question = rng.choice(QUESTIONS)
        players[turn % 2].sync().do("ask", mine=question.mine, theirs=question.theirs)
    players[0].do("resign")
    return next(player for player in players if player.room["you"] == 0)


def _wait_for_ratings(database: Path) -> None:
    with share_database(database) as engine:
        while True:
            with engine.connect() as connection:
                if first_night_behind(connection) is None:
                    return
            time.sleep(0.2)


def _taps(venue: Venue, size: Size) -> Iterator[Wait]:
    """Opens a night, and starts its first round."""
    organiser = venue.organiser
    yield _timed("Open check-in", partial(venue.open_night, timers="none", wait_seconds=600))
    venue.order("/trust", trusting=True)
    phones = [Device(venue) for _ in range(size.tonight)]
    for number, phone in enumerate(phones, 1):
        phone.get(venue.check_in_path)
        check_in = _timed("Check in", partial(phone.check_in, member_name(number)))
    yield check_in  # The last, to a full hall.
    names = "\n".join(map(member_name, range(2 * size.members)))
    yield _timed("Preview a roster", lambda: organiser.post(f"{CONSOLE}/import", pasted=names))
    yield _timed("Pair round 1", lambda: venue.order("/pair"))
    yield _timed("Start round 1", lambda: venue.order("/rounds/1/start"))
    yield _timed("Give more time", lambda: venue.order("/rounds/1/more-time"))
    yield _timed("Enter a result", lambda: venue.order("/rounds/1/boards/1/end", result="draw"))


def _pages(venue: Venue, size: Size, token: str, room: str) -> Iterator[Wait]:
    """Gets every route as an organiser who is also a player."""
    values: dict[str, object] = {"night_id": size.nights + 1, "sheet": "standings"}
    values |= dict.fromkeys(("round_", "number", "turn", "member", "member_id", "season_id"), 1)
    cookies = {**venue.organiser.get("/club").request.headers}["cookie"]
    cookies = re.sub(rf"{DEVICE_COOKIE}=[\w-]+", f"{DEVICE_COOKIE}={token}", cookies)
    with httpx.Client(base_url=venue.url, headers={"cookie": cookies}, trust_env=False) as http:
        http.timeout = httpx.Timeout(120)
        values["rival_id"] = rival_pages(http)[0].rpartition("/")[2]
        for route in _get_routes():
            if route.startswith(f"{CONSOLE}/backups/"):  # Not during a round: see _repairs.
                continue
            code = venue.check_in_path[3:] if route.startswith("/n/") else room
            path = route.format(code=code, **values)
            first, *again = (_timed(route, partial(_get, http, path))[1] for _ in range(REPEATS))
            yield f"{route}, the first time", first
            yield route, statistics.median(again)


def _players_taps(server: RemoteServer, token: str) -> Iterator[Wait]:
    """Challenges, adds a device both ways, removes it, and erases the player with all the games."""
    phone, laptop, tablet = (server.browser() for _ in range(3))
    phone.cookies.set(DEVICE_COOKIE, token, "127.0.0.1")
    rival = rival_pages(phone)[0]

    def tap(name: str, browser: httpx.Client, path: str, **form: str) -> Wait:
        return _timed(name, lambda: browser.post(path, data=form).raise_for_status())

    yield tap("Challenge a rival", phone, rival)
    yield tap("Save a setting", phone, "/settings", theme="dark")
    yield tap("Make a recovery key", phone, "/me/key")
    yield tap("Recover with a key", tablet, "/me/recover", key=key_of(phone))
    yield tap("Make a link for a device", phone, "/me/link")
    yield tap("Add a device that has all the games", phone, "/me/add", secret=link_of(laptop))
    yield tap("Remove the other devices", phone, "/me/devices/remove-others")
    yield tap("Erase me", phone, "/me/erase")


def _get_routes() -> list[str]:
    app = create_app(None, SystemClock(), Settings())  # type: ignore[arg-type]
    return [
        str(each.path) for each in iter_route_contexts(app.routes) if "GET" in (each.methods or ())
    ]


def _get(http: httpx.Client, path: str) -> None:
    if http.get(path).is_server_error:
        raise SystemExit(f"{path} failed.")


def _repairs(venue: Venue, size: Size) -> Iterator[Wait]:
    """Ends the round, and then corrects, publishes, erases and restores."""
    organiser = venue.organiser
    for board in range(2, size.tonight // 2 + 1):
        end = partial(venue.order, f"/rounds/1/boards/{board}/end", result="draw")
        last_result = _timed("Enter the last result, and pair round 2", end)
    yield last_result
    correct = f"{CONSOLE}/nights/1/rounds/1/boards/1/correct"
    yield _timed("Correct an old result", lambda: organiser.post(correct, result="draw"))
    _wait_for_ratings(venue.database)
    yield from _afterwards(venue)
    organiser.post(f"{CONSOLE}/members", name="Twice")
    merge = {"action": "merge", "duplicate": size.members + 1}
    yield _timed("Merge two members", lambda: organiser.post(f"{CONSOLE}/members/1", **merge))
    yield _timed("Erase a member", lambda: organiser.post(f"{CONSOLE}/members/2", action="erase"))
    _wait_for_ratings(venue.database)
    preview = partial(
        organiser.get, f"{CONSOLE}/backups/{kept_backups(venue.database)[0].path.name}"
    )
    yield _timed("See what a restore replaces", preview)
    page = preview()
    yield _timed("Restore a backup", lambda: agree(organiser, page).raise_for_status())


def _afterwards(venue: Venue) -> Iterator[Wait]:
    """Finishes tonight, publishes it, reopens it, and deletes it."""
    organiser, code = venue.organiser, venue.view.night.code
    venue.order("/finish").raise_for_status()
    for name, action in {
        "See the results to publish": partial(organiser.get, f"{venue.record}/publish"),
        "Download the results": partial(organiser.get, f"{venue.record}/results.html"),
        "Reopen a night": partial(venue.order, "/reopen"),
        "Finish a night": partial(venue.order, "/finish"),
        "Delete a night": partial(venue.order, "/delete", code=code),
    }.items():
        began = time.perf_counter()
        action().raise_for_status()
        yield name, time.perf_counter() - began


def _commands(database: Path, size: Size) -> Iterator[Wait]:
    folder, on = database.parent, f"--database={database}"
    (folder / "roster.csv").write_text("\n".join(["Name", *map(member_name, range(size.members))]))
    commands: dict[str, list[object]] = {
        "--help": [],
        "club link": [on],
        "club members": [on],
        "club import": [folder / "roster.csv", on],
        "club publish": [folder / "results.html", on],
        "club revoke": [on],
        "backup": [folder / "backup", on],
        "restore": [folder / "backup", on],
        "copy-database": [database, folder / "copy"],
    }
    for name, arguments in commands.items():
        command = [sys.executable, "-m", "balance", *name.split(), *map(str, arguments)]
        yield _timed(
            f"balance {name}", partial(subprocess.run, command, check=True, capture_output=True)
        )


def _timed(name: str, action: Callable[[], object]) -> Wait:
    began = time.perf_counter()
    action()
    return name, time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tiny run, to check that it works")
    parser.add_argument("--folder", default=".", help="for the databases: a real disk, not tmpfs")
    arguments = parser.parse_args()

    sizes, columns = QUICK if arguments.quick else SIZES, []
    for size in sizes.values():
        with tempfile.TemporaryDirectory(dir=arguments.folder, prefix=".benchmark-") as folder:
            columns.append(dict(measure(Path(folder).resolve(), size)))
    print(*(f"{name:>10}" for name in sizes), " (milliseconds)")
    for name in sorted(columns[-1], key=lambda name: -columns[-1][name]):
        print(*(f"{1000 * column[name]:>10,.0f}" for column in columns), "", name)


if __name__ == "__main__":
    main()
