"""The desk: near matches, merging, players with no phone, trust, and changing the plan."""

import csv
import re

import pytest

from balance.server.club.rules.near_names import near_names
from tests.support.venue import Device, sit_down, text_of, win
from tests.support.waiting import wait_for

MEMBERS = "/club/console/members"
ROSTER = ["René Côté", "Margaret Olsen", "Tom Baker", "Player 1", "O’Neill", "김민준", "Jon"]


def add(venue, *names):
    for name in names:
        venue.organiser.post(MEMBERS, name=name, new=True)


def merge(venue, kept, duplicate):
    path = f"{MEMBERS}/{venue.id_of(kept)}"
    return venue.organiser.attempt(path, action="merge", duplicate=venue.id_of(duplicate))


def answer(venue, approved):
    (claim,) = [each for each in venue.view.claims if not each.refused]
    path = f"/club/console/claims/{claim.number}"
    venue.organiser.post(path, member=claim.member_id, approved=approved)


def season(venue):
    rows = csv.DictReader(venue.organiser.get("/club/standings.csv").text.splitlines())
    return {row["Name"]: (int(row["Games"]), row["Rating"]) for row in rows}


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Rene Cote", ["René Côté"]),
        ("cote, rene", ["René Côté"]),
        ("Margaret", ["Margaret Olsen"]),
        ("Margaret O.", ["Margaret Olsen"]),
        ("Margaret Olson", ["Margaret Olsen"]),
        ("Tom J Baker", ["Tom Baker"]),
        ("ONeill", ["O’Neill"]),
        ("김 민준", ["김민준"]),
        *((other, []) for other in ("Player 2", "Tom Hanks", "Jan", "김민서", "🙂", "Mar")),
    ],
)
def test_near_names(typed, offered):
    assert near_names(typed, dict(enumerate(ROSTER))) == offered


def test_a_slip_does_not_match_someone_who_is_already_here():
    assert near_names("Marie", {1: "Maria"}) == ["Maria"]
    assert near_names("Marie", {1: "Maria"}, present={1}) == []


def test_a_near_match_is_offered_and_needs_the_usual_approval(venue):
    add(venue, "René Côté")
    venue.open_night()
    phone = Device(venue).scan()
    assert phone.attempt(venue.check_in_path, name="Rene Cote").json()["code"] == "near_match"
    assert "Yes, I’m a member" in text_of(phone.submit(venue.check_in_path, name="Rene Cote").text)
    assert (list(venue.view.names.values()), venue.view.lines) == (["René Côté"], ())
    phone.post(venue.check_in_path, name="Rene Cote", new=False)
    assert venue.view.lines == ()
    answer(venue, approved=True)
    Device(venue).scan().post(venue.check_in_path, name="Rene Cote", new=True)
    assert [line.name for line in venue.view.lines] == ["René Côté", "Rene Cote"]


def test_a_member_s_device_is_told_which_names_are_near(venue):
    add(venue, "René Côté")
    (sam,) = venue.open_night("Sam")
    assert "Yes, I’m René Côté" in text_of(sam.submit(venue.check_in_path, name="Rene Cote").text)


def test_trust_lets_in_a_near_name_only_if_it_can_be_one_member_s(venue):
    for name in ("René Côté", "Margaret Olsen", "Margaret Wu"):
        add(venue, name)
    venue.open_night()
    venue.order("/trust", trusting=True)
    for typed in ("Rene Cote", "Margaret"):
        Device(venue).scan().post(venue.check_in_path, name=typed, new=False)
    assert [line.name for line in venue.view.lines] == ["René Côté"]
    assert [claim.member_id for claim in venue.view.claims] == [venue.id_of("Margaret Olsen")]


@pytest.mark.both_databases
def test_the_organiser_is_asked_too_and_a_second_tap_adds_nobody(venue):
    venue.open_night("Margaret Olsen")
    for path in (MEMBERS, f"{venue.console}/players"):
        assert "Yes, this is Margaret Olsen" in text_of(
            venue.organiser.submit(path, name="Margaret").text
        )
    for _ in range(2):
        assert "Kim is on the roster" in text_of(venue.organiser.submit(MEMBERS, name="Kim").text)
    refused = venue.organiser.submit(MEMBERS, name="x" * 25)
    assert (refused.status_code, "x" * 25 in refused.text) == (422, True)
    assert list(venue.view.names.values()) == ["Margaret Olsen", "Kim"]


@pytest.mark.both_databases
def test_merged_members_have_the_games_and_rating_of_one(venue):
    venue.open_night("René Côté", "Sam", rounds=1)
    venue.play_round()
    venue.open_night("Sam", rounds=1)
    later = venue.phones["Rene Cote"] = Device(venue).scan()
    later.post(venue.check_in_path, name="Rene Cote", new=True)
    venue.play_round()
    for night in (1, 2):  # René wins both, so that the ratings can only mirror each other.
        first = "Sam v" not in venue.organiser.reads(f"/club/nights/{night}")
        path = f"/club/console/nights/{night}/rounds/1/boards/1/correct"
        venue.organiser.post(path, result="first" if first else "second")
    review = f"/r/{venue.view.tables[0].board.room_code}/games/1"

    assert merge(venue, "René Côté", "Rene Cote").is_success
    table = wait_for(lambda: season(venue), lambda table: table["René Côté"][0] == 2)
    assert list(table) == ["René Côté", "Sam"]
    assert int(table["René Côté"][1]) - 1500 == 1500 - int(table["Sam"][1]) > 0
    for path in (review, venue.record, "/club/games.csv", "/club/members/2", "/club/device"):
        text = later.reads(path)
        assert ("René Côté" in text, "Rene Cote" in text, "Former" in text) == (True, False, False)
    assert venue.phones["René Côté"].get("/club/device").status_code == 403


@pytest.mark.both_databases
def test_a_merge_in_mid_night_keeps_every_round(venue):
    ana, _ = venue.open_night("Ana", "Sam", rounds=3)
    venue.play_round()
    ana.attend("sat_out")
    venue.arrive("Annie")
    boards = venue.start_round()
    assert "in a game" in merge(venue, "Ana", "Annie").text
    win(sit_down(*boards), 0)
    venue.until_results()
    before = venue.marks()
    assert "round 1 of night 1" in merge(venue, "Ana", "Sam").text
    assert merge(venue, "Ana", "Annie").is_success
    assert venue.marks() == {"Sam": before["Sam"], "Ana": [before["Ana"][0], before["Annie"][1]]}
    assert [set(table.names) for table in venue.view.proposal] == [{"Ana", "Sam"}]
    assert "you play Sam" in venue.phones["Annie"].follow().text


def test_a_game_with_real_cards_waits_and_takes_its_result_in_one_step(server, venue):
    (ana,) = venue.open_night("Ana", rounds=1)
    venue.order("/players", name="Old Tom")
    venue.order("/pair")
    venue.order("/rounds/1/start")
    server.restart(down_for=7200)
    server.advance(7200)
    server.until_quiet()
    phone = ana.follow().shows("This game is with real cards")
    assert (phone.state["go"], server.sql("SELECT * FROM rooms")) == (None, [])
    assert "Real cards" in venue.organiser.reads(f"{venue.console}/print/pairings")
    venue.order("/rounds/1/boards/1/end", result="draw")
    assert venue.marks() == {"Ana": ["drew"], "Old Tom": ["drew"]}
    phone.shows("You finished")
    assert "entered “A draw” for a game with real cards" in ana.reads(venue.record)
    wait_for(lambda: season(venue)["Old Tom"][0] == 1)
    again = venue.organiser.attempt(f"{venue.console}/rounds/1/boards/1/end", result="first")
    assert again.status_code == 409


def test_a_game_that_never_began_takes_a_played_result_in_one_step(venue):
    venue.open_night("Ana", "Sam", rounds=2)
    ((first, second),) = venue.start_round()
    room = f"/r/{venue.view.tables[0].board.room_code}"
    venue.order("/rounds/1/boards/1/end", result="second", started=False)
    assert venue.marks() == {first.name: ["lost"], second.name: ["won"]}
    assert "You win The organiser entered this result." in second.reads(room)
    assert len(venue.view.night.available) == 2


def test_someone_checked_in_at_the_desk_can_go_back_to_their_phone(venue):
    ana, _ = venue.open_night("Ana", "Sam")
    venue.order("/players/1/phone", no_phone="true")
    venue.order("/pair")
    assert venue.view.proposal[0].real_cards
    ana.check_in()
    assert not venue.view.proposal[0].real_cards


def test_trust_lets_in_only_members_who_are_not_here_yet(venue):
    add(venue, "Waiting", "Later", "Gone", "After")
    venue.open_night("Here")
    venue.organiser.post(f"{MEMBERS}/{venue.id_of('Gone')}", action="remove")
    Device(venue).check_in("Waiting")
    venue.order("/trust", trusting=True)
    for name in ("Later", "Later", "Here", "Gone"):
        Device(venue).check_in(name)
    venue.order("/trust", trusting=False)
    Device(venue).check_in("After")
    view = venue.view
    assert [line.name for line in view.lines] == ["Here", "Waiting", "Later"]
    assert {view.names[claim.member_id] for claim in view.claims} == {
        "Later",
        "Here",
        "Gone",
        "After",
    }


def test_a_refused_phone_is_told_and_may_ask_again(venue):
    venue.open_night("Ana")
    phone = Device(venue).check_in("Ana")
    page = phone.follow().shows("Show this to the organiser")
    answer(venue, approved=False)
    page.shows("did not let this phone in")
    assert "Is this them?" not in venue.organiser.reads("/club/console")
    phone.check_in("Ana")
    page.shows("Show this to the organiser")


def test_a_changed_plan_holds_from_the_next_round_and_is_remembered(server, venue):
    venue.open_night("Ana", "Sam", rounds=1)
    players = sit_down(*venue.start_round())
    venue.order("/plan", rounds=2, timers="quick", helper="off", wait_seconds=60)
    assert players[0].sync().room["options"]["turn_seconds"] == 120
    win(players, 0)
    venue.until_results()
    assert "finish the night" in venue.organiser.submit(f"{venue.console}/plan", rounds=1).text
    seen = venue.start_round()[0][0].go_to_game()
    assert seen.room["options"] == {
        "setup_seconds": 30,
        "turn_seconds": 30,
        "helper": False,
        "head_start": None,
    }
    assert seen.state["remaining_ms"] == 60_000
    assert "fewer rounds" in venue.organiser.submit(f"{venue.console}/plan", rounds=1).text
    server.advance(60)
    venue.until_results()
    planning = venue.organiser.get("/club/console").text
    assert re.findall(r'value="(\w+)" checked', planning) == [
        "swiss",
        "0",
        "1",
        "0",
        "False",
        "quick",
        "off",
        "60",
    ]
    assert 'value="2" required' in planning


def test_the_console_marks_a_latecomer_and_a_repeat_and_swaps_once(venue):
    venue.open_night("Ana", "Sam", "Kim", "Lee")
    venue.play_round()
    console = venue.organiser.follow("console").shows("Start round 2")
    assert "already met" not in console.text
    one, met = venue.view.tables[0].board.players
    (other,) = set(venue.view.table_of[one].board.players) - {one}
    for status in (204, 409):
        form = {"one": other, "other": met, "swaps": 0}
        assert (
            venue.organiser.attempt(f"{venue.console}/rounds/2/swap", **form).status_code == status
        )
    console.shows("These two have already met")
    venue.arrive("Lou")
    console.shows("Lou Came late")


def test_a_corrected_game_says_so_in_its_room_and_review(venue):
    venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    (table,) = venue.view.tables
    paths = [f"/r/{table.board.room_code}{page}" for page in ("", "/games/1")]
    assert not any("corrected" in venue.organiser.reads(path) for path in paths)
    venue.order("/rounds/1/boards/1/correct", result="second")
    assert all(
        f"It counts as: {table.names[1]} won" in venue.organiser.reads(path) for path in paths
    )


@pytest.mark.both_databases
@pytest.mark.parametrize("action", ["remove", "erase"])
@pytest.mark.parametrize("real_cards", [False, True])
def test_removing_a_player_in_mid_game_warns_and_frees_their_opponent(venue, action, real_cards):
    venue.open_night("Ana", "Sam")
    if real_cards:
        venue.order("/players/1/phone", no_phone="true")
    boards = venue.start_round()
    players = [] if real_cards else sit_down(*boards)
    path = f"{MEMBERS}/{venue.id_of('Ana')}"
    assert "forfeits that game" in venue.organiser.reads(path)
    venue.organiser.post(path, action=action)
    assert venue.marks()["Sam"] == ["forfeit_win"]
    for player in players:
        if player.room["players"][player.room["you"]]["name"] == "Sam":
            assert player.sync().view["winner"] == player.room["you"]
    assert "Bring back" not in venue.organiser.reads("/club/console")


def test_a_round_robin_ends_when_the_last_unplayed_opponent_withdraws(venue):
    venue.open_night("Ana", "Sam", "Kim", format="round_robin")
    venue.play_round()
    (unplayed,) = [name for name, (mark,) in venue.marks().items() if mark.is_bye]
    venue.phones[unplayed].attend("withdrawn")
    assert venue.view.night.status == "final"


def test_the_desk_does_not_take_a_phone_from_someone_of_the_same_name(venue):
    venue.open_night("Chris")
    reply = venue.organiser.attempt(f"{venue.console}/players", name="chris")
    assert "Chris has checked in on a phone" in reply.text
    for no_phone in (True, True, False):
        venue.order("/players/1/phone", no_phone=no_phone)
        assert venue.view.night.entries[1].no_phone == no_phone


def test_a_merge_keeps_the_swaps_of_other_boards(venue):
    venue.open_night(*"ABCDEF")
    venue.order("/pair")
    first, second, third = (table.board for table in venue.view.proposal)
    venue.order("/rounds/1/swap", one=first.first_id, other=second.first_id)
    swapped = {table.names for table in venue.view.proposal[:2]}
    venue.organiser.post(MEMBERS, name="Zed")
    venue.organiser.post(
        f"{MEMBERS}/{venue.id_of('Zed')}", action="merge", duplicate=third.first_id
    )
    assert swapped < {table.names for table in venue.view.proposal}


def test_an_import_points_out_a_member_whose_name_differs_only_in_accents(venue):
    venue.organiser.post(MEMBERS, name="Rene Cote")
    preview = venue.organiser.submit("/club/console/import", pasted="René Côté\nKim Lee")
    assert text_of(preview.text).count("may be your member Rene Cote") == 1
