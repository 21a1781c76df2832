import re
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from balance.engine.duel import View
from balance.server.runtime.workers import Workers
from tests.support.process import serving
from tests.support.remote import ONE, ZERO, RemoteServer
from tests.support.waiting import PATIENCE_SECONDS

ROOT = Path(__file__).parents[2]


def add_bot(server, code, token, level="medium"):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    return server.http.post(f"/api/rooms/{code}/bots", json={"level": level}, headers=headers)


def against_a_bot(server, level="medium", **options):
    seat = server.create(**options)
    assert add_bot(server, seat["code"], seat["token"], level).status_code == 201
    player = server.connect(seat["code"], seat["token"])
    player.do("ready")
    player.do("lock", digits=ZERO)
    return player


def waits_for_me(player):
    return player.view["turn"] == 0 or player.view["phase"] == "over"


def ask_for_hint(player):
    player.send(type="hint", id="help")
    return player.reply_to("help")


@pytest.fixture
def quick(start_server):
    return start_server(bot_delay_seconds=0)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["beginner", "easy", "medium", "hard", "master"])
def test_a_bot_plays_a_whole_game_and_is_ready_for_another(quick, level):
    player = against_a_bot(quick, level, helper=False)
    assert player.room["players"][1] == {
        "seat": 1,
        "name": f"{level.capitalize()} bot",
        "bot": True,
        "stand_in": False,
        "connected": True,
        "ready": True,
        "wins": 0,
    }
    while player.until(waits_for_me).view["phase"] == "play":
        player.do("ask", mine="A", theirs="A")
    assert (player.view["winner"], player.view["reason"]) == (1, "guess")
    player.do("ready")
    player.until(lambda player: player.view["locked"] == [False, True])


def test_only_the_creator_seats_a_bot_and_only_in_an_empty_seat(quick):
    seat = quick.create()
    code, token = seat["code"], seat["token"]
    ana = quick.connect(code, token)
    for bearer, level, refusal in [
        (None, "easy", "bad_token"),
        ("wrong", "easy", "bad_token"),
        (token, "grandmaster", "malformed"),
        (token, "", "malformed"),
    ]:
        assert add_bot(quick, code, bearer, level).json()["code"] == refusal
    assert add_bot(quick, code, token).json() == {"code": code, "seat": 1}
    assert add_bot(quick, code, token).status_code == 409
    ana.sync().do("remove", seat=1)
    sam = quick.join(code)
    assert add_bot(quick, code, sam["token"]).json()["code"] == "forbidden"
    assert [player["bot"] for player in ana.do("ready")["room"]["players"]] == [False, False]
    assert ana.room["status"] == "lobby"
    ana.do("remove", seat=1)
    add_bot(quick, code, token)
    assert ana.sync().room["status"] == "playing"


def test_a_bot_pauses_gets_only_its_view_and_survives_a_restart(server, rig_deal, monkeypatch):
    rig_deal(first=1)
    given, run = [], Workers.run
    monkeypatch.setattr(Workers, "run", lambda *call: given.append(call[3:]) or run(*call))
    player = against_a_bot(server, setup_seconds=None, turn_seconds=None)
    player.until(lambda player: player.view["turn"] == 1)
    server.advance(2.499)
    server.until_quiet()
    assert player.sync().view["history"] == []

    server.restart(down_for=3600)
    player = server.connect(player.code, player.token)
    server.advance(2.5)
    assert len(player.until(waits_for_me).view["history"]) == 1
    assert {view.phase for *_, view in given} == {"setup", "play"}
    for _strategy, view in given:
        assert (type(view), view.seat, view.secrets) == (View, 1, None)


def test_a_bot_keeps_within_a_short_timer(server, rig_deal):
    rig_deal(first=1)
    player = against_a_bot(server, turn_seconds=1).until(lambda player: player.view["turn"] == 1)
    server.until_quiet()
    server.advance(0.25)
    assert player.until(waits_for_me).view["history"][0]["type"] != "timeout"


@pytest.mark.slow
def test_a_stuck_worker_holds_up_no_other_room_and_a_dead_one_is_replaced(tmp_path):
    with (
        serving("--database", tmp_path / "db", BALANCE_BOT_DELAY_SECONDS=0) as process,
        RemoteServer(process.url) as server,
    ):
        player = against_a_bot(server).until(waits_for_me)
        workers = [
            c for c in psutil.Process(process.pid).children() if "spawn_main" in str(c.cmdline())
        ]
        for worker in workers:
            worker.suspend()
        player.do("ask", mine="A", theirs="A")
        server.in_play()[0].do("ask", mine="A", theirs="A")
        assert player.sync().view["turn"] == 1
        for worker in workers:
            worker.kill()
        player.until(waits_for_me)

        orphans = psutil.Process(process.pid).children()
        process.kill()
        process.stdout.read()  # It ends only when every child has let go of it.
        assert orphans


def test_following_the_hints_plays_a_legal_game(quick):
    player = against_a_bot(quick, "easy")
    while player.until(waits_for_me).view["phase"] == "play":
        hint = ask_for_hint(player)
        assert (hint["type"], hint["step"]) == ("hint", player.state["step"])
        assert hint["reason"].endswith(".")
        player.do(hint["action"].pop("type"), **hint["action"])
    assert player.view["reason"] == "guess"
    assert ask_for_hint(player)["code"] == "not_your_turn"


def test_a_hint_gives_no_count_where_the_helper_is_forbidden(quick):
    player = against_a_bot(quick, helper=False).until(waits_for_me)
    assert not re.search(r"\d", ask_for_hint(player)["reason"])


def test_there_is_no_hint_between_people_online_nor_for_a_watcher(quick):
    first, _ = quick.in_play()
    assert "between people" in ask_for_hint(first)["message"]
    assert "Hint" not in quick.connect(first.code, first.token, html=True).frames[0]
    watcher = quick.connect(against_a_bot(quick).code)
    assert ask_for_hint(watcher)["code"] == "not_seated"


def test_a_hot_seat_hint_needs_the_cover_up_and_ignores_the_other_secret(server, rig_deal):
    rig_deal(first=0)
    hints = []
    for other in (ONE, [0, 3, 8, 9]):
        page = server.http.post("/rooms", data={"mode": "hot_seat", "name": ["Ana", "Sam"]})
        screen = server.connect(page.url.path.removeprefix("/r/"), browser=server.http)
        for secret in (ZERO, other):
            screen.do("uncover")
            assert ask_for_hint(screen)["code"] == "illegal"
            screen.do("lock", digits=secret)
        assert ask_for_hint(screen)["code"] == "not_seated"
        screen.do("uncover")
        hints.append(ask_for_hint(screen))
    assert hints[0] == hints[1]
    assert hints[0]["action"]["type"] == "ask"


def test_the_example_bot_in_the_docs_plays_a_game(server):
    example = ROOT / "examples/bot.py"
    assert example.read_text() in (ROOT / "docs/protocol.md").read_text()
    seat = server.create()
    ana = server.connect(seat["code"], seat["token"])
    ana.do("ready")
    command = [sys.executable, example, server.url, seat["code"]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={"no_proxy": "*"}) as bot:
        ana.until(lambda ana: ana.view).do("lock", digits=[1, 5, 6, 8])
        while ana.until(waits_for_me).view["phase"] == "play":
            ana.do("ask", mine="B", theirs="A")
        assert bot.communicate(timeout=PATIENCE_SECONDS)[0] == "Won by guess\n"
