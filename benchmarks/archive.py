"""Fills a database with finished games, by copying some that were really played."""

import sqlite3
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random

from balance.server.identity.codes import ALPHABET, LENGTH

_ADD_ROOM = """INSERT INTO rooms (id, code, game, status, updated_at)
VALUES (?, ?, 'duel', 'over', 0)"""
_ADD_SEAT = "INSERT INTO seats (room_id, seat, name, token_hash) VALUES (?, ?, ?, ?)"
_FIRST_GAME = """SELECT ended_at, turns, winners, reason, bot FROM games
WHERE room_id = ? AND number = 1"""


def fill(database: Path, games: int, own_games: int = 0, own_hash: str = "") -> None:
    """Makes `games` rooms of one finished game each, from the first game of the rooms there.

    The first `own_games` are one browser's.
    """
    rng = Random(0)
    with closing(sqlite3.connect(database)) as connection, connection:
        played = []
        for (room,) in connection.execute("SELECT id FROM rooms").fetchall():
            query = "SELECT body FROM events WHERE room_id = ? ORDER BY seq"
            bodies = [body for (body,) in connection.execute(query, [room])]
            readies = [seq for seq, body in enumerate(bodies) if '"readied"' in body]
            if len(readies) > 2:
                summary = connection.execute(_FIRST_GAME, [room]).fetchone()
                played.append((bodies[: readies[2]], summary))
        for table in ("events", "seats", "games", "rooms"):
            connection.execute(f"DELETE FROM {table}")

        codes: set[str] = set()
        while len(codes) < games:
            codes.add("".join(rng.choices(ALPHABET, k=LENGTH)))
        for room, (code, (log, summary)) in enumerate(zip(codes, cycle(played)), 1):
            connection.execute(_ADD_ROOM, [room, code])
            connection.execute("INSERT INTO games VALUES (?, 1, ?, ?, ?, ?, ?)", [room, *summary])
            events = [(room, seq, body) for seq, body in enumerate(log)]
            connection.executemany("INSERT INTO events VALUES (?, ?, ?)", events)
            seats = [(room, seat, f"Player {seat}", rng.randbytes(32).hex()) for seat in (0, 1)]
            if room <= own_games:
                seats = [(room, 0, "Ana", own_hash), (room, 1, f"Friend {room % 50}", seats[1][3])]
            connection.executemany(_ADD_SEAT, seats)
