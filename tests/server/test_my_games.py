"""A player's lists of games."""

import re

import pytest

from tests.club.test_season import each
from tests.support.players import scores
from tests.support.releases import run_again
from tests.support.remote import ONE, ZERO


@pytest.fixture(autouse=True)
def seat_0_starts(rig_deal):
    rig_deal(first=0)


def make(browser, path="/rooms", **form):
    return browser.post(path, data=form).raise_for_status().url.path.removeprefix("/r/")


def gather(server, ana, sam, name="Sam"):
    code = make(ana, name="Ana", timers="none")
    sam.post(f"/r/{code}", data={"name": name})
    return code, [server.connect(code, browser=browser) for browser in (ana, sam)]


def begin(players):
    for player in players:
        player.sync().do("ready")
    for player, digits in zip(players, (ZERO, ONE), strict=True):
        player.sync().do("lock", digits=digits)


def play(players, winner):
    begin(players)
    players[0].sync().do("ask", mine="A", theirs="A")
    players[1].sync().do("guess", digits=ZERO) if winner else players[1].sync().do("resign")


def lose_to_a_bot(server, browser):
    code = make(browser, mode="computer", level="easy")
    server.connect(code, browser=browser).do("resign")
    return code


def listed(browser, path="/games"):
    """The text of each row of a list, apart from rivals' rows."""
    page = browser.get(path).raise_for_status().text
    return each("li", re.sub(r'(?s)<li class="rival">.*?</li>', "", page))


@pytest.mark.both_databases
def test_every_game_is_listed_with_the_score_against_each_rival(server):
    ana, sam = server.browser(), server.browser()
    code, players = gather(server, ana, sam, "<b>Sam</b>")
    for winner in (0, 1, 0):
        play(players, winner)
    server.advance(60)
    for _ in range(19):
        lose_to_a_bot(server, ana)
    assert scores(ana) == ["<b>Sam</b> 2 0 1", "Easy bot 0 0 19"]
    assert scores(sam) == ["Ana 1 0 2"]
    assert len(listed(ana)) == 20
    assert listed(ana, "/games?page=2") == [
        "<b>Sam</b> 15 Jan 2027 · The duel · 2 turns Lost Review",
        "<b>Sam</b> 15 Jan 2027 · The duel · 1 turn Won Review",
    ]
    links = re.findall(r'href="(/r/[^"]+)"', ana.get("/games?page=2").text)
    assert links == [f"/r/{code}/games/2", f"/r/{code}/games/1"]
    assert ana.get("/games?page=3").status_code == 404
    assert listed(server.browser()) == []


def test_a_game_that_waits_is_on_the_home_page_whatever_came_since(server):
    ana, sam = server.browser(), server.browser()
    code, players = gather(server, ana, sam)
    begin(players)
    for _ in range(15):
        server.advance(1)
        make(ana, name="Ana"), make(ana, mode="computer", timers="none")
    server.restart()
    ana, sam = map(server.same_browser, (ana, sam))
    assert listed(ana, "/")[0] == "Sam The duel Your move"
    assert listed(sam, "/") == ["Ana The duel Their move"]
    assert server.app.state.context.rooms.in_memory() == 0

    players = [server.connect(code, browser=browser) for browser in (ana, sam)]
    players[0].do("resign")
    assert listed(sam, "/") == []
    players[0].do("ready")
    assert listed(sam, "/") == ["Ana The duel Rematch?"]
    for _ in range(2):
        make(sam, mode="computer", timers="none")
    assert listed(sam, "/")[-1] == "Ana The duel Rematch?"
    assert "2 more games wait for you" in sam.get("/").text
    server.restart(down_for=24 * 3600)
    assert listed(server.same_browser(sam), "/") == ["Easy bot The duel Your move"] * 2


def test_a_player_of_puzzles_alone_is_welcomed_back_and_offered_the_lesson(server):
    ana = server.browser()
    make(ana, "/daily", mode="solo", day="2027-01-14")
    assert listed(ana, "/") == ["2027-01-14 The puzzle Your move"]
    home = ana.get("/").text
    assert "Learn the duel" in home
    assert not any(words in home for words in ("New here?", "Play again"))


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/rooms", {"mode": "computer", "level": "medium", "timers": "quick", "helper": "off"}),
        ("/rooms", {"mode": "hot_seat", "name": ["Ana", "Sam"]}),
        ("/coop", {"mode": "hot_seat", "name": ["Ana", "", "Sam"], "players": 3}),
        ("/daily", {"mode": "solo"}),
    ],
)
def test_one_tap_plays_again_as_last_time(server, path, form):
    ana = server.browser()
    assert "New here?" in ana.get("/").text
    first = make(ana, path, **form)
    home = ana.get("/").text
    assert "New here?" not in home
    again = re.search(r'action="(/r/\w+/again)"', home)[1]
    second, twice = (make(ana, again, once="same page") for _ in range(2))
    assert first != second == twice

    def plan(code):
        room = server.connect(code, browser=ana).room
        return room["game"], room["options"], room["status"], [p["name"] for p in room["players"]]

    assert plan(second) == plan(first)
    assert server.browser().post(again).status_code == 403


@pytest.mark.both_databases
def test_an_upgrade_summarises_older_rooms_as_play_does_and_skips_a_damaged_one(server):
    ana, sam = server.browser(), server.browser()
    _, players = gather(server, ana, sam)
    play(players, 0), play(players, 1), begin(players)
    damaged, *_ = (lose_to_a_bot(server, ana) for _ in range(4))
    of_damaged = f"(SELECT id FROM rooms WHERE code = '{damaged}')"
    server.stop()

    def stored():
        rooms = server.sql(f"SELECT * FROM rooms WHERE id <> {of_damaged} ORDER BY id")
        return rooms, server.sql(f"SELECT * FROM games WHERE room_id <> {of_damaged} ORDER BY 1, 2")

    before = stored()
    server.sql("DELETE FROM games WHERE number = 1")
    server.sql("UPDATE rooms SET game = NULL, awaited = 0")
    server.sql(f"UPDATE events SET body = '' WHERE room_id = {of_damaged}")
    run_again(server.database, "0013")
    server.start()
    assert stored() == before
