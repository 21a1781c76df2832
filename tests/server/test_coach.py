import re
import sqlite3
from contextlib import closing
from html import unescape
from random import Random
from statistics import median
from types import SimpleNamespace

import pytest

from balance.engine.duel import SECRETS, Ask, Asked, Duel, Guess, Guessed, Lock, Resign
from balance.engine.duel.bots import choose
from balance.engine.duel.judging import entry_for, judge
from balance.engine.duel.tutor import DuelTutor
from balance.server.web.games.duel.coach import lesson
from balance.server.web.games.duel.perspective import Perspective
from balance.server.web.render.parts import render
from balance.settings import Settings
from tests.engine.plain_rules import weigh
from tests.support.releases import released_database

TUTOR = DuelTutor()
SECONDS_A_WORD, SECONDS_A_TAP = 60 / 180, 1.5  # A slow reader, who has to look for each button.
STRAYS = {
    "aimless": lambda view, rng: choose("easy", view, rng),
    "only guesses": lambda view, rng: Guess(rng.choice(SECRETS)),
    "repeats a question": lambda view, rng: Ask("AB", "AB"),
    "gives up": lambda view, rng: Resign() if rng.random() < 0.4 else choose("easy", view, rng),
}


def shown(duel):
    players = [SimpleNamespace(name=name) for name in ("Ana", "Bot")]
    room = SimpleNamespace(view=duel.view(0), you=0, players=players)
    html = render(lesson(Perspective(room)))
    return " ".join(unescape(re.sub('<b class="with-notes".*?</b>|<.*?>', "", html)).split())


def as_told(words):
    """Does what the lesson's words say, and knows nothing else."""
    if asked := re.search(r"Tap your (\S+) and their (\S+), then Weigh", words):
        return Ask(*(cards.replace("+", "") for cards in asked.groups()))
    assert "Tap these digits, then Guess." in words
    return Guess([int(digit) for digit in words.split()[:4]])


def guided_game(seed, learner):
    """Yields each position, with the words that the learner sees in it."""
    rng = Random(seed)
    deal = TUTOR.deal(rng)
    duel = Duel.in_setup(*deal["secrets"], deal["first"])
    duel = duel.play(1, TUTOR.action(duel.view(1), rng))
    yield duel, shown(duel)
    duel = duel.play(0, Lock(duel.secrets[0]))
    while duel.deciding and duel.turns < 40:
        yield duel, (words := shown(duel))
        view = duel.view(duel.turn)
        duel = duel.play(duel.turn, TUTOR.action(view, rng) if duel.turn else learner(words, view))
    yield duel, shown(duel)


def followed(seed):
    return list(guided_game(seed, lambda words, view: as_told(words)))


def check_the_words(duel, words):
    if learned := re.search(r"learned that their (\S+) is (exactly )?(\d+)( or \w+)?", words):
        cards, _, number, direction = learned.groups()
        total = sum(duel.secrets[1]["ABCD".index(card)] for card in cards.split("+"))
        holds = {" or more": total >= int(number), " or less": total <= int(number)}
        assert holds.get(direction, total == int(number))
    if count := re.search(r"(\d+) secrets? still fit", words):
        assert int(count[1]) == len(duel.view(0).possible)
    if between := re.search(r"between (\d+) and (\d+)", words):
        assert int(between[1]) <= len(duel.view(1).possible) <= int(between[2])
    assert not set("<>≤≥=") & set(words)


def test_a_learner_who_follows_the_lessons_wins_in_under_three_minutes():
    wins, times = 0, []
    for seed in range(100):
        game = followed(seed)
        wins += game[-1][0].outcome.winners == (0,)
        read = [words for duel, words in game[:-1] if duel.turn != 1]
        seconds = sum(len(words.split()) * SECONDS_A_WORD + 4 * SECONDS_A_TAP for words in read)
        times.append(seconds + game[-1][0].turns // 2 * Settings().bot_delay_seconds)
    assert wins >= 90
    assert sum(seconds < 180 for seconds in times) >= 90, median(times)


def test_each_lesson_is_true_and_asks_for_something_new():
    all_six = 0
    for seed in range(100):
        game = followed(seed)
        assert (game[0][0].secrets[0], game[1][0].turn) == ((2, 4, 6, 8), 0)
        for duel, words in game[1:-1]:
            check_the_words(duel, words)
            if duel.turn == 1:
                assert "Tap" not in words
            elif isinstance(move := as_told(words), Ask):
                possible = duel.view(0).possible
                answers = {
                    weigh(duel.secrets[0], move.mine, each, move.theirs) for each in possible
                }
                assert len(answers) > 1
                assert len(move.mine) == 1 or duel.turns >= 6
                assert (len(move.mine) == 2) >= ("two cards against two" in words)
            else:
                assert move.digits in duel.view(0).possible
        numbers = [int(re.search(r"(\d)/6", words)[1]) for _, words in game[:-1]]
        assert numbers == sorted(numbers)
        assert any("two cards against two" in words for _, words in game)
        all_six += len(set(numbers)) == 6
    assert all_six > 75


@pytest.mark.parametrize("stray", STRAYS)
def test_the_computer_holds_back_its_guess_until_the_last_lesson_has_been_tried(stray):
    guesses = 0
    for seed in range(20):
        rng, tried = Random(f"learner {seed}"), False
        for duel, words in guided_game(seed, lambda _, view, rng=rng: STRAYS[stray](view, rng)):
            if duel.turns and duel.deciding:
                check_the_words(duel, words)
            last = duel.history[-1] if duel.turns else None
            if isinstance(last, Guessed) and last.seat == 0 and duel.turns >= 9:
                tried = True
            elif last and last.seat == 1:
                assert tried or (isinstance(last, Asked) and len(last.mine) == 1)
                guesses += isinstance(last, Guessed)
    assert guesses or stray != "only guesses"


def test_the_last_lesson_never_asks_for_a_costly_move():
    for seed in range(30):
        for duel, words in followed(seed)[9:-1:2]:
            view = duel.view(0)
            assert entry_for(as_told(words), judge(view), view.possible).mark != "costly"


def test_the_review_does_not_scold_a_learner_for_the_lessons(server):
    browser = server.browser()
    code = browser.post("/rooms", data={"mode": "guided"}).url.path.removeprefix("/r/")
    learner = server.connect(code, browser=browser)
    learner.sync().do("lock", digits=[2, 4, 6, 8])
    learner.until(lambda seen: seen.view["phase"] == "play")
    learner.do("ask", mine="A", theirs="A")
    learner.sync().do("resign")
    page = browser.get(f"/r/{code}/games/1").text
    assert "The lessons ask for each kind of move" in page
    assert "Look at turn" not in page


def test_the_rematch_is_an_ordinary_game(server, rig_deal):
    rig_deal(first=1, secrets=[[9, 1, 4, 6], [2, 5, 6, 7]])
    browser = server.browser()
    code = browser.post("/rooms", data={"mode": "guided"}).url.path.removeprefix("/r/")
    learner = server.connect(code, browser=browser)
    assert learner.view["secret"] == [2, 4, 6, 8]
    assert learner.room["players"][1]["name"] == "Beginner bot"
    learner.sync().do("resign")
    assert learner.do("ready")["view"]["secret"] == [9, 1, 4, 6]


@pytest.mark.both_databases
def test_the_guided_game_stays_on_the_home_page_until_it_has_been_played(server):
    browser, offered = server.browser(), []
    for mode in ("computer", "guided"):
        code = browser.post("/rooms", data={"mode": mode, "once": mode}).url.path[3:]
        offered.append('value="guided"' in browser.get("/").text)
        server.connect(code, browser=browser).sync().do("resign")
        offered.append('value="guided"' in browser.get("/").text)
    assert offered == [True, True, True, False]


def test_an_upgrade_remembers_who_has_played_it(start_server, tmp_path):
    database = released_database(tmp_path / "old", "0009")
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE games SET bot = 'easy'")
        (room,) = connection.execute("SELECT min(room_id) FROM games").fetchone()
        mark = "UPDATE events SET body = replace(body, ?, ?) WHERE room_id = ?"
        connection.execute(mark, ['"guided":false', '"guided":true', room])
    guided = start_server(database).sql("SELECT room_id, number FROM games WHERE is_guided")
    assert guided == [(room, 1)]


def test_play_again_keeps_the_lessons_until_they_have_been_played(server):
    browser = server.browser()
    path = browser.post("/rooms", data={"mode": "guided"}).url.path
    assert "1/6" in browser.post(f"{path}/again", data={"once": "one"}).text
    server.connect(path[3:], browser=browser).sync().do("resign")
    assert "1/6" not in browser.post(f"{path}/again", data={"once": "two"}).text
