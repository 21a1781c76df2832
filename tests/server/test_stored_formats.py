"""Databases from each release must open, whole. Add to stored/, and never change what is there."""

import csv
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from balance.server.store.copying import copy_database
from balance.server.store.location import locate
from tests.club.test_hall_language import GERMAN, language_of
from tests.server.test_my_games import listed, scores
from tests.support.languages import add_german
from tests.support.venue import organising, text_of

pytestmark = pytest.mark.both_databases

STORED = Path(__file__).with_name("stored")


@pytest.fixture
def start_on(start_server, new_database, database_kind, tmp_path):
    def start(dump):
        old = tmp_path / "old.sqlite3"
        with closing(sqlite3.connect(old)) as database:
            database.executescript(dump.read_text(encoding="utf-8"))
        if database_kind == "sqlite":
            return start_server(old)
        url = new_database()
        copy_database(locate(str(old)), locate(url))
        return start_server(url)

    return start


@pytest.mark.parametrize("dump", sorted(STORED.glob("*.sql")), ids=lambda dump: dump.stem)
def test_every_seat_in_an_old_database_finds_its_game_as_it_was(start_on, dump):
    server = start_on(dump)
    for seat in json.loads(dump.with_suffix(".json").read_text(encoding="utf-8")):
        client = server.connect(seat["code"], seat["token"])
        assert client.state["step"] == seat["step"]
        assert [player["name"] for player in client.room["players"]] == seat["names"]
        assert {field: client.view[field] for field in seat["view"]} == seat["view"]


@pytest.mark.parametrize("dump", ["format-2.sql", "format-6.sql", "format-8.sql"])
def test_a_club_that_was_open_is_now_for_members(start_on, dump):
    server = start_on(STORED / dump)
    for path in ("/club", "/club/nights/1", "/club/games.csv"):
        assert server.http.get(path).status_code == 403


def test_a_night_in_an_old_database_stands_as_it_did(start_on):
    server = organising(start_on(STORED / "format-2.sql"))
    now = server.http.get("/club/nights/1/standings.csv").text
    then = (STORED / "format-2.standings.csv").read_text(encoding="utf-8")
    for new, old in zip(*(csv.DictReader(text.splitlines()) for text in (now, then)), strict=True):
        assert old.items() <= new.items()
    record = server.http.get("/club/nights/1").text
    assert all(text in record for text in ("Thursday Scales", "corrected from", "Clocks paused"))


def test_notes_changed_options_and_a_closed_room_are_as_they_were(start_on):
    server = start_on(STORED / "format-4.sql")
    seats = json.loads((STORED / "format-4.json").read_text(encoding="utf-8"))
    ana, _, closed = (server.connect(seat["code"], seat["token"]) for seat in seats)
    assert ana.note()["marks"] == {"A3": "x", "0389": "x", "guess": "25__"}
    assert ana.room["options"] == {"setup_seconds": None, "turn_seconds": None, "helper": False}
    assert (closed.room["status"], closed.view) == ("over", None)


def test_a_club_s_settings_organisers_and_desk_are_as_they_were(start_on):
    server = start_on(STORED / "format-5.sql")
    assert server.http.get("/club").status_code == 403
    server.http.cookies["balance_organiser"] = (STORED / "format-5.key").read_text()
    console, settings = (server.http.get(f"/club/console{page}").text for page in ("", "/settings"))
    assert all(text in console for text in ("Real cards", "No phone", "are trusted", "1 of 2"))
    assert "Is this them?" not in console
    assert all(text in settings for text in ('Toronto" selected', ">Lee<"))


def test_knockouts_and_seasons_are_as_they_were(start_on):
    server = organising(start_on(STORED / "format-6.sql"))
    downloads = json.loads((STORED / "format-6.downloads.json").read_text(encoding="utf-8"))
    for path, then in downloads.items():
        text = server.http.get(f"/club/{path}.csv").content.decode("utf-8-sig")
        for new, old in zip(csv.DictReader(text.splitlines()), then, strict=True):
            assert old.items() <= new.items()
    assert all(text in server.http.get("/club/seasons/1").text for text in ("Autumn", "best 3"))
    assert "Final, game 2" in server.http.get("/club/nights/2").text


def browser_of(server, dump):
    """The browser that holds the first seat in the dump's list."""
    browser = server.browser()
    first, *_ = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    browser.cookies["balance_device"] = first["token"]
    return browser


def test_a_game_from_before_summaries_is_listed(start_on):
    server = start_on(STORED / "format-6.sql")
    assert listed(browser_of(server, STORED / "format-6.sql"), "/") == [
        "Sam The duel · Club game Their move"
    ]


def test_games_a_streak_and_the_day_s_deal_are_as_they_were(start_on):
    server = start_on(STORED / "format-7.sql")
    ana = browser_of(server, STORED / "format-7.sql")
    assert sorted(scores(ana)) == ["Easy bot 0 0 1", "Sam 1 0 0"]
    assert "Best streak1" in text_of(ana.get("/daily/record").text)
    made = server.create(game="daily", day="2027-01-15")
    newcomer = server.connect(made["code"], made["token"])
    newcomer.do("ready")
    assert newcomer.view["secret"] == [8, 6, 4, 2]


def test_the_projector_s_language_is_as_it_was(start_on, monkeypatch, tmp_path):
    add_german(monkeypatch, tmp_path, GERMAN)
    server = start_on(STORED / "format-8.sql")
    member = browser_of(server, STORED / "format-8.sql")
    assert [language_of(member.get(path)) for path in ("/club/projector", "/club")] == ["de", "en"]
