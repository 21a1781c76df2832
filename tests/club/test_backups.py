"""The backups that make themselves, and those that go through the console."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from balance.server.store.database import open_database
from balance.server.store.sqlite.backups import folder_of, keep_backup, kept_backups
from tests.club.test_settings import save
from tests.support.venue import Device, Venue
from tests.support.waiting import wait_for

DOWNLOAD, RESTORE = "/club/console/backup", "/club/console/restore"
STORED = Path(__file__).parents[1] / "server" / "stored"


def query(database, statement):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(statement).fetchall()


def released_database(path, dump="format-3.sql"):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((STORED / dump).read_text(encoding="utf-8"))
    return path


def restore(venue, data):
    return venue.organiser.attempt(RESTORE, files={"backup": ("friday.sqlite3", data)})


def test_a_backup_follows_each_night_and_is_downloaded_only_between_them(server, venue):
    venue.open_night("Ana", "Sam", rounds=1)
    assert venue.organiser.get(DOWNLOAD).status_code == 403
    assert "None has been made yet" in venue.organiser.reads("/club/console/settings")
    venue.play_round()
    (backup,) = wait_for(lambda: kept_backups(server.database))
    assert query(backup.path, "SELECT status FROM nights") == [("final",)]
    assert backup.path.stat().st_mode & 0o077 == 0
    assert "The last was made on" in venue.organiser.reads("/club/console")
    server.restart(down_for=60)
    server.until_quiet()
    assert kept_backups(server.database) == [backup]
    assert venue.organiser.get(DOWNLOAD).content.startswith(b"SQLite format 3")


def test_a_failed_backup_is_shown_and_tried_again(server, venue):
    blocker = folder_of(server.database).parent
    blocker.touch()
    venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    wait_for(lambda: "backup failed" in venue.organiser.reads("/club/console"))
    blocker.unlink()
    server.advance(60)
    wait_for(lambda: kept_backups(server.database))
    assert "backup failed" not in venue.organiser.reads("/club/console")


def test_the_last_ten_are_kept_and_other_files_are_left(new_migrated_database):
    database = new_migrated_database()
    for n in range(12):
        keep_backup(database, f"night-{n}", 10**12 + n * 1000)
    (mine := folder_of(database) / "my_copy.sqlite3").touch()
    keep_backup(database, "night-5", 10**12 + 20_000)
    keep_backup(database, "clock-set-back", 10**11)
    nights = [f"night-{n}" for n in (5, 11, 10, 9, 8, 7, 6, 4, 3)]
    assert [each.occasion for each in kept_backups(database)] == [*nights, "clock-set-back"]
    assert mine.exists()


def test_a_backup_comes_before_a_migration_and_only_then(tmp_path):
    old = released_database(tmp_path / "old")
    for path in (old, old, tmp_path / "new"):
        with open_database(path):
            pass
    (backup,) = kept_backups(old)
    assert query(backup.path, "SELECT * FROM alembic_version") == [("0004",)]
    assert query(backup.path, "SELECT * FROM events") == query(old, "SELECT * FROM events")
    assert kept_backups(tmp_path / "new") == []


def test_a_new_laptop_starts_from_a_download(start_server, venue):
    ana, _ = venue.open_night("Ana", "Sam", rounds=1, club_name="Scales", time_zone="Asia/Seoul")
    save(venue, time_zone="Asia/Seoul", language="en")
    venue.play_round()
    wait_for(lambda: "Yes,1" in venue.organiser.reads("/club/standings.csv"))
    paths = "/club/standings.csv", f"/r/{venue.view.tables[0].board.room_code}/games/1.json"
    before, data = [ana.get(path).text for path in paths], venue.organiser.get(DOWNLOAD).content
    assert "already has members" in restore(venue, data).text

    laptop = start_server()
    new = Venue(laptop.url, laptop.database)
    with new.open:
        new.organiser.post("/club/console/members", name="Trial")
        new.organiser.post("/club/console/members/1", action="erase")
        assert "Restore a backup" in new.organiser.reads("/club/console")
        for damaged in (data[:-100], data[: len(data) // 2], b"Name\nAna", b""):
            assert "friday.sqlite3 is damaged" in restore(new, damaged).text
        assert restore(new, data).is_success
        venue.url = laptop.url
        assert [ana.get(path).text for path in paths] == before
        assert "Ana" in ana.reads("/club/device")
        assert all("Scales" in each.organiser.reads("/club") for each in (venue, new))
        assert laptop.sql("SELECT language FROM club") == [("en",)]
        new.open_night("Kim")
        assert (new.view.night.id, new.id_of("Kim")) == (2, 3)


@pytest.mark.parametrize(("dump", "name"), [("2", "Thursday Scales"), ("3", "Our Balance club")])
def test_an_old_database_restores_from_the_page(server, venue, tmp_path, dump, name):
    old = released_database(tmp_path / "old", f"format-{dump}.sql")
    assert restore(venue, old.read_bytes()).is_success
    assert name in Device(venue).reads("/club")
    assert set(query(old, "SELECT * FROM events")) <= set(server.sql("SELECT * FROM events"))


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_on_postgresql_the_console_says_whose_job_it_is(venue):
    assert "Whoever runs the server" in venue.organiser.reads("/club/console")
    assert venue.organiser.get(DOWNLOAD).status_code == restore(venue, b"x").status_code == 404
