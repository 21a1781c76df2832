"""The next level after a win, and which levels a player has beaten."""

import re
from random import Random

import pytest

from balance.engine.duel.bots import hard
from tests.support.ladder import BOTS_SECRET
from tests.support.remote import ZERO


@pytest.fixture
def server(start_server, rig_deal):
    rig_deal(first=0)
    return start_server(bot_delay_seconds=0)


def start(browser, path="/rooms", **form):
    return browser.post(path, data=form).raise_for_status().url.path.removeprefix("/r/")


def win(server, browser, code, secret=BOTS_SECRET):
    player = server.connect(code, browser=browser)
    player.until(lambda player: player.view["locked"][1]).do("lock", digits=ZERO)
    player.do("guess", digits=secret)
    assert player.view["winner"] == 0
    return player


def beaten(browser):
    home, lobby = (
        re.findall(r'id="(\w+)-beaten"', browser.get(path).raise_for_status().text)
        for path in ("/", f"/r/{start(browser, name='Ana')}/levels")
    )
    assert home == lobby
    return home


def offered(browser, code):
    return re.findall(r"Next level: (\w+)", browser.get(f"/r/{code}").text)


@pytest.mark.both_databases
def test_only_the_levels_that_this_player_won_against_are_beaten(server):
    ana, sam = server.browser(), server.browser()
    assert beaten(ana) == []
    win(server, ana, start(ana, mode="computer", level="medium"))
    lost = start(ana, mode="computer", level="easy")
    server.connect(lost, browser=ana).do("resign")
    win(server, sam, start(sam, mode="computer", level="beginner"))
    assert (beaten(ana), beaten(sam)) == (["medium"], ["beginner"])
    assert offered(ana, lost) == []


def test_the_guided_game_beats_no_level_but_its_rematch_does(server):
    ana = server.browser()
    code = start(ana, mode="guided", level="beginner")
    player = win(server, ana, code)
    assert (beaten(ana), offered(ana, code)) == ([], [])
    player.do("ready")
    win(server, ana, code)
    assert (beaten(ana), offered(ana, code)) == (["beginner"], ["Easy"])


def test_the_next_level_has_the_same_options_and_a_second_tap_makes_no_second_room(server):
    ana = server.browser()
    code = start(ana, mode="computer", level="easy", timers="quick", helper="off")
    before = win(server, ana, code).room
    assert (offered(ana, code), offered(server.browser(), code)) == (["Medium"], [])
    form = {"level": "medium", "once": f"{code}-1"}
    (next_code,) = {start(ana, f"/r/{code}/again", **form) for _ in range(2)}
    after = server.connect(next_code, browser=ana).room
    assert (after["status"], after["options"]) == ("playing", before["options"])
    assert after["players"][1]["name"] == "Medium bot"
    refused = ana.post(f"/r/{code}/again", data={"level": "expert"})
    assert refused.status_code == 422
    assert "level is one of: beginner, easy" in refused.text


def test_nothing_is_offered_above_master(server):
    ana = server.browser()
    code = start(ana, mode="computer", level="master")
    win(server, ana, code, hard.pick_secret(Random(0)))
    assert (beaten(ana), offered(ana, code)) == (["master"], [])


def test_a_request_that_names_no_level_does_not_get_beginner(server):
    ana = server.browser()
    by_form = server.connect(start(ana, mode="computer"), browser=ana)
    assert by_form.room["players"][1]["name"] == "Easy bot"
    seat = server.create()
    headers = {"authorization": f"Bearer {seat['token']}"}
    server.http.post(f"/api/rooms/{seat['code']}/bots", json={}, headers=headers)
    assert server.connect(seat["code"], seat["token"]).room["players"][1]["name"] == "Medium bot"


@pytest.mark.parametrize(("head_start", "levels"), [(0, []), (1, ["beginner"])])
def test_a_win_with_a_head_start_beats_no_level_but_one_against_it_does(server, head_start, levels):
    ana = server.browser()
    code = start(ana, mode="computer", level="beginner")
    player = server.connect(code, browser=ana)
    player.do("resign")
    player.do("options", options={"head_start": head_start})
    player.do("ready")
    win(server, ana, code)
    assert beaten(ana) == levels
