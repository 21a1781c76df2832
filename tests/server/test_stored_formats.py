"""Databases from each release must open, whole. Add to stored/, and never change what is there."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

DUMPS = sorted(Path(__file__).with_name("stored").glob("*.sql"))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_every_seat_in_an_old_database_finds_its_game_as_it_was(server, dump):
    server.stop()
    server.database.unlink()
    with closing(sqlite3.connect(server.database)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    server.start()
    for seat in json.loads(dump.with_suffix(".json").read_text(encoding="utf-8")):
        client = server.connect(seat["code"], seat["token"])
        assert client.state["step"] == seat["step"]
        assert [player["name"] for player in client.room["players"]] == seat["names"]
        assert {field: client.view[field] for field in seat["view"]} == seat["view"]
