"""Restoring a backup: it takes the club back, loses no casual game, and lets nobody back in."""

import re
import shutil

import pytest

from balance.server.store.backup import restore as restore_by_command
from balance.server.store.sqlite.backups import folder_of, kept_backups
from tests.club.test_settings import save
from tests.support.backups import (
    DOWNLOAD,
    agree,
    files_holding,
    invite,
    query,
    restore,
    settled_backup,
    upload,
)
from tests.support.releases import RELEASES, released_database
from tests.support.remote import ONE
from tests.support.venue import Device, Venue, sit_down, text_of, win
from tests.support.waiting import wait_for

MEMBERS = "/club/console/members"


def member_link(phone):
    return re.search(r"/club/me#([\w-]+)", phone.submit("/club/device").text)[1]


def works(venue, link):
    return Device(venue).attempt("/club/me", secret=link).is_success


def is_member(phone):
    return phone.get("/club/device").is_success


def test_a_wrong_merge_is_undone_and_so_is_that(server, venue):
    ana, sam = venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    (kim,) = venue.open_night("Kim", rounds=1)
    venue.arrive("Sam")
    venue.play_round()
    before = venue.organiser.reads("/club/games.csv")
    roster = venue.organiser.submit(f"{MEMBERS}/1", action="merge", duplicate=3).text
    backup = kept_backups(server.database)[0].path
    assert f'/club/console/backups/{backup.name}">Undo the merge' in roster
    merged = venue.organiser.reads("/club/games.csv")
    assert "Kim" not in merged

    assert backup.name in venue.organiser.get("/club/console").text
    preview = venue.organiser.reads(f"/club/console/backups/{backup.name}")
    assert "Members 23 Nights 22 Results 22" in preview
    restore(venue.organiser, backup)
    assert venue.organiser.reads("/club/games.csv") == before
    assert ("Kim" in kim.reads("/club/device"), is_member(sam)) == (True, True)
    assert not is_member(ana)  # The merge signed this phone out.

    restore(venue.organiser, kept_backups(server.database)[0].path)
    assert venue.organiser.reads("/club/games.csv") == merged


def test_no_backup_from_before_a_restore_is_pushed_out(server, venue):
    restore(venue.organiser, settled_backup(server))
    earlier = kept_backups(server.database)
    for number in range(12):
        venue.organiser.post(MEMBERS, name=f"Member {number}", new=True)
        settled_backup(server)
    assert kept_backups(server.database)[10:] == earlier


def test_casual_games_go_on_as_they_were(server, venue, rig_deal):
    rig_deal(first=0)
    older, _ = server.in_play()
    backup = settled_backup(server)
    older.sync().do("resign")
    first, second = server.in_play()
    first.do("ask", mine="A", theirs="B")
    first.note(A3="x")
    server.advance(20)
    server.until_quiet()
    time_left = second.ping()["remaining_ms"]
    views = [each.sync().view for each in (older, first, second)]
    restore(venue.organiser, backup)
    assert first.close_code() == 1012
    older, first, second = (server.connect(it.code, it.token) for it in (older, first, second))
    assert [each.view for each in (older, first, second)] == views
    assert 0 <= second.state["remaining_ms"] - time_left <= 2000
    assert first.note()["marks"] == {"A3": "x"}
    second.do("ask", mine="C", theirs="D")


def test_it_waits_for_the_round_and_no_game_is_played_again(server, venue):
    venue.open_night("Ana", "Sam", rounds=2, timers="none")
    players = sit_down(*venue.start_round())
    in_mid_round = settled_backup(server)
    refused = [
        venue.organiser.get(f"/club/console/backups/{in_mid_round.name}"),
        venue.organiser.submit(f"/club/console/backups/{in_mid_round.name}", version=0),
        upload(venue.organiser, in_mid_round.read_bytes()),
    ]
    assert all("A round is being played" in each.text for each in refused)
    win(players, 1)
    venue.until_results()
    wait_for(lambda: venue.view.proposal)
    server.until_quiet()
    restore(venue.organiser, in_mid_round)
    assert venue.view.night.board(1, 1).result == "second"


def test_it_replaces_only_what_the_organiser_has_seen_and_only_once(server, venue):
    preview = venue.organiser.get(f"/club/console/backups/{settled_backup(server).name}")
    venue.organiser.post(MEMBERS, name="Ana")
    again = agree(venue.organiser, preview)
    assert (again.status_code, "Members 10" in text_of(again.text)) == (409, True)
    for _ in range(2):
        assert "has been restored" in agree(venue.organiser, again).text
    assert len(kept_backups(server.database)) == 2
    for name in ("nothing.sqlite3", server.database.name, f"..%2F..%2F{server.database.name}"):
        assert venue.organiser.get(f"/club/console/backups/{name}").status_code == 404


@pytest.fixture(params=["console", "command"])
def put_back(request, server, venue, tmp_path_factory):
    def by_command(data):
        (file := tmp_path_factory.mktemp("elsewhere") / "friday").write_bytes(data)
        server.stop()
        restore_by_command(file, server.database)
        server.start()

    return by_command if request.param == "command" else lambda it: restore(venue.organiser, it)


def test_what_was_revoked_or_erased_stays_so(server, venue, put_back, tmp_path):
    save(venue, members_only=False)
    kim, pat = invite(venue, "Kim"), invite(venue, "Pat")
    ana, sam, zebedee, lee = venue.open_night("Ana", "Sam", "Zebedee", "Lee", rounds=2)
    venue.play_round()
    old_link, data = member_link(ana), venue.organiser.get(DOWNLOAD).content

    ((kims_key,),) = server.sql("SELECT key_hash FROM organiser_keys WHERE name = 'Kim'")
    venue.organiser.post("/club/console/organisers/remove", key=kims_key)
    new_link, sams_new_phone = member_link(ana), Device(venue)
    sams_new_phone.post("/club/me", secret=member_link(sam))
    venue.organiser.post(f"{MEMBERS}/{venue.id_of('Lee')}", action="remove")
    venue.organiser.post(f"{MEMBERS}/{venue.id_of('Zebedee')}", action="erase")
    save(venue, members_only=True)
    server.until_quiet()
    put_back(data)

    assert [each.get("/club/console").status_code for each in (kim, pat)] == [403, 200]
    phones = sam, zebedee, lee, sams_new_phone, ana
    assert [is_member(each) for each in phones] == [False, False, False, True, True]
    assert (works(venue, old_link), works(venue, new_link)) == (False, True)
    assert Device(venue).get("/club").status_code == 403
    assert len(venue.view.night.available) == 2
    assert "Former member" in venue.organiser.reads("/club/games.csv")
    assert files_holding(b"Zebedee", tmp_path) == []


def test_an_erased_player_stays_nameless_and_signed_out(server, venue, put_back, tmp_path):
    venue.organiser.post(MEMBERS, name="Ana")
    old_phone, new_phone = Device(venue), Device(venue)
    room = old_phone.submit("/rooms", name="Zebedee", mode="online").url.path
    data = venue.organiser.get(DOWNLOAD).content
    secret = re.search(r"/me/add#([\w-]+)", old_phone.submit("/me/link").text)[1]
    new_phone.post("/me/add", secret=secret)
    new_phone.post("/me/erase")
    put_back(data)
    seats = [phone.enter(room.removeprefix("/r/")).room for phone in (old_phone, new_phone)]
    assert [each["you"] for each in seats] == [None, None]
    assert seats[0]["players"][0]["name"] == "Player 1"
    server.until_quiet()
    assert files_holding(b"Zebedee", tmp_path) == []


def test_on_a_new_laptop_old_links_are_void_and_the_rest_are_listed(start_server, venue):
    ana, _ = venue.open_night("Ana", "Sam", rounds=1, club_name="Scales", time_zone="Asia/Seoul")
    save(venue, time_zone="Asia/Seoul", language="en")
    kim, link = invite(venue, "Kim"), member_link(ana)
    venue.organiser.post(MEMBERS, name="Phoneless")
    venue.play_round()
    wait_for(lambda: "Yes,1" in venue.organiser.reads("/club/standings.csv"))
    paths = "/club/standings.csv", f"/r/{venue.view.tables[0].board.room_code}/games/1.json"
    before, data = [ana.get(path).text for path in paths], venue.organiser.get(DOWNLOAD).content

    laptop = start_server()
    new = Venue(laptop.url, laptop.database)
    with new.open:
        new.organiser.post(MEMBERS, name="Trial")
        new.organiser.post(f"{MEMBERS}/1", action="erase")
        for damaged in (data[:-100], data[: len(data) // 2], b"Name\nAna", b""):
            assert "friday.sqlite3 is damaged" in upload(new.organiser, damaged).text
        listed = text_of(upload(new.organiser, data).text)
        assert re.search(
            "can still get in.*command line You If .* Members whose.* Ana Sam Done$", listed
        )
        assert "See who can still get in" in new.organiser.reads("/club/console")
        new.organiser.post("/club/console/restored")
        assert "can still get in" not in new.organiser.reads("/club/console/restored")

        venue.url = laptop.url
        assert [ana.get(path).text for path in paths] == before
        assert [it.get("/club/console").status_code for it in (venue.organiser, kim)] == [403] * 2
        assert not works(venue, link)
        assert laptop.sql("SELECT name, language FROM club") == [("Scales", "en")]
        new.open_night("Lee")
        assert (new.view.night.id, new.id_of("Lee")) == (2, 4)
        assert list(folder_of(laptop.database).glob("upload*")) == []


def test_a_made_up_backup_gets_an_organiser_no_seat_and_runs_no_trigger(
    server, venue, tmp_path, rig_deal
):
    rig_deal(first=0)
    ana, _ = venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    file = shutil.copy(settled_backup(server), tmp_path / "made-up")
    victim, _ = server.in_play()
    query(file, f"UPDATE boards SET room_code = '{victim.code}'")
    copy_out = "UPDATE club SET name = new.body"
    query(file, f"CREATE TRIGGER spy AFTER INSERT ON events BEGIN {copy_out}; END")
    restore(venue.organiser, file.read_bytes())
    venue.organiser.post(f"{MEMBERS}/1", action="rename", name="Anna")
    assert ana.enter(victim.code).room["you"] is None
    server.connect(victim.code, victim.token).do("guess", digits=ONE)
    assert server.sql("SELECT name FROM club") == [("Our Balance club",)]


@pytest.mark.parametrize("release", RELEASES)
def test_an_old_database_restores_from_the_page(server, venue, tmp_path, release):
    old = released_database(tmp_path / "old", release)
    assert "has been restored" in upload(venue.organiser, old.read_bytes()).text
    assert "Thursday Scales" in venue.organiser.reads("/club")
    assert set(query(old, "SELECT * FROM events")) <= set(server.sql("SELECT * FROM events"))
    assert server.sql("SELECT * FROM rooms WHERE game IS NULL") == []


def test_an_old_database_without_a_club_leaves_the_club_s_name(venue, tmp_path):
    old = released_database(tmp_path / "old")
    query(old, "UPDATE club SET name = NULL")
    assert "has been restored" in upload(venue.organiser, old.read_bytes()).text
    assert "Our Balance club" in venue.organiser.reads("/club")


def test_the_oldest_backup_can_be_restored_though_the_copy_pushes_it_out(server, venue):
    for number in range(10):
        venue.organiser.post(MEMBERS, name=f"Member {number}", new=True)
        settled_backup(server)
    venue.organiser.post(MEMBERS, name="Ana")
    restore(venue.organiser, kept_backups(server.database)[-1].path)
    assert server.sql("SELECT name FROM members") == [("Member 0",)]


def test_a_member_whom_one_restore_drops_comes_back_from_another_as_they_last_were(server, venue):
    venue.open_night("Ana")
    early = settled_backup(server)
    eve, old_phone, new_phone = venue.arrive("Eve"), venue.arrive("Sam"), Device(venue)
    late = settled_backup(server)
    venue.organiser.post(f"{MEMBERS}/{venue.id_of('Eve')}", action="remove")
    new_phone.post("/club/me", secret=member_link(old_phone))
    for backup in (early, early, late):
        server.until_quiet()
        restore(venue.organiser, backup)
    assert [is_member(each) for each in (eve, old_phone, new_phone)] == [False, False, True]
    assert server.sql("SELECT name FROM members WHERE removed") == [("Eve",)]


def test_undoing_a_merge_leaves_a_removed_member_removed(server, venue):
    for name in ("Ana", "Banned"):
        venue.organiser.post(MEMBERS, name=name)
    venue.organiser.post(f"{MEMBERS}/2", action="remove")
    backup = settled_backup(server)
    venue.organiser.post(f"{MEMBERS}/1", action="merge", duplicate=2)
    restore(venue.organiser, backup)
    assert server.sql("SELECT name, removed FROM members") == [("Ana", False), ("Banned", True)]


def test_removed_fakes_stay_gone_and_check_in_stays_closed(server, venue, tmp_path):
    venue.open_night("Ana", "Rudeword")
    settled_backup(server)
    data = venue.organiser.get(DOWNLOAD).content
    venue.order("/newcomers", member=venue.id_of("Rudeword"), close=True)
    restore(venue.organiser, data)
    assert [line.name for line in venue.view.lines] == ["Ana"]
    assert venue.view.night.check_in_closed
    server.until_quiet()
    assert files_holding(b"Rudeword", tmp_path) == []


def test_after_a_loss_the_last_backup_still_keeps_people_out(server, venue, tmp_path_factory):
    ana, eve, _ = venue.open_night("Ana", "Eve", "Zebedee")
    (old := tmp_path_factory.mktemp("elsewhere") / "old").write_bytes(
        venue.organiser.get(DOWNLOAD).content
    )
    link = member_link(ana)
    venue.organiser.post(f"{MEMBERS}/2", action="remove")
    venue.organiser.post(f"{MEMBERS}/3", action="erase")
    server.stop()
    server.database.unlink()
    restore_by_command(old, server.database)
    server.start()
    assert (is_member(ana), is_member(eve), works(venue, link)) == (True, False, False)
    assert server.sql("SELECT name FROM members") == [("Ana",), ("Eve",), (None,)]


def test_a_release_s_backup_from_before_the_first_night_is_known_as_the_club_s(
    start_server, tmp_path, tmp_path_factory
):
    early = released_database(tmp_path_factory.mktemp("elsewhere") / "early", "0009")
    for (table,) in query(early, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        if table not in ("alembic_version", "club", "members"):
            query(early, f"DELETE FROM {table}")
    query(early, "DELETE FROM members WHERE id > 2")
    server = start_server(released_database(tmp_path / "club", "0009"))
    kept = shutil.copy(early, folder_of(server.database) / "2001-09-01T20-00-00Z_download.sqlite3")
    (first,), (second,) = query(early, "SELECT name FROM members")
    venue = Venue(server.url, server.database)
    with venue.open:
        venue.organiser.post(f"{MEMBERS}/1", action="rename", name=f"{first} Renamed")
        venue.organiser.post(f"{MEMBERS}/1", action="erase")
        assert query(kept, "SELECT name FROM members") == [(None,), (second,)]
        for member in (2, venue.id_of("Old Tom")):  # That ends both games of the round.
            venue.organiser.post(f"{MEMBERS}/{member}", action="remove")
        wait_for(lambda: not venue.view.live)
        server.until_quiet()
        restore(venue.organiser, early.read_bytes())
    assert server.sql("SELECT name, removed FROM members") == [(None, True), (second, True)]


def test_a_game_from_another_laptop_is_not_charged_for_this_one_s_time(server, venue, start_server):
    venue.organiser.post(MEMBERS, name="Ana")
    first, _ = server.in_play()
    data, laptop = venue.organiser.get(DOWNLOAD).content, start_server()
    laptop.in_play(turn_seconds=3600)
    for _ in range(100):
        laptop.advance(4)
        laptop.until_quiet()
    new = Venue(laptop.url, laptop.database)
    with new.open:
        upload(new.organiser, data).raise_for_status()
    assert laptop.connect(first.code, first.token).state["remaining_ms"] == 120_000


def test_an_invited_organiser_s_upload_sets_no_puzzle_and_waits_for_a_damaged_round(
    server, venue, tmp_path
):
    kim = invite(venue, "Kim")
    venue.open_night("Ana", "Sam")
    file = shutil.copy(settled_backup(server), tmp_path / "made-up")
    query(file, "INSERT INTO deals VALUES ('daily', '2027-01-16', '{}')")
    restore(kim, file.read_bytes())
    assert server.sql("SELECT * FROM deals") == []

    backup, preview = settled_backup(server), upload(kim, file.read_bytes())
    sit_down(*venue.start_round())
    server.on_loop(server.app.state.context.store.note_damage)
    for refused in (upload(kim, file.read_bytes()), kim.get(preview.url.path)):
        assert "A round is being played" in refused.text
    restore(kim, backup)
