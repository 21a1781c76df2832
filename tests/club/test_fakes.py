"""Keeping made-up names out of a night: the cookie, closing check-in, and removing them."""

import re
from random import Random

import httpx
import pytest

from balance.server.club.rules.night import MOST_PLAYERS
from balance.server.club.rules.results import Mark, Result
from balance.server.club.rules.striking_off import strike_off
from balance.server.club.storage import members, newcomers
from tests.club import nights
from tests.club.test_season import change
from tests.support.venue import Device, sit_down, win

MEMBERS = "/club/console/members"


def add_fakes(venue, count):
    """As a script does that fetches a new cookie for each name."""
    return [venue.arrive(f"Fake {number}") for number in range(count)]


def ticked(venue):
    page = venue.organiser.get(f"{venue.console}/newcomers").raise_for_status().text
    return re.findall(r'name="member" value="(\d+)" checked', page)


def remove_fakes(venue, **form):
    venue.order("/newcomers", member=ticked(venue), **form)


def roster(server):
    return sorted(name for (name,) in server.sql("SELECT name FROM members WHERE name IS NOT NULL"))


@pytest.mark.parametrize("cookie", [None, "balance_device=", "balance_device=x", "other=1"])
@pytest.mark.parametrize("form", [{}, {"name": "Bo"}, {"name": "Bo", "new": "true"}, {"name": ""}])
def test_a_post_without_the_page_s_cookie_is_refused(venue, cookie, form):
    venue.open_night()
    headers = {"cookie": cookie} if cookie else {}
    reply = httpx.post(venue.url + venue.check_in_path, data=form, headers=headers, trust_env=False)
    assert (reply.status_code, "needs the cookie" in reply.text) == (403, True)
    assert venue.view.names == {}


def test_closed_check_in_says_so_and_keeps_out_only_those_who_are_not_in(venue):
    venue.organiser.post(MEMBERS, name="Kim")
    ana, gone = venue.open_night("Ana", "Gone")
    gone.attend("withdrawn")
    late = Device(venue).scan()
    screens = late.follow(), venue.organiser.follow("projector"), venue.organiser.follow("console")
    venue.order("/trust", trusting=True)
    for _ in range(2):
        venue.order("/check-in", closed=True)
    for screen in screens:
        assert "Check-in is open" not in screen.shows("Check-in is closed").text
    for device, form in [(gone, {}), *((late, {"name": it}) for it in ("Bo", "Kim", "Ana"))]:
        refused = device.attempt(venue.check_in_path, **form)
        assert (refused.status_code, "Check-in is closed" in refused.text) == (403, True)
    assert gone.attempt(f"{venue.check_in_path}/attendance", status="in").status_code == 422
    assert venue.view.claims == ()

    ana.attend("sat_out")
    ana.attend("in")
    ana.check_in().check_in("Ana")
    venue.order("/players", name="Walk-in")
    venue.order("/check-in", closed=False)
    screens[0].shows("Check in for tonight")
    late.check_in("Bo")
    assert [venue.view.names[it] for it in venue.view.night.available] == ["Ana", "Walk-in", "Bo"]


def test_the_next_night_starts_open(venue):
    venue.open_night("Ana", "Sam", rounds=1)
    venue.order("/check-in", closed=True)
    venue.play_round()
    venue.open_night("Kim")
    assert not venue.view.night.check_in_closed


@pytest.mark.slow
def test_a_night_that_is_full_of_fakes_is_emptied_in_one_step(server, venue, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", MOST_PLAYERS)
    venue.open_night()
    add_fakes(venue, MOST_PLAYERS)
    assert Device(venue).scan().attempt(venue.check_in_path, name="Ana").status_code == 409
    page = venue.organiser.reads(f"{venue.console}/newcomers")
    assert all(text in page for text in ("Remove 250 names", "Fake 0", "Fake 249"))
    remove_fakes(venue, close=True)
    view = venue.view
    assert (roster(server), view.night.entries, view.night.check_in_closed) == ([], {}, True)
    rows = server.sql("SELECT name, removed, player_id FROM members")
    assert rows == [(None, True, None)] * MOST_PLAYERS
    assert venue.phones["Fake 0"].get("/club").status_code == 403
    venue.order("/check-in", closed=False)
    assert "You are checked in" in Device(venue).check_in("Fake 0").reads(venue.check_in_path)


@pytest.mark.both_databases
def test_only_those_who_are_new_unplayed_and_listed_go(server, venue):
    venue.open_night("Ana", "Sam", "Only came", rounds=1)
    venue.phones["Only came"].attend("sat_out")
    venue.play_round()
    venue.organiser.post(MEMBERS, name="Added")
    venue.open_night("Ana", "Only came", "Unticked", "Vouched for", "Imported", "Fake")
    venue.organiser.check_in("Organiser")
    venue.order("/players", name="At the desk")
    venue.organiser.post(MEMBERS, name="Vouched for")
    change(server, members.enrol, ["Imported"])
    assert ticked(venue) == [str(venue.id_of(name)) for name in ("Unticked", "Fake")]
    chosen = [member for member, name in venue.view.names.items() if name != "Unticked"]
    venue.arrive("Just now")
    expected = sorted(set(roster(server)) - {"Fake"})
    venue.order("/newcomers", member=chosen)
    once = venue.view
    venue.order("/newcomers", member=chosen)
    venue.order("/newcomers")
    assert (roster(server), venue.view) == (expected, once)
    venue.organiser.post("/club/console/nights/1/newcomers", member=chosen)
    assert roster(server) == expected


def test_claims_on_fakes_and_from_them_go_and_the_rest_can_be_refused_at_once(venue):
    venue.organiser.post(MEMBERS, name="Kim")
    venue.open_night()
    first, _ = add_fakes(venue, 2)
    first.attend("sat_out")
    first.check_in("Kim")
    Device(venue).check_in("Fake 1")
    waiting = [Device(venue).check_in("Kim") for _ in range(4)]
    remove_fakes(venue)
    assert len(venue.view.claims) == len(waiting)
    assert "Refuse them all" in venue.organiser.reads("/club/console")
    venue.organiser.post("/club/console/refuse-claims")
    assert "Is this them?" not in venue.organiser.reads("/club/console")
    assert "did not let this phone in" in waiting[0].reads(venue.check_in_path)


def test_names_that_come_and_go_cannot_fill_the_roster(venue, monkeypatch):
    monkeypatch.setattr(newcomers, "MOST_SIGN_UPS", 3)
    (ana,) = venue.open_night("Ana")
    for device in (ana, *add_fakes(venue, 2)):
        device.attend("withdrawn")
    refused = Device(venue).scan().attempt(venue.check_in_path, name="Bo")
    assert (refused.status_code, "has taken 3 new members" in refused.text) == (409, True)
    ana.check_in()
    venue.order("/players", name="Walk-in")
    venue.order("/newcomers", member=[venue.id_of("Fake 0")])
    venue.arrive("Bo")


def start_among_fakes(venue, **plan):
    """Ana is a member, and is paired with one of five fakes. She is ready for her game."""
    venue.open_night("Ana", **plan)
    venue.organiser.post(MEMBERS, name="Ana")
    add_fakes(venue, 5 if plan.get("format") != "knockout" else 7)
    venue.start_round()
    game = venue.phones["Ana"].go_to_game()
    game.do("ready")
    return game


@pytest.mark.both_databases
@pytest.mark.parametrize("forfeited", [False, True])
@pytest.mark.parametrize(
    "plan",
    [{"rounds": 1}, {"rounds": 3}, {"format": "round_robin"}, {"format": "knockout"}],
    ids=str,
)
def test_fakes_that_were_paired_leave_only_their_opponent_s_point(server, venue, plan, forfeited):
    game = start_among_fakes(venue, **plan)
    assert "Remove fake names" in venue.organiser.reads(venue.record)
    if forfeited:
        server.advance(180)
        venue.until_results()
    if venue.view.night.status != "final":
        venue.order(f"/players/{venue.id_of('Fake 0')}", status="sat_out")
    remove_fakes(venue)
    game.until(lambda it: it.room["status"] == "over")
    venue.until_results()
    assert (roster(server), venue.marks()) == (
        ["Ana"],
        {"Ana": [Mark.FORFEIT_WIN] * ("knockout" not in plan.values())},
    )
    assert ["Ana" in table.names for table in venue.view.tables] == [True]
    assert [note.kind for note in venue.view.night.journal] == ["struck_off"]
    assert "Fake" not in str(server.sql("SELECT name FROM seats"))
    assert "1 player" in venue.organiser.reads("/club")
    assert len(venue.organiser.get("/club/games.csv").text.splitlines()) == 2
    for path in (
        *("/club/console", "/club/projector", venue.record, f"{venue.record}/places/1"),
        *(f"{venue.record}/standings.csv", f"{venue.console}/print/pairings", "/club/members/1"),
    ):
        assert "Fake" not in venue.organiser.reads(path), path


@pytest.mark.both_databases
def test_nobody_is_removed_from_a_game_and_a_winner_by_forfeit_is_not_ticked(server, venue):
    venue.open_night(*"ABCD")
    playing, (waiting, absent) = venue.start_round()
    players = sit_down(playing)
    waiting.go_to_game().do("ready")
    assert {int(it) for it in ticked(venue)} == {venue.id_of(it.name) for it in (waiting, absent)}
    venue.order("/newcomers", member=[venue.id_of(it.name) for it in playing])
    win(players, 0)
    server.advance(180)
    venue.until_results()
    assert ticked(venue) == [str(venue.id_of(absent.name))]
    assert f"{waiting.name} Won by forfeit" in venue.organiser.reads(f"{venue.console}/newcomers")
    remove_fakes(venue)
    assert roster(server) == sorted({*"ABCD"} - {absent.name})
    assert len(venue.start_round()) == 1


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize(
    ("format_", "cut"), [("swiss", 0), ("swiss", 4), ("round_robin", 0), ("knockout", 0)]
)
def test_a_night_goes_on_to_its_end_whenever_fakes_are_struck_off(format_, cut, seed):
    rng, real, fakes = Random(seed), set(range(1, 6)), set(range(6, 15))
    night = nights.open_night(14, format_, rounds=4, code=str(seed), cut=cut)

    def play_round():
        assert nights.propose(night)
        nights.start(night)
        for board in night.unfinished:
            here = tuple(seat for seat, member in enumerate(board.players) if member in real)
            both = len(here) == 2
            night.record(board, Result.FIRST if both else Result.by_forfeit(here), played=both)

    for _ in range(rng.randrange(3)):
        play_round()
    points = {row.member: row.points for row in nights.standings(night) if row.member in real}
    strike_off(night, fakes, now=0)
    assert {row.member: row.points for row in nights.standings(night)} == points
    while night.status != "final":
        play_round()
    table = nights.standings(night)
    assert ({row.member for row in table}, table[0].rank) == (real, 1)
