"""The panel of progress on My games, and practising costly turns."""

import json
import re
from functools import partial
from html import unescape

import pytest

from balance.engine.duel import QUESTIONS, Ask, Guess
from balance.server.players.progress import bars_of, habit_in, trend_of
from balance.server.store.progress import MarkedMove, SeatInGame, Week, add_judged
from balance.server.web.games.duel.training import _mark
from tests.server.test_hot_seat import to_play
from tests.server.test_my_games import begin, gather, make
from tests.support.players import add_device, exported, lists_socket, scores
from tests.support.progress import DAY_SECONDS, RULED_OUT, best_answer, judged, play_sloppily
from tests.support.remote import ONE, ZERO
from tests.support.reviews import played


@pytest.fixture(autouse=True)
def seat_0_starts(rig_deal):
    rig_deal(first=0)


@pytest.fixture
def table(server):
    """Sam has lost one game to Ana, in which both of his moves were costly."""
    ana, sam = server.browser(), server.browser()
    code, players = gather(server, ana, sam)
    play_sloppily(players)
    return ana, sam, code, players


def words(page):
    return " ".join(unescape(re.sub("<[^>]+>", "", page)).split())


def panel(browser):
    return words(re.search(r'(?s)<section[^>]* id="progress".*?</section>', judged(browser))[0])


def offered(browser):
    found = re.search(r'action="(/practise/[^"]+)"', browser.get("/practise").text)
    return found and found[1]


def answer(browser, path, move):
    return words(browser.post(path, data={"answer": move}).raise_for_status().text)


@pytest.mark.both_databases
def test_a_solved_turn_leaves_the_queue_and_a_missed_one_comes_back_a_day_later(server, table):
    _, sam, code, _ = table
    assert "Good moves so far: 0 of 2." in panel(sam)
    assert "2 costly turns to try again" in panel(sam)
    first, second = (f"/practise/{code}/1/{turn}" for turn in (2, 4))
    assert offered(sam) == first
    assert "Solved!" in answer(sam, first, best_answer(2))
    assert offered(sam) == second
    assert "Not quite." in answer(sam, second, "".join(map(str, RULED_OUT)))
    server.advance(DAY_SECONDS - 1)
    assert offered(sam) is None
    assert "1 missed turn comes back" in panel(sam)
    server.advance(1)
    assert offered(sam) == second
    assert "Solved!" in answer(sam, second, best_answer(4))
    server.advance(DAY_SECONDS)
    assert offered(sam) is None


def test_a_try_that_only_beats_the_game_s_move_is_told_so_and_comes_back(table):
    _, sam, _, _ = table
    judged(sam)
    said = answer(sam, offered(sam), "A-A")
    assert "Better than in the game" in said
    assert "comes back in a day" in said


def test_only_the_first_answer_counts_and_none_is_shown_before_it(table):
    _, sam, _, _ = table
    judged(sam)
    question = sam.get("/practise").text
    assert not re.search("data-try|data-near|comparison|Try your", question)
    path = offered(sam)
    assert "Try your" in answer(sam, path, "")
    assert "comes back in a day" in answer(sam, path, best_answer(2))
    assert exported(sam)["progress"]["costly_turns"][0]["answer"] == ""


def test_nobody_else_can_see_or_answer_a_turn_and_a_slip_costs_no_try(server, table):
    ana, sam, code, _ = table
    judged(sam), judged(ana)
    path = offered(sam)
    for other in (ana, server.browser()):
        assert other.get(path).status_code == other.post(path).status_code == 404
    for slip in ("1123", "12", "AB-C", "AA-BB", "\0"):
        assert sam.post(path, data={"answer": slip}).status_code == 422
    assert sam.get(f"/practise/{code}/1/{'9' * 30}").status_code == 404
    assert offered(sam) == path


def test_the_chart_needs_enough_moves_and_the_panel_names_the_habit(server, table):
    _, sam, _, players = table
    for _ in range(8):
        play_sloppily(players)
    assert "0 of 18" in panel(sam)
    assert "%" not in panel(sam)
    play_sloppily(players)
    assert "0%" in panel(sam)
    assert "10 of your last 20 costly moves were guesses that could not be right." in panel(sam)


@pytest.mark.parametrize(
    ("weeks", "trend"),
    [
        ([(500, 400)], None),
        ([(20, 8), (20, 12)], "unclear"),
        ([(20, 0), (20, 0)], "unclear"),
        ([(9000, 4500), (9000, 4700)], "unclear"),
        ([(80, 24), (30, 29), (80, 48)], "up"),
        ([(80, 48), (80, 24)], "down"),
    ],
)
def test_a_trend_is_more_than_chance(weeks, trend):
    assert trend_of([Week(0, *week) for week in weeks]) == trend


def test_quiet_weeks_share_a_bar():
    weeks = [Week(1, 21, 11), Week(2, 14, 7), Week(3, 15, 6), Week(5, 17, 8)]
    assert bars_of(weeks) == [Week(1, 21, 11), Week(2, 29, 13)]


def test_a_habit_takes_three_mistakes_of_a_kind():
    assert habit_in(["hide", "ask", "hide"]) is None
    assert habit_in(["hide", "ask", "hide", "hide"]) == ("hide", 3, 4)


def test_naming_the_only_secret_left_does_not_count_but_failing_to_does():
    asks = list(QUESTIONS)
    ended = played(ZERO, ONE, [*asks, Ask("A", "A"), Ask("A", "A"), Guess(ONE)]).view(None)
    (wasted,) = _mark(ended, [len(asks), len(asks) + 2])
    assert wasted == (len(asks) + 1, False, "guess")


def test_games_on_one_screen_and_guided_games_do_not_count(server, table):
    _, sam, _, _ = table
    server.sql("UPDATE games SET is_guided = true")
    alone = server.connect(make(sam, mode="hot_seat", name=["Ana", "Sam"]), browser=sam)
    to_play(alone)
    alone.sync().do("guess", digits=ONE)
    assert "Finish a duel" in panel(sam)
    assert scores(sam) == []
    assert server.sql("SELECT moves FROM judged_games") == [(0,), (0,)]


@pytest.mark.both_databases
def test_progress_follows_a_merge_and_goes_with_an_erasure(server, table):
    ana, sam, _, _ = table
    judged(sam), judged(ana)
    answer(sam, offered(sam), best_answer(2))
    laptop = server.browser()
    laptop.post("/me", data={"name": "Sam"})
    add_device(server, laptop, sam)
    assert "1 costly turn to try again" in panel(laptop)
    progress = exported(laptop)["progress"]
    assert [turn["solved"] for turn in progress["costly_turns"]] == [True, False]
    assert [week["moves"] for week in progress["weeks"]] == [2]
    laptop.post("/me/erase").raise_for_status()
    assert server.sql("SELECT seat FROM judged_games UNION SELECT seat FROM costly_turns") == [(0,)]


@pytest.mark.parametrize("judged_first", [False, True])
def test_a_damaged_log_holds_up_neither_the_panel_nor_the_queue(server, table, judged_first):
    ana, sam, code, _ = table
    server.advance(60)
    damaged, players = gather(server, ana, sam)
    play_sloppily(players)
    if judged_first:
        judged(sam)
    room = "(SELECT id FROM rooms WHERE code = :code)"
    server.sql(f"UPDATE events SET body = '?' WHERE seq = 3 AND room_id = {room}", code=damaged)
    server.restart()
    sam = server.same_browser(sam)
    judged(sam)
    assert offered(sam) == f"/practise/{code}/1/2"


def test_judging_tells_the_player_s_lists_and_sends_nothing_to_a_game_in_play(server, table):
    _, sam, _, players = table
    begin(players)
    lists = lists_socket(server, sam)
    seen = [len(player.sync().frames) for player in players]
    assert 'id="judging"' in sam.get("/games").text
    lists.receive()
    assert 'id="judging"' not in sam.get("/games").text
    for player, count in zip(players, seen, strict=True):
        assert {json.loads(frame)["type"] for frame in player.sync().frames[count:]} == {"pong"}


@pytest.mark.both_databases
def test_marks_that_arrive_after_another_server_s_or_a_restore_change_nothing(server, table):
    _, sam, code, _ = table
    judged(sam)
    answer(sam, offered(sam), best_answer(2))
    before = exported(sam)["progress"]
    ((room_id, ended_at),) = server.sql("SELECT room_id, ended_at FROM games")
    marks = [MarkedMove(2, False, "known")]
    for number in (1, 2):
        store = partial(
            add_judged, game=SeatInGame(code, room_id, 1, number, ended_at), moves=marks
        )
        server.run(server.app.state.context.store.write(store))
    assert exported(sam)["progress"] == before
