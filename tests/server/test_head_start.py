"""Choosing a head start, knowing of it in time, and finding it in the record."""

import re

import pytest

from balance.server.web.club.planning import NightForm
from tests.server.test_my_games import begin, gather, listed, make, play
from tests.server.test_rivals import challenge, meet
from tests.server.test_stored_formats import socket_of
from tests.support.players import exported, rival_pages
from tests.support.releases import seats_in
from tests.support.remote import ONE, ZERO
from tests.support.slow import LASTING, SLOW
from tests.support.venue import text_of

YOU_GET, YOU_GIVE = "You get a head start", "Your opponent gets a head start"


@pytest.fixture(autouse=True)
def seat_0_starts(rig_deal):
    rig_deal(first=0)


def page(browser, path):
    return text_of(browser.get(path).raise_for_status().text)


def options_in(server, code):
    return server.connect(code).room["options"]


def test_both_are_told_when_invited_and_when_choosing(server):
    ana, sam = server.browser(), server.browser()
    room = "/r/" + (code := make(ana, name="Ana", head_start=1))
    assert YOU_GIVE in page(ana, room)
    assert YOU_GET in page(sam, room)
    sam.post(room, data={"name": "Sam"})
    for browser in (ana, sam):
        server.connect(code, browser=browser).do("ready")
    for browser, told in ((ana, YOU_GIVE), (sam, YOU_GET)):
        assert all(text in page(browser, room) for text in ("Choose your secret", told))
    assert "Sam gets a head start, and will see Ana’s card A." in page(server.browser(), room)


@pytest.mark.parametrize(("seat", "told"), [(0, YOU_GET), (1, YOU_GIVE)])
def test_against_the_computer_either_side_can_have_it(server, seat, told):
    code = make(ana := server.browser(), mode="computer", level="easy", head_start=seat)
    assert told in page(ana, f"/r/{code}")
    (player := server.connect(code, browser=ana)).attempt("lock", digits=ZERO)
    player.until(lambda seen: seen.view["phase"] == "play")
    assert player.view["face_up"]["seat"] == 1 - seat


def test_a_slow_game_s_creator_knows_before_choosing_early(start_server):
    server = start_server(network_url=LASTING)
    code = make(ana := server.browser(), name="Ana", timers="slow", head_start=1)
    (creator := server.connect(code, browser=ana)).do("ready")
    assert all(text in page(ana, f"/r/{code}") for text in ("Choose your secret", YOU_GIVE))
    assert creator.do("lock", digits=ZERO)["view"]["face_up"] is None


@pytest.mark.parametrize("chooser", [0, 1])
def test_a_secret_that_was_chosen_early_is_chosen_again_for_a_new_head_start(server, chooser):
    players = server.lobby(**SLOW)
    players[chooser].do("ready")
    players[chooser].do("lock", digits=ZERO)
    players[0].sync().do("options", options={"head_start": 1 - chooser})
    for player in players:
        player.sync().do("ready")
    assert players[0].sync().view["locked"] == [False, False]


@pytest.mark.both_databases
def test_the_result_the_review_and_the_lists_say_who_had_it(server):
    ana, sam = server.browser(), server.browser()
    code, players = gather(server, ana, sam)
    for head_start in (None, 0, 1, 1):
        server.advance(1)
        players[0].sync().do("options", options={"head_start": head_start})
        play(players, 0)
    players[0].sync().do("options", options={"head_start": None})
    server.restart()
    ana, sam = map(server.same_browser, (ana, sam))
    assert "Sam had a head start." in page(ana, f"/r/{code}")
    assert "You had a head start." in page(sam, f"/r/{code}/games/4")
    assert "head start" not in page(sam, f"/r/{code}/games/1")
    said = [re.findall(r"(You|Sam) had a head start", row) for row in listed(ana)]
    assert said == [["Sam"], ["Sam"], ["You"], []]
    for path in ("/games", "/rivals", rival_pages(ana)[0]):
        score = "You had a head start in 1 game. You gave a head start in 2 games."
        assert score in page(ana, path)
    assert [game["head_start"] for game in exported(ana)["rooms"][0]["games"]] == [None, 0, 1, 1]


def test_a_game_that_ends_in_setup_gave_none(server):
    code = make(ana := server.browser(), mode="computer", head_start=0)
    server.connect(code, browser=ana).do("resign")
    for path in ("/games", f"/r/{code}", f"/r/{code}/games/1"):
        assert "had a head start" not in page(ana, path)


def test_a_rematch_keeps_it_and_the_review_counts_from_it(server):
    code, players = gather(server, ana := server.browser(), server.browser())
    players[0].sync().do("options", options={"head_start": 0})
    play(players, 0)
    begin(players)
    assert players[0].sync().view["face_up"] == {"seat": 1, "card": "A", "digit": ONE[0]}
    count = players[0].view["possible"]["count"]
    assert f"Sam’s cards: {count}, {count}." in ana.get(f"/r/{code}/games/1").text
    assert f"{count} possible" in page(ana, f"/r/{code}/games/1/turns/1")


def test_play_again_keeps_it_on_the_same_side_of_whoever_asks(server):
    ana, sam = server.browser(), server.browser()
    code, players = gather(server, ana, sam)
    players[0].sync().do("options", options={"head_start": 1})
    play(players, 0)
    for browser, told in ((ana, YOU_GIVE), (sam, YOU_GET)):
        assert told in page(browser, "/r/" + make(browser, f"/r/{code}/again"))


def test_play_again_on_one_screen_keeps_it_and_the_form_forgets_it(server):
    code = make(both := server.browser(), mode="hot_seat", name=["Ana", "Sam"], head_start=1)
    assert options_in(server, make(both, f"/r/{code}/again"))["head_start"] == 1
    assert not re.search(r'name="head_start" value="\d" checked', both.get("/").text)


def test_a_refused_form_keeps_it(server):
    refused = server.browser().post("/rooms", data={"name": " ", "head_start": 1})
    assert refused.text.count('name="head_start" value="1" checked') == 1


def test_a_challenge_tells_of_it_before_it_is_accepted(server):
    sam = meet(server, ana := server.browser())
    assert YOU_GET in page(sam, "/r/" + challenge(ana, head_start=1))


def test_only_a_casual_duel_has_one(server):
    assert "head_start" not in NightForm(head_start="0").settings.options
    for game in ("coop", "daily"):
        body = {"game": game, "name": "Ana", "options": {"head_start": 0}}
        assert "no option 'head_start'" in server.http.post("/api/rooms", json=body).text
    assert (
        options_in(server, make(server.browser(), mode="guided", head_start=0))["head_start"]
        is None
    )
    assert server.browser().post("/rooms", data={"name": "Ana", "head_start": 2}).is_client_error


def test_a_room_from_before_head_starts_has_none_and_can_be_given_one(start_on):
    ana = socket_of(start_on("0009"), seats_in("0009", "rematch")[0])
    assert ana.view["face_up"] is None
    step = ana.do("resign")["step"]
    assert ana.do("options", options={"head_start": None})["step"] == step
    assert ana.do("options", options={"head_start": 1})["room"]["options"]["head_start"] == 1
