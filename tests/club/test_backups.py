"""The backups that make themselves, and those that an organiser downloads."""

import shutil
from datetime import UTC, datetime

import pytest

from balance.server.club.backups import SETTLE_MS
from balance.server.club.commands import import_roster, owners_link
from balance.server.club.roster.reader import Choices
from balance.server.store.database import open_database
from balance.server.store.sqlite.backups import (
    folder_of,
    keep_backup,
    kept_backups,
    last_good_backup,
)
from balance.settings import Settings
from tests.support.backups import (
    DOWNLOAD,
    invite,
    query,
    settled_backup,
    upload,
    zero_a_page,
)
from tests.support.releases import released_database
from tests.support.remote import ONE
from tests.support.venue import Device, sit_down

DAY_MS = 24 * 3600_000
NAMES = "SELECT name FROM members"


def test_a_backup_follows_each_change_once_it_has_settled(server, venue):
    assert "None has been made yet" in venue.organiser.reads("/club/console/settings")
    venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    backup = settled_backup(server)
    assert query(backup, "SELECT status, result FROM nights, boards") == [("final", "first")]
    assert backup.stat().st_mode & 0o077 == 0
    assert "The last was made on" in venue.organiser.reads("/club/console")

    for result in ("draw", "second"):
        venue.order("/rounds/1/boards/1/correct", result=result)
        server.until_quiet()
        server.advance(SETTLE_MS / 1000 - 2)
        server.until_quiet()
        assert kept_backups(server.database)[0].path == backup
    server.advance(SETTLE_MS / 1000)
    server.until_quiet()
    newest, before = kept_backups(server.database)
    assert (query(newest.path, "SELECT result FROM boards"), before.path) == ([("second",)], backup)


def test_what_a_command_changes_is_backed_up_though_nobody_looks(server, venue, tmp_path):
    settled_backup(server)
    (roster := tmp_path / "roster.csv").write_text("Name\nKim\n")
    import_roster(Settings(database=str(server.database)), roster, Choices())
    settled_backup(server)
    assert query(settled_backup(server), NAMES) == [("Kim",)]


def test_an_orderly_stop_makes_one_unless_nothing_has_changed(server, venue):
    venue.organiser.post("/club/console/members", name="Ana")
    server.restart()
    (backup,) = kept_backups(server.database)
    assert query(backup.path, NAMES) == [("Ana",)]
    server.restart(down_for=60)
    settled_backup(server)
    assert kept_backups(server.database) == [backup]


def test_a_server_with_no_club_backs_up_its_games_when_it_stops(server):
    server.restart()
    assert kept_backups(server.database) == []
    code = server.create()["code"]
    server.stop()
    (backup,) = kept_backups(server.database)
    assert query(backup.path, "SELECT code FROM rooms") == [(code,)]


def test_a_failed_backup_is_shown_with_its_cause_and_tried_again(server, venue):
    blocker = folder_of(server.database).parent
    blocker.touch()
    server.advance(SETTLE_MS / 1000)
    server.until_quiet()
    console = venue.organiser.reads("/club/console")
    assert ("backups are out of date" in console, "Not a directory" in console) == (True, True)
    blocker.unlink()
    settled_backup(server)
    assert "out of date" not in venue.organiser.reads("/club/console")


def back_up_a_change(database, series, now):
    query(database, "UPDATE club SET seats_version = seats_version + 1")
    keep_backup(database, series, now)


def test_the_last_ten_are_kept_and_one_for_each_of_twelve_months(new_migrated_database):
    database = new_migrated_database()
    start = int(datetime(2026, 1, 1, tzinfo=UTC).timestamp() * 1000)
    for week in range(61):
        back_up_a_change(database, "aaaaaaaa", start + week * 7 * DAY_MS)
    days = " ".join(each.path.name[5:10] for each in kept_backups(database))
    assert days == (
        "02-25 02-18 02-11 02-04 01-28 01-21 01-14 01-07 12-31 12-24 "
        "11-26 10-29 09-24 08-27 07-30 06-25 05-28 04-30 03-26"
    )


def test_no_backup_makes_way_for_another_database_s(new_migrated_database):
    database = new_migrated_database()
    back_up_a_change(database, "aaaaaaaa", 10**12)
    (first,) = kept_backups(database)
    names = ["2001-09-01T20-00-00Z_download", "2001-09-01T19-00-00Z_night-1-ABCDEF", "my_copy"]
    others = [shutil.copy(first.path, first.path.with_stem(name)) for name in names]
    for _ in range(15):
        back_up_a_change(database, "bbbbbbbb", 10**12)
    assert all(path.exists() for path in (first.path, *others))
    assert len(kept_backups(database)) == 3 + 10


def test_the_newest_is_the_last_made_though_the_time_of_day_went_back(new_migrated_database):
    database = new_migrated_database()
    for seconds in (*range(12), -3600):
        back_up_a_change(database, "aaaaaaaa", 10**12 + seconds * 1000)
    assert [each.number for each in kept_backups(database)] == [*range(13, 3, -1)]


def test_a_backup_comes_before_a_migration_and_only_then(tmp_path):
    old = released_database(tmp_path / "old")
    for path in (old, old, tmp_path / "new"):
        with open_database(path):
            pass
    (backup,) = kept_backups(old)
    assert query(backup.path, "SELECT * FROM alembic_version") == [("0004",)]
    assert query(backup.path, "SELECT * FROM events") == query(old, "SELECT * FROM events")
    assert kept_backups(tmp_path / "new") == []


def downloaded(organiser, path):
    path.write_bytes(organiser.get(DOWNLOAD).raise_for_status().content)
    return path


@pytest.mark.slow
def test_an_invited_organiser_s_download_has_no_game_in_play_and_no_live_puzzle(
    server, venue, start_server, tmp_path, rig_deal
):
    rig_deal(first=0)
    kim = invite(venue, "Kim")
    old_puzzle = server.create(game="daily", day="2027-01-15")["code"]
    server.advance(2 * 24 * 3600)
    server.create(game="daily", day="2027-01-17")
    venue.open_night("Ana", "Sam")
    sit_down(*venue.start_round())
    server.in_play()
    first, second = server.in_play()
    first.do("guess", digits=ONE)
    finished = server.http.get(f"/r/{first.code}/games/1.json").json()
    for player in (first, second):
        player.sync().do("ready")
    first.sync().do("lock", digits=[9, 6, 4, 1])
    first.note(game=2, guess="my_note")

    assert "leaves out games in play" in kim.reads("/club/console/settings")
    assert "without-games-in-play" in kim.get(DOWNLOAD).headers["content-disposition"]
    file = downloaded(kim, tmp_path / "kim")
    left = query(file, "SELECT code, status FROM rooms")
    assert {*left} - {(old_puzzle, "lobby")} == {(first.code, "over")}
    assert "2027-01-17" not in str(query(file, "SELECT key FROM deals"))
    ((live_deal,),) = server.sql("SELECT deal FROM deals WHERE key = '2027-01-17'")
    whole = downloaded(venue.organiser, tmp_path / "whole")
    for secret in (b'"digits":[9,6,4,1]', b"my_note", live_deal.encode()):
        assert (secret in file.read_bytes(), secret in whole.read_bytes()) == (False, True)
    assert start_server(file).http.get(f"/r/{first.code}/games/1.json").json() == finished


def test_whoever_signed_in_by_the_launcher_downloads_everything(server, venue, tmp_path):
    owner, link = (
        Device(venue),
        owners_link(Settings(database=str(server.database)), with_club=True),
    )
    server.clock.ms = 0  # The link was made by the real clock, and must not look too old.
    owner.post("/club/sign-in", secret=link.partition("#")[2])
    server.in_play()
    assert "holds the cards of games in play" in owner.reads("/club/console")
    file = downloaded(owner, tmp_path / "whole")
    assert query(file, "SELECT * FROM events") == server.sql("SELECT * FROM events")


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_on_postgresql_the_console_says_whose_job_it_is(venue):
    assert "Whoever runs the server" in venue.organiser.reads("/club/console")
    assert venue.organiser.get(DOWNLOAD).status_code == 404
    assert upload(venue.organiser, b"x").status_code == 404


def test_a_club_that_never_settles_is_backed_up_all_the_same(server, venue):
    (ana,) = venue.open_night("Ana")
    for status in ["sat_out", "in"] * 5:
        assert kept_backups(server.database) == []
        ana.attend(status)
        server.until_quiet()
        server.advance(95)
        server.until_quiet()
    assert len(kept_backups(server.database)) == 1


def test_double_clicks_alone_push_no_backup_out(server, venue):
    backup = settled_backup(server)
    owners_link(Settings(database=str(server.database)), with_club=True)
    server.restart()
    assert [each.path for each in kept_backups(server.database)] == [backup]


def test_a_backup_that_has_been_damaged_is_made_again(server, venue):
    server.in_play()
    server.restart()
    (backup,) = kept_backups(server.database)
    zero_a_page(backup.path, "events")
    assert last_good_backup(server.database) is None
    server.stop()
    assert last_good_backup(server.database).number == 2


def test_a_file_that_is_put_back_by_hand_pushes_out_no_later_backup(server, venue, tmp_path):
    old = shutil.copy(settled_backup(server), tmp_path / "old")
    venue.organiser.post("/club/console/members", name="Ana")
    server.stop()
    later = kept_backups(server.database)
    shutil.copy(old, server.database)
    server.start()
    for number in range(11):
        venue.organiser.post("/club/console/members", name=f"Member {number}", new=True)
        settled_backup(server)
    assert kept_backups(server.database)[10:] == later


def test_each_round_s_start_is_backed_up_in_a_busy_hall(server, venue):
    venue.open_night("Ana", "Sam")
    venue.start_round()
    venue.arrive("Kim")
    server.advance(SETTLE_MS / 1000)
    server.until_quiet()
    assert query(kept_backups(server.database)[0].path, "SELECT round FROM nights") == [(1,)]
