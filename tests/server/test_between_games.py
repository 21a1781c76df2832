"""The lobby and the wait for a rematch: options, taking back a ready, and closing."""

import re
from contextlib import closing

import pytest

from balance.server.rooms import registry
from tests.support.remote import ONE, ZERO
from tests.support.waiting import wait_for

QUICK = {"setup_seconds": 30, "turn_seconds": 30}


def readiness(client):
    return [player["ready"] for player in client.sync().room["players"]]


def test_ready_can_be_taken_back_until_the_game_starts(server):
    ana, sam = server.lobby()
    ana.do("ready")
    ana.do("unready", step=99)
    assert sam.do("ready")["room"]["status"] == "lobby"
    events = server.sql("SELECT * FROM events")
    ana.do("unready")
    assert server.sql("SELECT * FROM events") == events
    ana.do("ready")
    assert ana.attempt("unready")["code"] == "illegal"


def test_new_options_have_to_be_agreed_to_again(server):
    ana, sam = server.lobby()
    sam.do("ready")
    shown = sam.state["step"]
    ana.do("options", options=QUICK)
    assert readiness(sam) == [False, False]
    assert sam.room["options"] == QUICK | {"helper": True, "head_start": None}
    assert sam.attempt("ready", step=shown, as_shown=True)["code"] == "stale"
    sam.do("ready", as_shown=True)
    assert ana.do("ready")["remaining_ms"] == 30_000


def test_options_are_the_creators_to_change_between_games(server):
    ana, sam = server.lobby()
    assert "creator" in sam.attempt("options", options=QUICK)["message"]
    assert ana.attempt("options", options={"turn_seconds": 0})["code"] == "malformed"
    assert ana.attempt("options")["code"] == "malformed"
    team = server.create(game="coop")
    refusal = server.connect(team["code"], team["token"]).attempt("options", options={"players": 3})
    assert "number of seats" in refusal["message"]
    assert server.in_setup()[0].attempt("options", options=QUICK)["code"] == "illegal"


def test_a_finished_game_keeps_its_options_when_the_next_has_others(server):
    ana, _ = server.in_setup()
    ana.do("resign")
    path = f"/r/{ana.code}/games/1.json"
    before = server.http.get(path).json()
    ana.do("options", options=QUICK | {"helper": False})
    server.restart()
    assert server.connect(ana.code).room["options"]["helper"] is False
    assert server.http.get(path).json() == before


@pytest.mark.both_databases
def test_a_closed_room_takes_nobody_leaves_the_home_page_and_is_deleted(server, monkeypatch):
    host = server.browser()
    code = host.post("/rooms", data={"name": "Ana"}).url.path.removeprefix("/r/")
    sam = server.connect(code, server.join(code)["token"])
    assert sam.attempt("close")["code"] == "illegal"
    assert code in host.get("/").text
    ana = server.connect(code, browser=host)
    ana.do("close")
    assert "closed" in sam.attempt("ready")["message"]
    assert "closed" in server.http.post(f"/api/rooms/{code}/join", json={"name": "K"}).text
    assert "This room was closed" in host.get(f"/r/{code}").text
    assert code not in host.get("/").text
    monkeypatch.setattr(registry, "LIVE", registry.LIVE._replace(lobby_ms=1000))
    server.restart()
    # PostgreSQL takes a moment to show that the old server's players are gone.
    wait_for(
        lambda: not server.sql("SELECT * FROM rooms"), pause=lambda _: server.let_idle_rooms_go()
    )
    assert server.http.get(f"/r/{code}").status_code == 404


def test_a_room_that_has_started_cannot_be_closed(server):
    assert server.in_setup()[0].attempt("close")["code"] == "illegal"


def test_a_second_tap_on_create_finds_the_same_room_and_a_new_page_makes_another(server):
    def form():
        return {"name": "Ana", "once": re.search(r'"once" value="(\w+)"', http.get("/").text)[1]}

    http = server.browser()
    first_page = form()
    made = [http.post("/rooms", data=first_page).url for _ in range(2)]
    assert made[0] == made[1]
    made.append(http.post("/rooms", data=form()).url)
    for _ in range(9):  # From a tab that was left open.
        server.advance(60)
        made.append(http.post("/rooms", data=first_page).raise_for_status().url)
    assert len(set(made)) == 11
    assert server.browser().post("/rooms", data=first_page).url not in made


def test_exposure_allows_for_the_opponents_misses_on_the_page_alone(server, rig_deal):
    rig_deal(first=0)
    ana, sam = server.in_play()
    for player, question in zip((ana, sam) * 2, ["C A", "BC AD", "D B", "C D"], strict=True):
        mine, theirs = question.split()
        player.sync().do("ask", mine=mine, theirs=theirs)
    misses = [secret for secret in ana.sync().view["possible"]["secrets"] if secret != ONE]
    for miss, shown in zip(misses, [5, 4, 3, 2, 1, 1, 1], strict=True):
        ana.sync().do("guess", digits=miss)
        page = server.connect(sam.code, sam.token, html=True).state["html"]
        assert f"<b>{shown}–11</b>" in page["exposure-brief"]
        assert sam.sync().view["exposure"] == {"min": 6, "max": 11}
        sam.do("ask", mine="C", theirs="D")
    ana.sync().do("guess", digits=ONE)
    assert sam.sync().view["secrets"] == [ZERO, ONE]
    for player, closeness in ((ana, "They were down to"), (sam, "You were down to")):
        page = server.connect(player.code, player.token, html=True).state["html"]
        assert f"{closeness} <b>8</b> secrets." in page["stage"]


@pytest.mark.parametrize("for_a_rematch", [False, True])
def test_every_open_socket_is_sent_the_changed_options(server, for_a_rematch):
    players = server.in_play() if for_a_rematch else server.lobby()
    ana, sam = sorted(players, key=lambda player: player.room["you"])
    if for_a_rematch:
        ana.do("resign")
    watcher = server.connect(ana.code)
    ana.sync().do("options", options={"turn_seconds": 45})
    for client in (ana, sam, watcher):
        assert client.sync().room["options"]["turn_seconds"] == 45


@pytest.mark.parametrize(
    ("for_a_rematch", "news"), [(False, "say again that you’re ready"), (True, "offer is off")]
)
def test_whoever_had_agreed_is_told_that_new_options_undid_it(server, for_a_rematch, news):
    def is_told(player, **hello):
        with closing(server.connect(player.code, player.token, html=True, **hello)) as page:
            return news in "".join(page.state["html"].values())

    players = server.in_play() if for_a_rematch else server.lobby()
    ana, sam = sorted(players, key=lambda player: player.room["you"])
    if for_a_rematch:
        ana.do("resign")
    sam.do("ready")
    ana.do("options", options=QUICK)
    ana.do("options", options={"helper": False})
    assert (is_told(sam), is_told(sam, away=True), is_told(ana)) == (True, True, False)
    sam.do("ready")
    sam.do("unready")
    assert not is_told(sam)
