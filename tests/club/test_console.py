"""What the console puts first, and how it answers its buttons."""

import re

import pytest

from tests.support.venue import Device, sit_down, text_of
from tests.support.waiting import wait_for

MEMBERS = "/club/console/members"


def test_those_not_ready_are_named_and_can_be_given_their_wait_again(server, venue):
    venue.open_night("Ana", "Sam", "Kim", "Lee", wait_seconds=180)
    (punctual, late), playing = venue.start_round()
    punctual.go_to_game().do("ready")
    console = venue.organiser.follow("console")
    sit_down(playing)
    server.advance(1)
    console.until(lambda it: text_of(it.regions["not-ready"]).endswith(f"time {late.name} Board 1"))
    server.advance(19)
    venue.order("/rounds/1/more-time")
    venue.order("/rounds/1/more-time")  # A second tap adds nothing.
    server.advance(179)
    assert venue.view.tables[0].board.result is None
    server.advance(1)
    assert wait_for(lambda: venue.view.tables[0].board.result) == "first_by_forfeit"
    refusal = venue.organiser.attempt(venue.console + "/rounds/1/more-time")
    assert "No board is waiting" in refusal.text


def test_more_time_does_not_start_a_paused_clock(server, venue):
    venue.open_night("Ana", "Sam", wait_seconds=60)
    venue.start_round()
    venue.order("/clocks", paused=True)
    assert "Give them more time" not in venue.organiser.reads("/club/console")
    assert venue.organiser.attempt(venue.console + "/rounds/1/more-time").status_code == 409
    server.advance(120)
    assert len(venue.view.live) == 1


def test_the_organiser_is_told_of_sleep_before_the_first_round(venue):
    assert "turn off its sleep" in venue.organiser.reads("/club/console")
    venue.open_night()
    assert "turn off its sleep" in venue.organiser.reads("/club/console")


def test_the_finished_console_leads_with_publishing_and_all_its_links_work(venue):
    venue.open_night("Ana", "Sam", rounds=1)
    console = venue.organiser.follow("console")
    venue.play_round()
    markup = "".join(console.shows("Publish results").regions.values())
    first, *others = re.findall('href="(/club[^"]*)"', markup)
    assert first == f"{venue.record}/publish"
    assert venue.record in others
    assert [link for link in others if not venue.organiser.get(link).is_success] == []
    assert re.findall('action="([^"]*)"', markup) == ["/club/sign-out"]
    assert first in venue.organiser.get("/club/console").text


def test_publishing_leads_for_a_day_and_then_planning_does(server, venue):
    venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    assert re.search("Publish results.*Plan a club night", venue.organiser.reads("/club/console"))
    server.advance(24 * 60 * 60)
    assert re.search("Plan a club night.*Publish results", venue.organiser.reads("/club/console"))


def test_the_pairings_name_whoever_is_away(venue):
    ana, *_ = venue.open_night("Ana", "Sam", "Kim")
    ana.attend("sat_out")
    venue.order("/pair")
    venue.organiser.follow("console").shows("Away, and so not paired: Ana.")


def test_a_result_to_enter_comes_before_the_games_on_phones(venue):
    venue.open_night(*"ABCDEFG")
    venue.order("/players", name="Walter")
    venue.order("/pair")
    venue.organiser.follow("console").shows("Start round 1")
    last = venue.view.proposal[-1]
    if not last.real_cards:
        venue.order("/rounds/1/swap", one=venue.id_of("Walter"), other=last.board.first_id)
    venue.order("/rounds/1/start")
    assert re.findall(r'id="board-(\d)"', venue.organiser.get("/club/console").text) == [*"4123"]


def test_a_refused_invitation_keeps_its_name(venue):
    refused = venue.organiser.submit("/club/console/organisers", name="K" * 30)
    assert (refused.is_client_error, f'value="{"K" * 30}"' in refused.text) == (True, True)


@pytest.mark.parametrize("path", ["/rounds/1/start", "/rounds/1/boards/9/end", "/nowhere"])
def test_a_refusal_leads_an_organiser_back_to_the_console(venue, path):
    venue.open_night("Ana")
    refused = venue.organiser.submit(venue.console + path)
    assert refused.is_client_error
    assert 'href="/club/console">Back to the console' in refused.text
    assert "Back to the console" not in Device(venue).submit(venue.console + path).text


def test_merge_and_erase_say_what_they_did(venue):
    for name in ("Ana", "Annie"):
        venue.organiser.post(MEMBERS, name=name, new=True)
    merged = venue.organiser.submit(f"{MEMBERS}/1", action="merge", duplicate=2, name="Annie")
    assert "The two are now one member, Annie," in text_of(merged.text)
    assert "is erased" not in venue.organiser.reads(f"{MEMBERS}?done=erase&changed=1")
    erased = text_of(venue.organiser.submit(f"{MEMBERS}/1", action="erase", name="Annie").text)
    assert ("That member is erased" in erased, "Annie" in erased) == (True, False)


def test_a_refused_name_leaves_the_season_open_and_closing_without_one_keeps_it(venue):
    venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    season = "/club/console/seasons/1"
    venue.organiser.post(season, name="Winter")
    refused = venue.organiser.submit(f"{season}/closed", closed=True, name="Fall", best_nights=0)
    assert ('value="Fall"' in refused.text, venue.view.season.last_night) == (True, None)
    venue.organiser.post(f"{season}/closed", closed=True)
    assert (venue.view.season.name, venue.view.season.last_night) == ("Winter", 1)
