"""After an erasure, no file that the server keeps holds the name."""

import shutil
import tempfile
from random import Random

import pytest

from balance.server.club import backups
from balance.server.club.storage.members import enrol
from balance.server.store.backup import restore as restore_by_command
from balance.server.store.database import write_once
from balance.server.store.sqlite import scrubbing
from balance.server.store.sqlite.backups import folder_of, kept_backups, replaced_files
from balance.server.store.sqlite.scratch import scratch_folder
from tests.support.backups import (
    DOWNLOAD,
    files_holding,
    query,
    restore,
    settled_backup,
    upload,
    zero_a_page,
)
from tests.support.releases import released_database
from tests.support.venue import Device, Venue
from tests.support.waiting import PATIENCE_SECONDS

MEMBERS = "/club/console/members"


@pytest.fixture(autouse=True)
def erasures_are_awaited(monkeypatch):
    """However busy this machine is."""
    monkeypatch.setattr(backups, "SCRUB_WAIT_SECONDS", PATIENCE_SECONDS)


def erase(venue, name):
    ((member,),) = query(venue.database, f"SELECT id FROM members WHERE name = '{name}'")
    venue.organiser.post(f"{MEMBERS}/{member}", action="erase")


def test_a_member_leaves_every_copy_under_every_name_they_had(server, venue, tmp_path):
    venue.open_night("Zebedee One", "Sam", rounds=1)
    venue.play_round()
    venue.organiser.post(MEMBERS, name="Zebedee Two", new=True)
    first = settled_backup(server)
    shutil.copy(first, first.with_stem("2001-09-01T20-00-00Z_download"))
    server.stop()
    restore_by_command(first, server.database)
    server.start()
    upload(venue.organiser, venue.organiser.get(DOWNLOAD).content)
    venue.organiser.post(f"{MEMBERS}/1", action="merge", duplicate=3)
    venue.organiser.post(f"{MEMBERS}/1", action="rename", name="Zebedee Three")
    settled_backup(server)
    copies = set(files_holding(b"Zebedee", tmp_path)) - set(tmp_path.glob("*.sqlite3-wal"))
    assert len(copies) >= 6

    erase(venue, "Zebedee Three")
    assert files_holding(b"Zebedee", tmp_path) == []
    for file in copies:
        assert query(file, "PRAGMA integrity_check") == [("ok",)]
        assert query(file, "SELECT name FROM seats ORDER BY name") == [("Former member",), ("Sam",)]


@pytest.mark.slow
def test_no_leftover_of_a_name_stays_in_a_page_of_a_large_roster(server, venue, tmp_path):
    chance = Random(1)
    names = [f"Member {chance.randrange(10**12):012}" for _ in range(600)]
    with write_once(server.database) as connection:
        enrol(connection, names)
        for member in chance.sample(range(1, 601), 400):  # Rows grow, and move between pages.
            grow = f"UPDATE members SET player_id = '{member:064}' WHERE id = {member}"
            connection.exec_driver_sql(grow)
    settled_backup(server)
    for name in chance.sample(names, 40):
        erase(venue, name)
        assert files_holding(name.encode(), tmp_path) == []


def test_an_older_release_s_backup_loses_the_name_and_keeps_its_tables(start_server, tmp_path):
    server = start_server(released_database(tmp_path / "club"))
    venue = Venue(server.url, server.database)
    with venue.open:
        venue.organiser.post(f"{MEMBERS}/1", action="rename", name="Renamed")
        (before_upgrade,) = kept_backups(server.database)
        names = query(before_upgrade.path, "SELECT name FROM members ORDER BY id")
        erase(venue, "Renamed")
    assert query(before_upgrade.path, "SELECT name FROM members ORDER BY id") == [
        (None,),
        *names[1:],
    ]
    assert query(before_upgrade.path, "SELECT * FROM alembic_version") == [("0004",)]


def test_only_that_person_goes_though_ids_and_names_are_used_again(server, venue, tmp_path):
    empty = settled_backup(server)
    for name in ("Ana", "Zebedee"):
        venue.organiser.post(MEMBERS, name=name)
    restore(venue.organiser, empty)
    trial = kept_backups(server.database)[0].path
    venue.organiser.post(MEMBERS, name="Zebedee")  # The id that Ana has in the trial.
    venue.organiser.post(MEMBERS, name="Sam")
    with_sam = settled_backup(server)
    venue.organiser.post(f"{MEMBERS}/2", action="rename", name="Sam Olsen")
    venue.organiser.post(MEMBERS, name="Sam", new=True)
    for name in ("Zebedee", "Sam"):
        erase(venue, name)
    assert query(trial, "SELECT name FROM members") == [("Ana",), (None,)]
    assert query(with_sam, "SELECT name FROM members") == [(None,), ("Sam",)]


def test_a_scrub_that_fails_is_shown_and_is_finished_after_a_restart(
    server, venue, tmp_path, monkeypatch
):
    def read_only(*_):
        raise PermissionError(13, "Permission denied")

    venue.organiser.post(MEMBERS, name="Zebedee")
    backup = settled_backup(server)
    with monkeypatch.context() as patch:
        patch.setattr(scrubbing, "scrub", read_only)
        erase(venue, "Zebedee")
        assert "may still hold an erased name" in venue.organiser.reads("/club/console")
        server.stop()
    assert files_holding(b"Zebedee", tmp_path) == [backup]
    server.start()
    server.until_quiet()
    assert files_holding(b"Zebedee", tmp_path) == []


@pytest.mark.parametrize(("table", "is_kept"), [("events", True), ("members", False)])
def test_a_damaged_copy_is_deleted_only_if_a_member_s_name_cannot_leave_it(
    server, venue, tmp_path, table, is_kept
):
    venue.open_night("Zebedee", "Sam", rounds=1)
    venue.play_round()
    server.stop()
    zero_a_page(server.database, table)
    restore_by_command(kept_backups(server.database)[0].path, server.database)
    server.start()
    visitor = Device(venue)
    visitor.submit("/rooms", name="Visitor", mode="online")
    visitor.post("/me/erase")
    server.until_quiet()
    (damaged,) = replaced_files(server.database)
    erase(venue, "Zebedee")
    assert (files_holding(b"Zebedee", tmp_path), damaged.exists()) == ([], is_kept)


def test_a_casual_name_leaves_the_backups_and_a_new_one_stays(server, venue, tmp_path):
    phone = Device(venue)
    phone.submit("/rooms", name="Zebedee", mode="online")
    settled_backup(server)
    phone.post("/me/erase")
    server.until_quiet()
    assert files_holding(b"Zebedee", tmp_path) == []
    phone.submit("/rooms", name="Zed", mode="online")
    server.restart()
    server.until_quiet()
    names = query(kept_backups(server.database)[0].path, "SELECT name FROM seats ORDER BY room_id")
    assert names == [("Player 1",), ("Zed",)]


def test_a_start_clears_what_a_kill_left_and_nothing_else(server, tmp_path, monkeypatch):
    server.stop()
    temporary, folder = tmp_path / "temporary", folder_of(server.database)
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    left = [
        *(it / ".balance-a1b2c3d4" / "copy.sqlite3" for it in (tmp_path, folder, temporary)),
        temporary / "tmpa1b2c3d4" / "upload.sqlite3",
        folder / "upload-0123456789abcdef.sqlite3",
    ]
    others = [temporary / "tmpother" / "file", tmp_path / ".balance-notes" / "file"]
    for file in (*left, *others):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(b"Zebedee")
    with scratch_folder(tmp_path) as in_use:
        (in_use / "copy.sqlite3").write_bytes(b"Zebedee")
        server.start()
        assert set(files_holding(b"Zebedee", tmp_path)) == {*others, in_use / "copy.sqlite3"}
