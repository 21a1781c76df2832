"""What the organiser and the players can do in a night, and what they are shown."""

from itertools import combinations

import pytest

from tests.support.venue import Device, sit_down, win

FOUR = ["Ana", "Sam", "Kim", "Lee"]


def play_round(venue):
    boards = venue.start_round()
    for board in boards:
        win(sit_down(board), 0)
    venue.until_results()
    return boards


def refusal(reply):
    assert reply.is_client_error
    return reply.json()["message"]


def test_a_round_robin_has_everyone_meet_once_with_one_bye_each(venue):
    names = [*FOUR, "Max"]
    venue.open_night(*names, format="round_robin")
    met = [{phone.name for phone in board} for _ in range(5) for board in play_round(venue)]
    assert sorted(map(sorted, met)) == sorted(map(sorted, combinations(names, 2)))
    assert [marks.count("free_round") for marks in venue.marks().values()] == [1] * 5
    assert sum(line.points for line in venue.view.lines) == len(met)
    assert venue.view.night.status == "final"


@pytest.mark.slow
def test_a_round_robin_makes_up_the_games_of_those_who_sat_out(venue):
    *_, kim, lee = venue.open_night(*FOUR, format="round_robin")
    for phone in (kim, lee):
        phone.attend("sat_out")
    play_round(venue)
    venue.organiser.follow("console").shows("Everyone who is here has met")
    for phone in (kim, lee):
        phone.attend("in")
    assert sum(len(play_round(venue)) for _ in range(3)) == 5
    assert venue.view.night.status == "final"


def test_every_game_has_the_timers_and_helper_policy_of_its_night(venue):
    venue.open_night("Ana", "Sam", timers="quick", helper="off")
    first, _ = sit_down(*venue.start_round())
    assert first.room["options"] == {
        "setup_seconds": 30,
        "turn_seconds": 30,
        "helper": False,
        "head_start": None,
    }
    assert (first.view["turn"], first.view["possible"]) == (0, None)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"rounds": 0}, "from 1 to 31 rounds"),
        ({"rounds": 32}, "from 1 to 31 rounds"),
        ({"wait_seconds": 9}, "from 10 seconds to an hour"),
        ({"format": "ladder"}, "format"),
        ({"cut": 5}, "top 2, 4, 8 or 16"),
        ({"club_name": "x" * 61}, "60"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(venue, settings, cause):
    reply = venue.organiser.attempt("/club/console/nights", **settings)
    assert (reply.status_code, cause in reply.text) == (422, True)
    assert "Plan a club night" in venue.organiser.reads("/club/console")


@pytest.mark.both_databases
def test_only_one_night_is_open_and_one_called_off_leaves_no_trace(venue):
    (ana,) = venue.open_night("Ana")
    refused = venue.organiser.submit("/club/console/nights").text
    assert "already open" in refused
    assert "Back to the console" in refused
    assert "at least two" in refusal(venue.organiser.attempt(venue.console + "/pair"))
    feed = ana.follow()
    venue.order("/finish")
    assert feed.close_code() == 4404
    assert ana.get(venue.record).status_code == 404


def test_a_swap_holds_through_an_arrival_and_not_after_the_start(venue):
    venue.open_night(*FOUR)
    venue.order("/pair")
    (a, b), (c, d) = (table.board.players for table in venue.view.proposal)
    venue.order("/rounds/1/swap", one=b, other=c)
    venue.arrive("Max")
    venue.arrive("Zoe")
    venue.start_round()
    assert {(a, c), (b, d)} < {table.board.players for table in venue.view.tables}
    late = venue.organiser.attempt(venue.console + "/rounds/1/swap", one=a, other=d)
    assert refusal(late) == "Round 1 has already started."
    assert "Swapped" in venue.organiser.reads(venue.record)


@pytest.mark.both_databases
def test_a_second_tap_starts_no_second_round(venue):
    venue.open_night(*FOUR)
    venue.start_round()
    before = venue.view.tables
    assert venue.organiser.attempt(venue.console + "/rounds/1/start").status_code == 409
    assert venue.organiser.attempt(venue.console + "/rounds/2/start").status_code == 422
    assert venue.view.tables == before


def test_sitting_out_and_withdrawing_are_shown_and_can_be_undone(venue):
    ana, sam, *_ = venue.open_night(*FOUR, "Max", rounds=3)
    ana.attend("sat_out")
    play_round(venue)
    ana.attend("in")
    venue.order(f"/players/{venue.id_of('Sam')}", status="withdrawn")
    sam.follow().shows("You have withdrawn")
    play_round(venue)
    marks = venue.marks()
    assert (marks["Ana"][0], marks["Sam"][1]) == ("sat_out", "withdrawn")
    assert marks["Ana"][1] in ("won", "lost")
    record = ana.reads(venue.record)
    assert ("Sat out" in record, "Withdrew Sam in round 1" in record) == (True, True)


def test_nobody_waits_for_an_opponent_who_has_withdrawn(venue):
    venue.open_night(*FOUR)
    (stays, leaves), _ = venue.start_round()
    game = stays.go_to_game()
    leaves.attend("withdrawn")
    game.until(lambda client: client.room["status"] == "over")
    assert venue.marks()[stays.name] == ["forfeit_win"]


def test_two_no_shows_both_forfeit_and_only_at_the_end_of_the_wait(server, venue):
    venue.open_night("Ana", "Sam", wait_seconds=60)
    venue.start_round()
    server.advance(59)
    server.until_quiet()
    assert venue.marks() == {"Ana": ["playing"], "Sam": ["playing"]}
    server.advance(1)
    venue.organiser.follow("console").shows("A round needs two players")
    assert venue.marks() == {"Ana": ["forfeited"], "Sam": ["forfeited"]}


@pytest.mark.both_databases
def test_a_pause_stops_every_clock_and_lasts_through_a_restart(server, venue):
    venue.open_night(*FOUR, wait_seconds=180)
    playing, not_yet_there = venue.start_round()
    sit_down(playing)
    server.advance(20)
    venue.order("/clocks", paused=True)
    server.advance(3600)
    server.restart(down_for=3600)
    players = [playing[0].go_to_game(), not_yet_there[0].go_to_game()]
    assert [(p.state["paused"], p.state["remaining_ms"]) for p in players] == [(True, None)] * 2
    venue.organiser.follow("projector").shows("Clocks paused")
    venue.order("/clocks", paused=False)
    assert [player.sync().state["remaining_ms"] for player in players] == [100_000, 160_000]
    assert players[0].view["history"] == []


@pytest.mark.parametrize(("result", "winner"), [("first", 0), ("second", 1), ("draw", None)])
def test_the_organiser_ends_an_overrunning_game(venue, result, winner):
    venue.open_night("Ana", "Sam", rounds=1)
    first, _ = sit_down(*venue.start_round())
    early = venue.organiser.attempt(venue.console + "/finish")
    assert "only when every result is in" in refusal(early)
    venue.order("/rounds/1/boards/1/end", result=result)
    assert (first.sync().view["winner"], first.view["reason"]) == (winner, "stopped")
    view = venue.view
    assert (view.tables[0].board.result, view.night.status) == (result, "final")
    assert "ended as" in venue.organiser.reads(venue.record)
    assert "Moves" in venue.organiser.reads(f"/r/{first.room['code']}/games/1")


def test_a_walkout_is_ended_as_a_forfeit_and_a_correction_brings_the_player_back(venue):
    venue.open_night("Ana", "Sam")
    (board,) = venue.start_round()
    first, _ = sit_down(board)
    venue.order("/rounds/1/boards/1/end", result="first_by_forfeit", started=True)
    assert (first.sync().view["winner"], first.view["reason"]) == (0, "forfeit")
    assert "as a forfeit" in board[0].reads(f"/r/{first.room['code']}/games/1")
    assert venue.marks()[board[1].name] == ["forfeited"]
    assert len(venue.view.night.available) == 1
    venue.order("/rounds/1/boards/1/correct", result="first")
    assert len(venue.view.night.available) == 2


def test_an_order_that_comes_too_late_changes_no_result(venue):
    venue.open_night(*FOUR)
    finished, started = venue.start_round()
    win(sit_down(finished), 1)
    sit_down(started)
    for board, result in [(1, "first"), (2, "first_by_forfeit")]:
        path = f"{venue.console}/rounds/1/boards/{board}/end"
        assert venue.organiser.attempt(path, result=result).status_code == 409
    running = venue.organiser.attempt(f"{venue.console}/rounds/1/boards/2/correct", result="draw")
    assert "End it first" in refusal(running)
    venue.until_results(games_left=1)
    assert [table.board.result for table in venue.view.tables] == ["second", None]


def test_a_correction_after_the_night_reaches_the_standings_and_the_ratings(server, venue):
    venue.open_night("Ana", "Sam", rounds=1)
    ((winner, loser),) = play_round(venue)

    def leader():
        server.until_quiet()
        return winner.get("/club/standings.csv").text.splitlines()[1]

    assert winner.name in leader()
    venue.order("/rounds/1/boards/1/correct", result="second")
    assert loser.name in leader()
    loser.follow().shows("You finished 1st")
    assert f"from “{winner.name} won” to “{loser.name} won”" in winner.reads(venue.record)


@pytest.mark.both_databases
def test_a_club_game_has_no_rematch_and_no_seat_for_a_stranger(server, venue):
    venue.open_to_all()
    venue.open_night("Ana", "Sam")
    first, second = sit_down(*venue.start_round())
    code = first.room["code"]
    assert server.http.post(f"/api/rooms/{code}/join", json={"name": "Eve"}).status_code == 409
    second.do("resign")
    assert first.attempt("ready")["message"] == "A club game has no rematch."


def test_any_other_page_calls_a_player_to_a_game_that_awaits_them(venue):
    ana, _ = venue.open_night("Ana", "Sam")
    assert f"{venue.check_in_path}/summons/socket" in ana.get("/rules").text
    assert "summons" not in Device(venue).get("/rules").text
    summons = ana.follow("summons")
    venue.start_round()
    assert summons.until(lambda feed: feed.state["go"]).state["go"].startswith("/r/")
    ana.go_to_game().do("ready")
    summons.until(lambda feed: feed.state["go"] is None)


def test_the_console_and_the_projector_are_the_same_whatever_the_secrets(server, venue):
    """Two nights with the same public moves, and other secrets, guesses and private counts."""
    seen = []
    for secrets, guess in [
        (([9, 1, 4, 6], [2, 5, 6, 7]), [1, 2, 8, 9]),
        (([3, 0, 8, 9], [1, 4, 7, 8]), [9, 8, 3, 0]),
    ]:
        venue.open_night("Ana", "Sam")
        venue.order("/pair")
        if venue.view.proposal[0].names[0] != "Ana":
            venue.order("/rounds/1/swap", one=1, other=2)
        first, second = players = [phone.go_to_game() for phone in venue.start_round()[0]]
        for player in players:
            player.do("ready")
        for player, digits in zip(players, secrets, strict=True):
            player.sync().do("lock", digits=digits)
        first.sync().do("ask", mine="A", theirs="A")
        second.sync().do("guess", digits=guess)
        server.advance(1)
        server.until_quiet()

        paths = (
            "/club/console",
            f"{venue.console}/rounds/1/boards/1",
            f"{venue.check_in_path}/projector",
        )
        shown = "".join(venue.organiser.get(path).raise_for_status().text for path in paths)
        shown += "".join(venue.organiser.follow(s).frames[0] for s in ("console", "projector"))
        code = venue.check_in_path[3:]
        halves = f"<span>{code[:3]}</span><span>{code[3:]}</span>"  # Alone, one may match anything.
        for address in (venue.console, venue.record, code, halves):
            shown = shown.replace(address, "")
        seen.append(shown)
        assert "Turn 3" in shown
        assert venue.organiser.enter(first.room["code"]).view["secret"] is None
        venue.order("/rounds/1/boards/1/end", result="draw")
        venue.order("/finish")
    assert seen[0] == seen[1]
