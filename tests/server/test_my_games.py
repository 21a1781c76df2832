"""A browser's lists, and moving or erasing what it has."""

import re

import pytest

from tests.club.test_season import each
from tests.support.releases import run_again
from tests.support.remote import ONE, ZERO
from tests.support.venue import Device, sit_down, text_of, win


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
    return each("li", browser.get(path).raise_for_status().text)


def scores(browser):
    return each("tr", browser.get("/games").text)[1:]


@pytest.mark.both_databases
def test_every_game_is_listed_with_the_score_against_each_rival(server):
    ana, sam = server.browser(), server.browser()
    code, players = gather(server, ana, sam, "<b>Sam</b>")
    for winner in (0, 1, 0):
        play(players, winner)
    server.advance(60)
    for _ in range(19):
        lose_to_a_bot(server, ana)
    assert scores(ana) == ["Easy bot 0 0 19", "<b>Sam</b> 2 0 1"]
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


def link_of(browser):
    return re.search(r'/games/move#([^"]+)"', browser.post("/games/link").text)[1]


@pytest.mark.both_databases
def test_one_link_moves_everything_once_and_merges_it(server):
    old, new, sam = (server.browser() for _ in range(3))
    _, players = gather(server, old, sam)
    play(players, 0)
    begin(players)
    between_them, _ = gather(server, old, new, "Tablet")
    lose_to_a_bot(server, new)
    puzzle = make(old, "/daily", mode="solo", day="2027-01-15")
    cancelled, secret = link_of(old), link_of(old)
    assert "Open it on the other device" in old.post("/games/move", data={"secret": secret}).text
    assert new.post("/games/move", data={"secret": cancelled}).status_code == 403

    assert "keeps its side" in new.post("/games/move", data={"secret": secret}).text
    assert sorted(scores(new)) == ["Easy bot 0 0 1", "Sam 1 0 0"]
    assert make(new, "/daily", mode="solo", day="2027-01-15") == puzzle
    assert server.connect(players[0].room["code"], browser=new).view["secret"] == list(ZERO)
    assert server.connect(players[0].room["code"], browser=old).view["secret"] is None
    assert [server.connect(between_them, browser=b).room["you"] for b in (old, new)] == [0, 1]
    assert sam.post("/games/move", data={"secret": secret}).status_code == 403

    secret = link_of(new)
    server.advance(15 * 60)
    assert old.post("/games/move", data={"secret": secret}).status_code == 403


@pytest.mark.both_databases
def test_a_membership_moves_too_and_a_corrected_club_game_counts_as_corrected(venue):
    venue.open_night("Ana", "Sam", rounds=1)
    [(winner, loser)] = venue.start_round()
    win(sit_down([winner, loser]), 0)
    venue.until_results()
    venue.order("/rounds/1/boards/1/correct", result="draw")

    def move(old, new):
        secret = re.search(r'/games/move#([^"]+)"', old.submit("/games/link").text)[1]
        return text_of(new.submit("/games/move", secret=secret).text)

    assert "since this device is another member’s" in move(winner, loser)
    tablet = Device(venue)
    assert "Club game · 1 turn No winner" in move(winner, tablet)
    assert winner.name in tablet.reads("/club/device")
    assert scores(tablet) == [f"{loser.name} 0 1 0"]
    tablet.submit("/games/erase-name")
    assert scores(loser) == [f"{winner.name} 0 1 0"]


@pytest.mark.both_databases
def test_a_name_is_erased_from_casual_games_at_once(server):
    ana, sam = server.browser(), server.browser()
    code, players = gather(server, ana, sam)
    play(players, 0)
    ana.post("/games/erase-name")
    players[1].until(lambda client: client.room["players"][0]["name"] == "Player 1")
    pages = [f"/r/{code}", f"/r/{code}/games/1", f"/r/{code}/games/1.json", "/games", "/"]
    assert not any("Ana" in browser.get(path).text for browser in (ana, sam) for path in pages)
    assert (scores(ana), scores(sam)) == (["Sam 1 0 0"], [])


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
