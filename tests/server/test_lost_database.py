"""A database that has vanished or is damaged: nothing starts empty, and the way back is named."""

import re
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest

from balance.errors import CannotRun
from balance.server.store.database import open_database, share_database
from balance.server.store.sqlite.backups import kept_backups, replaced_files
from tests.support.backups import DOWNLOAD, query, restore, zero_a_page
from tests.support.process import run_balance, serving
from tests.support.venue import text_of
from tests.support.waiting import PATIENCE_SECONDS, wait_for


def leave_no_tables(database):
    database.unlink()
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("VACUUM")


HARMS = {
    "deleted": (lambda database: database.unlink(), "missing or empty"),
    "no bytes": (lambda database: database.write_bytes(b""), "missing or empty"),
    "no tables": (leave_no_tables, "missing or empty"),
    "cut short": (lambda database: database.write_bytes(database.read_bytes()[:9000]), "damaged"),
    "overwritten": (lambda database: database.write_bytes(b"junk" * 4096), "damaged"),
    "its members zeroed": (lambda database: zero_a_page(database, "members"), "damaged"),
}


@pytest.fixture
def stopped_club(server, venue):
    venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    server.stop()
    return server.database


@pytest.mark.parametrize("harm", HARMS)
def test_it_is_not_opened_and_the_newest_backup_is_named(stopped_club, harm):
    (backup,), (do_harm, problem) = kept_backups(stopped_club), HARMS[harm]
    do_harm(stopped_club)
    for opener in (open_database, share_database, open_database):
        expected = f"is {problem}. The last good backup is {backup.path}. "
        with pytest.raises(CannotRun, match=re.escape(expected)), opener(stopped_club):
            pass
    assert kept_backups(stopped_club) == [backup]


@pytest.mark.slow
def test_serve_stops_and_the_command_that_it_names_brings_the_club_back(stopped_club):
    stopped_club.write_bytes(b"")
    refused = run_balance("serve", "--port", 0, "--database", stopped_club)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    file, database = re.search(r'balance restore "(.+)" --database "(.+)"', refused.stderr).groups()
    assert run_balance("restore", file, "--database", database).returncode == 0
    assert run_balance("club", "members", "--database", database).stdout.split()[1:] == [
        "Ana",
        "Sam",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("harm", "choice", "members"),
    [("deleted", "restore", 2), ("its members zeroed", "restore", 2), ("overwritten", "afresh", 0)],
)
def test_the_launcher_offers_to_restore_it_or_to_start_afresh(stopped_club, harm, choice, members):
    (backup,) = kept_backups(stopped_club)
    unsound = backup.path.with_stem(f"{backup.path.stem}0")  # Newer, and not to be offered.
    unsound.write_bytes(backup.path.read_bytes()[:9000])
    HARMS[harm][0](stopped_club)
    arguments = "--no-browser", "--host", "127.0.0.1", "--database", stopped_club
    with (
        serving(*arguments, verb=("club", "start")) as process,
        httpx.Client(trust_env=False, timeout=PATIENCE_SECONDS) as browser,
    ):
        offer = text_of(browser.get(process.url).text)
        assert re.search("The last good backup was made.*Members2 Nights1.*Start afresh", offer)
        assert browser.post(process.url + "x", data={"choice": "afresh"}).status_code == 404
        link = browser.post(process.url, data={"choice": choice}).headers["location"]
        address, _, secret = link.partition("/club/sign-in?start#")
        browser.post(f"{address}/club/sign-in", data={"secret": secret})
        assert "Plan a club night" in browser.get(f"{address}/club/console").text
        assert len(query(stopped_club, "SELECT * FROM members")) == members
    assert backup in kept_backups(stopped_club)
    assert len(replaced_files(stopped_club)) == (harm != "deleted")


def test_a_zeroed_page_of_events_is_reported_and_the_console_restores(server, venue, rig_deal):
    rig_deal(first=0)
    venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    server.restart()
    (backup,) = kept_backups(server.database)
    games = [server.in_play(turn_seconds=None)[0] for _ in range(12)]
    server.stop()
    kept_backups(server.database)[0].path.unlink()
    zero_a_page(server.database, "events")
    server.start(healthy=False)

    health = wait_for(lambda: server.http.get("/healthz"), lambda it: it.status_code == 503)
    assert f"damaged. Its last good backup is {backup.path.name}." in health.json()["message"]
    console = venue.organiser.reads("/club/console")
    assert all(text in console for text in ("The database is damaged", backup.path.name))
    assert "database is damaged" in venue.organiser.get(DOWNLOAD).text
    assert server.connect(games[0].code, games[0].token).view == games[0].view

    restore(venue.organiser, backup.path)
    assert server.http.get("/healthz").status_code == 200
    assert "damaged" not in venue.organiser.reads("/club/console")
    assert query(server.database, "PRAGMA integrity_check") == [("ok",)]
    server.connect(games[0].code, games[0].token).do("ask", mine="A", theirs="B")
    assert len(replaced_files(server.database)) == 1


def test_a_full_disk_is_called_that(server, tmp_path, monkeypatch):
    first, _ = server.in_play()
    server.sql("CREATE TRIGGER no BEFORE INSERT ON events BEGIN SELECT raise(ABORT, 'I/O'); END")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    assert "disk is full" in first.attempt("resign")["message"]
    with pytest.raises(CannotRun, match="the disk is full"), open_database(tmp_path):
        pass
