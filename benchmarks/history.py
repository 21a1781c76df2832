"""Gives a database a past: a club's members and nights, and a player's finished games."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from sqlalchemy import Connection

from balance.server.club.rules.formats import FormatChoice, format_of
from balance.server.club.rules.night import Night
from balance.server.club.rules.results import Result
from balance.server.club.storage.members import enrol
from balance.server.club.storage.night_rows import add_night
from balance.server.identity.codes import ALPHABET, LENGTH
from balance.server.store.copying import TABLES

PLAYERS, ROUNDS = 24, 5
FIRST_NIGHT_AT = 1_500_000_000_000
WEEK_MS = 7 * 24 * 3600 * 1000


def member_name(number: int) -> str:
    """A name that is close to no other, so that check-in asks no question."""
    letters = Random(number).choices("abcdefghijklmnopqrstuvwxyz", k=14)
    return f"{''.join(letters[:6])} {''.join(letters[6:])}".title()


def add_nights(connection: Connection, member_count: int, night_count: int) -> None:
    """Member 1 plays on every night, and the others are drawn at random."""
    rng, everyone = Random(0), range(1, member_count + 1)
    enrol(connection, map(member_name, everyone))
    for number in range(1, night_count + 1):
        opened_at, swiss = FIRST_NIGHT_AT + number * WEEK_MS, format_of(FormatChoice())
        night = Night(number, _code(rng), opened_at, ROUNDS, {"helper": True}, 180, format=swiss)
        players = [1, *rng.sample(everyone[1:], PLAYERS - 1)]
        for member in players:
            night.check_in(member)
        night.begin()
        for round_ in range(1, ROUNDS + 1):
            rng.shuffle(players)
            night.propose(zip(players[::2], players[1::2], strict=True), "")
            night.start_round(round_, [_code(rng) for _ in night.proposal])
            for board in night.unfinished:
                night.record(board, rng.choice((Result.FIRST, Result.SECOND)), played=True)
        add_night(connection, night)


def copy_room(database: Path, code: str, *, own: int, others: int) -> None:
    """Adds copies of a room. Its players keep their seats in `own` of them, and not the others."""
    rng = Random(1)
    with closing(sqlite3.connect(database)) as connection, connection:
        (original,) = connection.execute("SELECT id FROM rooms WHERE code = ?", [code]).fetchone()
        connection.execute("CREATE TEMP TABLE copies (copy_id, copy_code UNIQUE)")
        rows = [(number, _code(rng)) for number in range(1, own + others + 1)]
        connection.executemany("INSERT OR IGNORE INTO copies VALUES (?, ?)", rows)
        changed = {"id": "copy_id", "room_id": "copy_id", "code": "copy_code"}
        for table in TABLES:
            key = "id" if table.name == "rooms" else "room_id"
            if key in table.c:
                columns = ", ".join(f'"{each.name}"' for each in table.c)
                values = ", ".join(changed.get(each.name, f'"{each.name}"') for each in table.c)
                connection.execute(
                    f"INSERT INTO {table.name} ({columns}) "
                    f"SELECT {values} FROM copies, {table.name} WHERE {key} = {original}"
                )
        connection.execute(
            "UPDATE seats SET player_id = hex(randomblob(16)) WHERE room_id BETWEEN ? AND ?",
            [own + 1, own + others],
        )
        # The first seat's player meets one rival in half of their games, and a new one in the rest.
        connection.execute(
            "UPDATE seats SET player_id = hex(randomblob(16)) WHERE seat = 1 AND room_id <= ?",
            [own // 2],
        )


def add_players(database: Path, count: int) -> None:
    """Adds players with a name and a device each."""
    ids = [(f"{number:032x}",) for number in range(count)]
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany("INSERT INTO players VALUES (?, 'Someone', '', NULL, NULL)", ids)
        connection.executemany("INSERT INTO devices VALUES (?1 || ?1, ?1, 'Safari', 'Mac', 0)", ids)


def _code(rng: Random) -> str:
    return "".join(rng.choices(ALPHABET, k=LENGTH))
