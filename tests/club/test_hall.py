"""What phones, the projector and the sheets say when a night does not go to plan."""

import pytest

from balance.server.club.featuring import REVEAL_MS
from tests.support.venue import Device, sit_down, text_of, win

FOUR = ["Ana", "Sam", "Kim", "Jun"]


def correct(venue, result, round_=1):
    venue.order(f"/rounds/{round_}/boards/1/correct", result=result)


def test_a_correction_is_marked_everywhere_and_both_players_are_told(venue):
    venue.open_night(*FOUR, rounds=2)
    (first, second), others = venue.start_round()
    win(sit_down([first, second]), 0)
    venue.until_results(games_left=1)
    phones = [each.follow() for each in (first, second)]
    projector, summons = venue.organiser.follow("projector"), first.follow("summons")
    assert "orrected" not in phones[0].text + projector.text
    correct(venue, "draw")

    game = f"Round 1, {first.name} v {second.name}"
    change = f"{game}: it was “{first.name} won”, and is now “A draw”."
    for phone in phones:
        assert text_of(phone.shows(change).regions["standings"]).count("Drew* Corrected") == 2
    room = venue.view.tables[0].board.room_code
    assert "It counts as: A draw" in text_of(summons.shows("A draw").regions[room])
    assert projector.shows("Includes a corrected result").regions["boards"].count(">corrected") == 1
    assert text_of(projector.regions["standings"]).count("* Corrected") == 2
    for sheet in ("pairings", "standings"):
        assert change in venue.organiser.reads(f"{venue.console}/print/{sheet}")
    assert "½–½Corrected" in venue.organiser.reads(f"{venue.console}/print/pairings")
    assert first.reads(venue.record).count("Drew* Corrected") == 2
    bystander = others[0].follow().shows("The organiser corrected this result")
    assert bystander.regions["corrections"] == ""

    correct(venue, "second")
    phones[1].shows(f"{game}: it was “A draw”, and is now “{second.name} won”.")
    assert change not in phones[1].text


def test_a_correction_in_a_knockout_is_marked_in_its_bracket(venue):
    ana, _ = venue.open_night("Ana", "Sam", format="knockout")
    venue.play_round()
    correct(venue, "second")
    phone = ana.follow().shows("a result of yours")
    assert "Corrected" in phone.regions["knockout"]
    assert "*" not in phone.regions["standings"]
    assert "and is now" in venue.organiser.reads(f"{venue.console}/print/bracket")


def asked(venue, phone):
    return phone.reads(f"{venue.check_in_path}/withdraw")


def test_withdraw_says_what_it_would_mean_and_changes_nothing(venue):
    ana, *_ = venue.open_night(*FOUR, rounds=2)
    assert "comes off tonight’s list" in asked(venue, ana)
    boards = venue.start_round()
    assert f"You forfeit your game with {boards[0][1].name}." in asked(venue, boards[0][0])
    games = [sit_down(board) for board in boards]
    for game in games:
        win(game, 0)
    venue.until_results()
    assert "Your results stay" in asked(venue, ana)
    assert "You forfeit" not in asked(venue, ana)
    assert len(venue.view.night.available) == 4
    ana.attend("withdrawn")
    assert "You have withdrawn" in asked(venue, ana)
    assert "Check in for tonight" in asked(venue, Device(venue))


def test_withdraw_warns_only_those_who_would_end_a_round_robin(venue):
    venue.open_night("Ana", "Sam", "Kim", format="round_robin")
    venue.play_round()
    venue.play_round()
    venue.organiser.follow("console").shows("Start round 3")
    warned = {name for name, it in venue.phones.items() if "ends the night" in asked(venue, it)}
    assert warned == set(venue.view.proposal[0].names)
    venue.phones[warned.pop()].attend("withdrawn")
    assert venue.view.night.status == "final"


def test_withdraw_warns_of_a_knockout_s_match(venue):
    venue.open_night(*FOUR, format="knockout")
    venue.play_round()
    winner, loser = (venue.phones[name] for name in venue.view.tables[0].names)
    assert "You lose your match" in asked(venue, winner)
    assert "You lose your match" not in asked(venue, loser)


@pytest.mark.parametrize("earlier_night", [False, True])
def test_a_member_is_led_from_a_night_that_was_called_off_to_the_next(venue, earlier_night):
    if earlier_night:
        venue.open_night("Ana", "Sam", rounds=1)
        venue.play_round()
    (ana,) = venue.open_night("Ana")
    old, stranger = venue.check_in_path, Device(venue).scan()
    venue.order("/finish")
    assert "This night was called off" in ana.reads(f"{old}?gone")
    assert "or the code in this address is wrong" in ana.reads(old)
    waiting = ana.follow("called_off").shows("as soon as check-in opens")
    refused = stranger.feed("called_off")
    refused.send(type="hello", html=True)
    assert refused.close_code() == 4404

    venue.open_night()
    assert f'action="{venue.check_in_path}"' in waiting.shows("Another night").regions["stage"]
    venue.order("/check-in", closed="true")
    waiting.shows("Go to tonight’s page")
    told = stranger.get(f"{old}?gone")
    assert (told.status_code, "called off" in told.text) == (404, True)
    assert venue.check_in_path not in told.text
    assert "called off" not in stranger.get(old).text


def test_a_screen_is_kept_on_only_while_its_player_may_be_called(venue):
    ana, sam, _ = venue.open_night("Ana", "Sam", "Kim", rounds=1)
    sam.attend("sat_out")
    feeds = [ana.follow(), ana.follow("summons")]
    assert [it.state["awake"] for it in (*feeds, sam.follow())] == [True, True, False]
    venue.play_round()
    for feed in feeds:
        feed.until(lambda it: not it.state["awake"])
    assert "cannot keep your screen on" not in feeds[0].text
    assert venue.organiser.follow("projector").state["awake"]


def test_the_projector_lists_a_knockout_s_boards_and_who_starts(venue):
    venue.open_night(*FOUR, format="knockout")
    venue.order("/pair")
    projector = venue.organiser.follow("projector").shows("top name starts")
    table = venue.view.proposal[0]
    venue.order("/rounds/1/first-turn", starter=table.board.second_id)
    listed = f"Semi-final top name starts 1 {table.names[1]} {table.names[0]} 2 "
    projector.shows(listed)
    venue.start_round()
    projector.shows(f"1 {table.names[1]} waiting {table.names[0]} waiting")
    assert "bracket" in projector.regions


def test_the_final_table_keeps_late_and_absent_and_gains_the_season_s_champion(server, venue):
    venue.open_night(*FOUR, rounds=1)
    (winner, loser), absentees = venue.start_round()
    venue.arrive("Lou")
    win(sit_down([winner, loser]), 0)
    server.advance(180)
    venue.until_results()
    server.advance(REVEAL_MS / 1000)
    projector = venue.organiser.follow("projector").shows("Final standings")
    table = text_of(projector.regions["standings"])
    for row in ("Lou Late", *(f"{each.name} Absent" for each in absentees), f"{winner.name} 1"):
        assert row in table
    assert "champion" not in projector.text
    venue.organiser.post("/club/console/seasons/1/closed", closed="true")
    projector.shows(f"The season’s champion: {winner.name}")
    venue.open_night()
    assert "champion" not in projector.shows("0 checked in").text
