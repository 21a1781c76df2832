"""No slip is final: a night can be reopened or deleted, and a dead phone costs one forfeit."""

import io
import re
from itertools import combinations

import pytest
from openpyxl import load_workbook

from balance.engine import Illegal
from balance.server.club.rules.merging import merge_players
from balance.server.club.rules.results import Mark, Result
from balance.server.club.storage.night_rows import add_night
from tests.club.nights import open_night, play, play_games, propose, standings
from tests.club.test_ratings import found_club
from tests.club.test_season import change
from tests.support.releases import run_again
from tests.support.venue import Device
from tests.support.waiting import wait_for

FIRST, FORFEIT, NEITHER = Result.FIRST, Result.FIRST_BY_FORFEIT, Result.BOTH_FORFEITED


def marks(night):
    return {row.member: [each.mark for each in row.rounds] for row in standings(night)}


def places(night):
    return {row.member: row.place for row in night.table()}


def card_night(venue, *names, result="first", **settings):
    """Plays the first round with real cards."""
    venue.open_night(**{"rounds": 1} | settings)
    for name in names:
        venue.order("/players", name=name, new=True)
    venue.order("/pair")
    venue.order("/rounds/1/start")
    for table in venue.view.tables:
        venue.order(f"/rounds/1/boards/{table.board.number}/end", result=result, started=False)


@pytest.mark.both_databases
def test_a_round_robin_that_a_withdrawal_ended_goes_on(server, venue):
    card_night(venue, "Ana", "Sam", "Kim", format="round_robin")
    for name in venue.view.tables[0].names:
        venue.order(f"/players/{venue.id_of(name)}", status="withdrawn")
    assert venue.view.night.status == "final"
    assert "Reopen or delete night 1" in venue.organiser.reads("/club/console")
    assert re.search(f"not played, since .*{name}", venue.organiser.reads("/club/console"))
    assert name in venue.organiser.reads(f"{venue.console}/reopen")
    assert "No game is left" in venue.organiser.attempt(f"{venue.console}/reopen").text

    for _second_tap in range(2):
        venue.order("/reopen", member=venue.id_of(name))
    assert [name in table.names for table in venue.view.proposal] == [True]
    assert server.sql("SELECT count(place) FROM entries") == [(0,)]
    assert venue.organiser.reads(venue.record).count("Reopened the night after round 1") == 1

    venue.order("/rounds/2/start")
    venue.order("/rounds/2/boards/1/end", result="draw")
    assert venue.view.night.status == "final"
    season = venue.organiser.reads("/club/seasons/1/standings.csv")
    assert [season.count(f",{points},1,1,") for points in (25, 18, 15)] == [1, 2, 0]
    wait_for(lambda: server.sql("SELECT count(*) FROM ratings"), lambda rows: rows == [(4,)])


@pytest.mark.parametrize(("rounds", "then"), [(1, 2), (3, 3)])
def test_a_reopened_swiss_gains_a_round_only_if_it_has_none_left(rounds, then):
    night = open_night(2, rounds=rounds)
    play_games(night, {(1, 2): FIRST})
    night.close()
    night.reopen([], now=0)
    assert (night.status, night.rounds) == ("running", then)


def test_a_night_that_cannot_go_on_says_why(venue):
    def refusal(night):
        path = f"/club/console/nights/{night}/reopen"
        reason = venue.organiser.attempt(path).json()["message"]
        assert f"cannot be reopened {reason}" in venue.organiser.reads(path)
        return reason

    card_night(venue, "Ana", "Sam", format="knockout")
    assert "Every game" in refusal(1)
    card_night(venue, "Ana", "Sam")
    assert "A later night" in refusal(1)
    venue.organiser.post("/club/console/seasons/1/closed", closed=True)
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


def test_a_page_of_a_deleted_night_changes_nothing_in_the_one_that_took_its_number(venue):
    card_night(venue, "Ana", "Sam")
    board = f"{venue.console}/rounds/1/boards/1"
    (code,) = re.findall(r'name="code" value="(\w+)"', venue.organiser.get(board).text)
    venue.order("/delete", code=code)
    card_night(venue, "Kim", "Lee")
    for action in ("end", "correct"):
        reply = venue.organiser.attempt(f"{board}/{action}", code=code, result="draw")
        assert "has been deleted" in reply.text
    assert venue.view.tables[0].board.result == FIRST
    venue.order("/rounds/1/boards/1/correct", code=venue.view.night.code, result="draw")


def test_a_season_names_its_leader_before_the_crowning_and_its_published_champion(venue):
    for _night in range(2):
        card_night(venue, "Ana", "Sam", result="draw")
    assert "In first place now: Ana and Sam" in venue.organiser.reads("/club/console/seasons")
    venue.organiser.post("/club/console/seasons/1/closed", closed=True, name="Fall", best_nights=1)
    published = venue.organiser.reads(f"{venue.record}/publish")
    assert published.count("Joint champions: Ana and Sam") == 2
    assert "1 of 2" in published


def test_a_round_robin_s_workbook_has_only_its_own_tie_break(venue):
    card_night(venue, "Ana", "Sam", format="round_robin")
    book = load_workbook(io.BytesIO(venue.organiser.get(f"{venue.record}/standings.xlsx").content))
    assert [cell.value for cell in book.active[1]][2:5] == ["Points", "Sonneborn-Berger", "Wins"]


def test_a_new_night_does_not_fall_into_a_closed_season_whose_last_night_was_deleted(venue):
    card_night(venue, "Ana", "Sam")
    venue.organiser.post("/club/console/seasons/1/closed", closed=True)
    assert "different champion" in venue.organiser.reads(f"{venue.console}/delete")
    venue.order("/delete", code=venue.view.night.code)
    for path in ("/club", "/club/console", "/club/seasons/1"):
        assert venue.organiser.get(path).is_success
    venue.open_night()
    assert venue.view.season.id == 2


@pytest.mark.parametrize(("kept", "duplicate"), [(2, 3), (3, 2)])
def test_a_merge_keeps_the_game_that_was_played_and_the_opponents_point(kept, duplicate):
    night = open_night(4, rounds=3)
    play_games(night, {(1, 2): FORFEIT, (3, 4): Result.DRAW})
    merge_players(night, kept, duplicate)
    assert marks(night) == {1: [Mark.FORFEIT_WIN], kept: [Mark.DREW], 4: [Mark.DREW]}
    assert set(night.available) == {1, kept, 4}
    assert set(*propose(night)) == {1, 4}
    play_games(night, {(1, 4): FIRST})
    # The forfeit adds the points of the merged player, who has had a draw and a bye.
    winner = next(row for row in standings(night) if row.member == 1)
    assert winner.parts[0] == 1.5
    assert winner.rounds[0].opponent == kept


def test_after_a_merge_a_round_robin_still_has_one_game_for_each_pair():
    night = open_night(6, "round_robin")
    play_games(night, {(1, 2): FORFEIT, (3, 4): FIRST, (5, 6): FIRST})
    merge_players(night, 2, 3)
    while night.status != "final":
        propose(night)
        play(night)
    pairs = sorted(tuple(sorted(board.players)) for board in night.boards.values())
    assert pairs == list(combinations((1, 2, 4, 5, 6), 2))
    assert sum(row.points for row in standings(night)) == 10


def test_a_round_robin_goes_on_until_all_have_met_though_two_met_under_both_names():
    night = open_night(4, "round_robin")
    play_games(night, {(1, 2): FIRST})
    play_games(night, {(4, 2): FORFEIT, (1, 3): FIRST})
    merge_players(night, 2, 3)
    assert [set(pair) for pair in propose(night)] == [{1, 4}]


def test_a_merged_forfeit_counts_in_the_head_to_head():
    night = open_night(5, "round_robin")
    play_games(night, {(1, 2): FORFEIT, (3, 4): FIRST})
    merge_players(night, 2, 3)
    assert places(night) == {1: 1, 2: 2, 4: 3, 5: None}


@pytest.mark.parametrize(
    ("format_", "games", "mark"),
    [
        ("swiss", {(1, 2): FORFEIT}, Mark.BYE),
        ("swiss", {(3, 2): FORFEIT}, Mark.BYE),
        ("swiss", {(3, 2): Result.BOTH_FORFEITED}, Mark.ABSENT),
        ("round_robin", {(1, 2): FORFEIT}, Mark.FORFEITED),
        ("round_robin", {(3, 2): FORFEIT}, Mark.FREE_ROUND),
    ],
)
def test_a_merge_keeps_a_bye_and_nobody_beats_themselves(format_, games, mark):
    night = open_night(3, format_, rounds=3)
    play_games(night, games)
    merge_players(night, 2, 3)
    assert (marks(night)[2], 3 in marks(night)) == ([mark], False)


def test_two_names_that_both_played_a_round_are_still_two_people():
    night = open_night(4)
    play_games(night, {(1, 2): FORFEIT, (3, 4): FIRST})
    for kept in (1, 4):
        with pytest.raises(Illegal, match="Both had a game in round 1"):
            merge_players(night, kept, 3)


@pytest.mark.parametrize(("kept", "duplicate"), [(4, 2), (2, 4)])
def test_a_merge_in_a_knockout_keeps_the_run_that_was_played(kept, duplicate):
    night = open_night(4, "knockout")
    play_games(night, {(1, 4): FORFEIT, (2, 3): FIRST})
    merge_players(night, kept, duplicate)
    assert propose(night) == [(1, kept)]
    play(night)
    assert places(night) == {1: 1, kept: 2, 3: 3}


@pytest.mark.both_databases
def test_a_merged_forfeit_is_shown_under_the_kept_name_and_stays_a_forfeit(venue):
    card_night(venue, "Ana", "Sam", "Kim", "Lee")
    venue.order("/rounds/1/boards/1/correct", result="first_by_forfeit")
    (winner, old), (new, loser) = (table.names for table in venue.view.tables)
    path = f"/club/console/members/{venue.id_of(old)}"
    venue.organiser.post(path, action="merge", duplicate=venue.id_of(new))
    assert venue.marks() == {winner: ["forfeit_win"], old: ["won"], loser: ["lost"]}
    assert [table.names for table in venue.view.tables] == [(winner, old), (old, loser)]
    for page in (venue.record, "/club/games.csv", f"/club/members/{venue.id_of(winner)}"):
        assert "Former" not in venue.organiser.reads(page)
    refusal = venue.organiser.attempt(f"{venue.console}/rounds/1/boards/1/correct", result="draw")
    assert "must still forfeit" in refusal.text


@pytest.mark.both_databases
def test_two_names_that_met_leave_no_game_behind(venue):
    card_night(venue, "Ana", "Sam", result="first_by_forfeit")
    venue.organiser.post("/club/console/members/1", action="merge", duplicate=2)
    assert (venue.marks(), venue.view.tables) == ({"Ana": ["bye"]}, ())
    assert "Former" not in venue.organiser.reads(venue.record)


@pytest.mark.both_databases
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


def test_nobody_shares_a_place_with_someone_who_never_played(venue):
    venue.open_night(rounds=1)
    for name in ("Away", "Ana", "Sam"):
        venue.order("/players", name=name, new=True)
    venue.order("/players/1", status="sat_out")
    venue.order("/pair")
    venue.order("/rounds/1/start")
    venue.order("/rounds/1/boards/1/end", result="first")
    assert [line.place for line in venue.view.lines] == [1, 2, None]
    assert "Away" not in venue.organiser.reads(
        f"{venue.record}/places/{venue.view.lines[1].member}"
    )
    assert venue.organiser.get(f"{venue.record}/places/1").status_code == 404


def knockout_of(players, *rounds, **choice):
    """Whoever forfeits stays away, and the games after these rounds go to the higher seed."""
    night = open_night(players, "knockout", **choice)
    for games in rounds:
        play_games(night, dict.fromkeys(propose(night), FIRST) | games)
    while night.status != "final":
        propose(night)
        play(night)
    return night


@pytest.mark.parametrize("third_place", [False, True])
@pytest.mark.parametrize(
    ("players", "rounds", "expected"),
    [
        (4, [{(1, 4): NEITHER}], {2: 1, 3: 2, 1: None, 4: None}),
        (3, [{}, {(1, 2): Result.SECOND_BY_FORFEIT}], {2: 1, 3: 2, 1: None}),
        (8, [{}, {(1, 4): NEITHER}], {2: 1, 3: 2, 1: 3, 4: 3, 5: 5, 6: 5, 7: 5, 8: 5}),
        (8, [{(4, 5): NEITHER}], {1: 1, 2: 2, 3: 3, 6: 4, 7: 4, 8: 4, 4: None, 5: None}),
    ],
)
def test_forfeits_leave_no_gap_in_a_knockouts_places(players, rounds, expected, third_place):
    night = knockout_of(players, *rounds, third_place=third_place)
    assert places(night) == expected
    assert [row.run.place for row in night.table()[:2]] == [1, 2]


def test_the_first_to_lose_does_not_pass_the_seeds_who_have_a_bye():
    night = open_night(5, "knockout")
    play_games(night, {(4, 5): FIRST})
    assert places(night) == {1: 1, 2: 1, 3: 1, 4: 1, 5: 5}


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("players", "rounds", "stored"),
    [
        (4, [{(1, 4): NEITHER}], {2: 1, 3: 3}),
        (8, [{}, {(1, 4): NEITHER}], {2: 1, 3: 3, 1: 3, 4: 3, 5: 5, 6: 5, 7: 5, 8: 5}),
        (8, [{(4, 5): NEITHER}], {1: 1, 2: 2, 3: 3, 6: 5, 7: 5, 8: 5}),
        (4, [{}, {(1, 2): NEITHER}], {1: 2, 2: 2, 3: 3, 4: 3}),
    ],
)
def test_the_upgrade_gives_seasons_the_places_that_are_shown(server, players, rounds, stored):
    night = knockout_of(players, *rounds)
    change(server, found_club, [f"Player {member}" for member in night.entries])
    change(server, add_night, night)
    for member, place in stored.items():
        server.sql(f"UPDATE entries SET place = {place} WHERE member_id = {member}")
    run_again(server.database, "0022")
    assert dict(server.sql("SELECT member_id, place FROM entries")) == places(night)
