"""No slip is final: a night can be reopened or deleted, and a dead phone costs one forfeit."""

import pytest

from balance.engine import Illegal
from balance.server.club.rules.merging import merge_players
from balance.server.club.rules.results import Mark, Result
from tests.club.nights import open_night, play_games, propose, standings, start
from tests.support.venue import Device
from tests.support.waiting import wait_for

FIRST, FORFEIT = Result.FIRST, Result.FIRST_BY_FORFEIT


def marks(night):
    return {row.member: [each.mark for each in row.rounds] for row in standings(night)}


def places(night):
    return {row.member: row.rank for row in standings(night)}


def card_night(venue, *names, result="first", **settings):
    """Plays the first round with real cards."""
    venue.open_night(**{"rounds": 1} | settings)
    for name in names:
        venue.order("/players", name=name, new=True)
    venue.order("/pair")
    venue.order("/rounds/1/start")
    for table in venue.view.tables:
        venue.order(f"/rounds/1/boards/{table.board.number}/end", result=result, started=False)


def test_a_round_robin_that_a_withdrawal_ended_goes_on(server, venue):
    card_night(venue, "Ana", "Sam", "Kim", format="round_robin")
    for name in venue.view.tables[0].names:
        venue.order(f"/players/{venue.id_of(name)}", status="withdrawn")
    assert venue.view.night.status == "final"
    assert "Reopen the night" in venue.organiser.reads(venue.record)
    assert name in venue.organiser.reads(f"{venue.console}/reopen")
    assert "No game is left" in venue.organiser.attempt(f"{venue.console}/reopen").text

    for _second_tap in range(2):
        venue.order("/reopen", member=venue.id_of(name))
    assert [name in table.names for table in venue.view.proposal] == [True]
    assert server.sql("SELECT count(place) FROM entries") == [(0,)]
    assert venue.organiser.reads(venue.record).count("Reopened the night after round 1") == 1


@pytest.mark.parametrize(("rounds", "then"), [(1, 2), (3, 3)])
def test_a_reopened_swiss_gains_a_round_only_if_it_has_none_left(rounds, then):
    night = open_night(2, rounds=rounds)
    play_games(night, {(1, 2): FIRST})
    night.close()
    night.reopen([], now=0)
    assert (night.status, night.rounds) == ("running", then)


def test_a_night_is_not_offered_for_reopening_if_it_cannot_go_on(venue):
    def refusal(night):
        assert "Reopen the night" not in venue.organiser.reads(f"/club/nights/{night}")
        return venue.organiser.attempt(f"/club/console/nights/{night}/reopen").text

    card_night(venue, "Ana", "Sam", format="knockout")
    assert "Every game" in refusal(1)
    card_night(venue, "Ana", "Sam")
    assert "A later night" in refusal(1)
    venue.organiser.post("/club/console/seasons/1/close")
    assert "season has been closed" in refusal(2)


@pytest.mark.both_databases
def test_a_deleted_night_leaves_ratings_and_histories_as_if_it_had_never_been(server, venue):
    ana, _ = venue.open_night("Ana", "Sam", rounds=1)
    path, code = f"{venue.console}/delete", venue.view.night.code
    assert "still on" in venue.organiser.attempt(path, code=code).text
    venue.play_round()
    room = venue.view.tables[0].board.room_code
    card_night(venue, "Ana", "Sam", result="draw")
    ratings = "SELECT night_id, round(mu), won + lost, nights FROM ratings"
    wait_for(lambda: server.sql(ratings), lambda rows: len(rows) == 4)
    assert "2 players · 1 game" in venue.organiser.reads(path)
    assert ana.attempt(path, code=code).status_code == 403
    assert "Nothing was deleted" in venue.organiser.attempt(path, code="OTHER").text

    for _second_tap in range(2):
        assert "Night 1 is gone" in venue.organiser.submit(path, code=code).text
    wait_for(lambda: server.sql(ratings), lambda rows: rows == [(2, 1500, 0, 1)] * 2)
    for table in ("rooms", "games", "seats", "events"):
        assert server.sql(f"SELECT count(*) FROM {table}") == [(0,)]
    assert ana.get(f"/r/{room}/games/1").status_code == 404
    assert "/club/nights/1" not in ana.get("/club/members/1").text
    assert venue.organiser.reads("/club/seasons/1/standings.csv").count(",25,1,1,") == 2


def test_a_new_night_does_not_fall_into_a_closed_season_whose_last_night_was_deleted(venue):
    card_night(venue, "Ana", "Sam")
    venue.organiser.post("/club/console/seasons/1/close")
    assert "different champion" in venue.organiser.reads(f"{venue.console}/delete")
    venue.order("/delete", code=venue.view.night.code)
    for path in ("/club", "/club/console", "/club/seasons/1"):
        assert venue.organiser.get(path).is_success
    venue.open_night()
    assert venue.view.season.id == 2


@pytest.mark.parametrize(("kept", "duplicate"), [(2, 3), (3, 2)])
def test_a_merge_keeps_the_game_that_was_played_and_the_opponents_point(kept, duplicate):
    night = open_night(4, rounds=3)
    play_games(night, {(1, 2): FORFEIT, (3, 4): FIRST})
    merge_players(night, kept, duplicate)
    assert marks(night) == {1: [Mark.FORFEIT_WIN], kept: [Mark.WON], 4: [Mark.LOST]}
    assert set(night.available) == {1, kept, 4}
    assert duplicate not in propose(night)[0]


@pytest.mark.parametrize(
    ("games", "mark"),
    [
        ({(1, 2): FORFEIT}, Mark.BYE),
        ({(3, 2): FORFEIT}, Mark.FORFEIT_WIN),
        ({(3, 2): Result.BOTH_FORFEITED}, Mark.FORFEITED),
    ],
)
def test_a_merge_keeps_a_bye_and_copes_with_two_names_that_met(games, mark):
    night = open_night(3, rounds=3)
    play_games(night, games)
    merge_players(night, 2, 3)
    assert (marks(night)[2], 3 in marks(night)) == ([mark], False)


@pytest.mark.parametrize(("kept", "duplicate"), [(4, 2), (2, 4)])
def test_a_merge_in_a_knockout_keeps_the_run_that_was_played(kept, duplicate):
    night = open_night(4, "knockout")
    play_games(night, {(1, 4): FORFEIT, (2, 3): FIRST})
    merge_players(night, kept, duplicate)
    assert propose(night) == [(1, kept)]


@pytest.mark.both_databases
def test_a_merged_forfeit_is_stored_and_shown_under_the_kept_name(venue):
    card_night(venue, "Ana", "Sam", "Kim", "Lee")
    venue.order("/rounds/1/boards/1/correct", result="first_by_forfeit")
    (winner, old), (new, loser) = (table.names for table in venue.view.tables)
    path = f"/club/console/members/{venue.id_of(old)}"
    venue.organiser.post(path, action="merge", duplicate=venue.id_of(new))
    assert venue.marks() == {winner: ["forfeit_win"], old: ["won"], loser: ["lost"]}
    assert [table.names for table in venue.view.tables] == [(winner, old), (old, loser)]
    assert "Former" not in venue.organiser.reads(venue.record)


def test_a_request_that_is_too_old_leaves_both_screens(server, venue):
    venue.open_night("Ana")
    phone = Device(venue).check_in("Ana").follow()
    number = str(venue.view.claims[0].number)
    console = venue.organiser.follow("console").shows(number)
    phone.shows(number)
    server.advance(1801)
    phone.shows("Your name")
    console.until(lambda _: "Approve" not in console.text)
    assert venue.view.claims == ()


def test_a_result_corrected_to_a_forfeit_marks_absent_unless_they_have_played_since():
    night = open_night(2, rounds=3)
    play_games(night, {(1, 2): FIRST})
    night.correct(1, 1, FORFEIT, now=0)
    assert night.entries[2].status == "absent"
    night.correct(1, 1, FIRST, now=0)
    assert night.entries[2].status == "in"
    play_games(night, {(2, 1): FIRST})
    night.correct(1, 1, FORFEIT, now=0)
    assert night.entries[2].status == "in"


def test_someone_who_never_played_has_no_place(venue):
    venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    venue.order("/rounds/1/boards/1/correct", result="first_by_forfeit")
    winner, absent = venue.view.lines
    assert (winner.place, absent.place, absent.attendance) == (1, None, "absent")
    assert "You did not play tonight" in venue.phones[absent.name].follow().text
    assert f"/places/{absent.member}" not in venue.organiser.get(venue.record).text
    assert f"\n,{absent.name}," in venue.organiser.get(f"{venue.record}/standings.csv").text


@pytest.mark.parametrize("players", [4, 8])
@pytest.mark.parametrize("third_place", [False, True])
def test_the_loser_of_the_only_game_played_is_second(players, third_place):
    night = open_night(players, "knockout", third_place=third_place)
    games = dict.fromkeys(propose(night), Result.BOTH_FORFEITED) | {(1, players): FIRST}
    play_games(night, games)
    propose(night)
    start(night)
    assert night.status == "final"
    others = dict.fromkeys(range(2, players), players // 2 + 1)
    assert places(night) == {1: 1, players: 2} | others


def test_two_names_that_both_played_a_round_are_still_two_people():
    night = open_night(4)
    play_games(night, {(1, 2): FORFEIT, (3, 4): FIRST})
    with pytest.raises(Illegal, match="Both had a game in round 1"):
        merge_players(night, 1, 3)
