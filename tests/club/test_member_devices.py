"""A membership belongs to a player: it is on all their devices, and is all that is handed over."""

import pytest

from tests.club.test_members import claim_number, member_link_secret
from tests.club.test_restore import is_member
from tests.support.backups import (
    DOWNLOAD,
    files_holding,
    invite,
    query,
    restore,
    settled_backup,
    upload,
)
from tests.support.players import exported, key_of, link_of, rival_pages, scores
from tests.support.remote import ZERO
from tests.support.venue import Device, sit_down, text_of, win


def added_to(venue, old):
    new = Device(venue)
    new.post("/me/add", secret=link_of(old))
    return new


@pytest.mark.both_databases
def test_a_member_plays_on_two_devices_whichever_was_added_to_which(venue):
    venue.open_night("Ana", "Sam", rounds=1)
    [(first, second)] = venue.start_round()
    _, opponent = sit_down([first, second])
    laptop = Device(venue)
    first.post("/me/add", secret=link_of(laptop))
    at_the_table = [each.enter(opponent.room["code"]) for each in (first, laptop)]
    assert [each.view["secret"] for each in at_the_table] == [ZERO, ZERO]
    win([at_the_table[1], opponent], 0)
    venue.until_results()
    venue.order("/rounds/1/boards/1/correct", result="draw")
    assert scores(laptop) == [f"{second.name} 0 1 0"]
    assert exported(laptop)["membership"]["name"] == first.name


def test_a_removed_or_replaced_phone_cannot_come_back_by_the_member_link(venue):
    ana, sam = venue.open_night("Ana", "Sam")
    links = {phone: member_link_secret(phone) for phone in (ana, sam)}
    added_to(venue, ana).post("/me/devices/remove-others")
    path = f"/club/console/claims/{claim_number(Device(venue).check_in('Sam'))}"
    venue.organiser.post(path, member=venue.id_of("Sam"), approved=True)
    assert [it.attempt("/club/me", secret=links[it]).status_code for it in links] == [403, 403]


def test_a_challenge_shows_a_fellow_member_only_the_name_that_the_club_knows(venue):
    ana, sam = venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    sam.post("/me", name="Secret nickname")
    assert "data-live" in ana.get("/").text
    assert "You have challenged Sam" in text_of(ana.submit(rival_pages(ana)[0]).text)


def test_two_members_are_not_made_one_player(venue):
    ana, sam = venue.open_night("Ana", "Sam")
    assert "different members" in sam.attempt("/me/add", secret=link_of(ana)).text
    assert [each in phone.reads("/me") for each, phone in venue.phones.items()] == [True, True]


@pytest.mark.parametrize("way", ["approval", "trust", "member link"])
def test_what_is_handed_over_is_the_membership_alone(venue, way):
    ana, _ = venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    casual = ana.submit("/rooms", name="Annie", mode="computer", level="easy").url.path
    tablet, key = added_to(venue, ana), key_of(ana)
    venue.open_night()
    new = Device(venue)
    if way == "member link":
        new.post("/club/me", secret=member_link_secret(ana))
    elif way == "trust":
        venue.order("/trust", trusting=True)
        new.check_in("Ana")
    else:
        path = f"/club/console/claims/{claim_number(new.check_in('Ana'))}"
        venue.organiser.post(path, member=venue.id_of("Ana"), approved=True)

    assert [is_member(each) for each in (new, ana, tablet)] == [True, False, False]
    got = exported(new)
    assert (got["name"], got["has_recovery_key"], len(got["devices"])) == ("", False, 1)
    code = casual.removeprefix("/r/")
    assert [each.enter(code).room["you"] for each in (new, ana, tablet)] == [None, 0, 0]
    (found := Device(venue)).post("/me/recover", key=key)
    assert not is_member(found)


def test_an_organiser_s_right_stays_with_the_device(venue):
    (found := Device(venue)).post("/me/recover", key=key_of(venue.organiser))
    devices = found, added_to(venue, venue.organiser), venue.organiser
    assert [each.get("/club/console").status_code for each in devices] == [403, 403, 200]


@pytest.mark.both_databases
def test_a_player_s_erasure_takes_their_membership_too(server, venue, tmp_path):
    gone, sam = venue.open_night("Zebedee", "Sam", rounds=1)
    venue.play_round()
    assert "You also leave" in gone.reads("/me")
    gone.post("/me/erase")
    assert "Former member" in sam.reads("/club/games.csv")
    assert (is_member(gone), scores(sam)) == (False, [])
    server.until_quiet()
    assert files_holding(b"Zebedee", tmp_path) == []


def test_an_organiser_s_erasure_says_that_casual_games_keep_the_name(venue):
    venue.open_night("Ana")
    page = venue.organiser.reads("/club/console/members/1")
    assert "Casual games are the player’s own, and keep their name" in page


def test_a_restore_brings_back_no_removed_device_and_no_old_key(server, venue):
    (phone,) = venue.open_night("Ana")
    laptop, old_key = added_to(venue, phone), key_of(phone)
    data = venue.organiser.get(DOWNLOAD).content
    laptop.post("/me/devices/remove-others")
    tablet, new_key = added_to(venue, laptop), key_of(laptop)
    restore(venue.organiser, data)
    assert [is_member(each) for each in (phone, laptop, tablet)] == [False, True, True]
    tried = [Device(venue).attempt("/me/recover", key=key) for key in (old_key, new_key)]
    assert [reply.is_success for reply in tried] == [False, True]


def test_a_made_up_backup_makes_nobody_another_player(server, venue, tmp_path):
    kim, victim = invite(venue, "Kim"), Device(venue)
    code = victim.submit("/rooms", mode="computer", level="easy").url.path.removeprefix("/r/")
    kim.post("/me", name="Kim")
    file = tmp_path / "made-up"
    file.write_bytes(settled_backup(server).read_bytes())
    query(file, "UPDATE devices SET player_id = (SELECT max(player_id) FROM seats)")
    query(file, "INSERT INTO players SELECT max(player_id), '', '', 'hash', NULL FROM seats")
    assert "has been restored" in upload(kim, file.read_bytes()).text
    assert [each.enter(code).room["you"] for each in (kim, victim)] == [None, 0]
    assert not exported(victim)["has_recovery_key"]


def test_an_invited_organiser_s_download_has_no_link(server, venue, tmp_path):
    kim = invite(venue, "Kim")
    link_of(Device(venue))
    (file := tmp_path / "download").write_bytes(kim.get(DOWNLOAD).content)
    assert (query(file, "SELECT * FROM links"), len(server.sql("SELECT * FROM links"))) == ([], 2)
