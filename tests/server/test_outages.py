"""Time that the server was away is charged to nobody."""

from threading import Event

import pytest

from balance.server.rooms import registry, uptime
from balance.server.rooms.outages import Outage, Outages, gaps_between
from balance.server.store import heartbeats
from balance.server.store.heartbeats import Heartbeat
from tests.support.coop import sit_down as sit_down_together
from tests.support.remote import ZERO
from tests.support.venue import sit_down
from tests.support.waiting import PATIENCE_SECONDS, wait_for

HOUR = 3600
WEEK = 7 * 24 * HOUR


def turns(client):
    return [move["type"] for move in client.view["history"]]


def pass_time(server, seconds):
    server.advance(seconds)
    server.until_quiet()


def stop(server, seconds):
    server.restart(down_for=seconds)


def kill(server, seconds):
    server.kill()
    server.clock.advance(seconds * 1000)
    server.start()


def sleep(server, seconds):
    server.sleep(seconds)
    server.http.get("/healthz").raise_for_status()


def lose_the_database(server, seconds):
    server.sql("ALTER TABLE events RENAME COLUMN body TO away")
    assert server.http.post("/api/rooms", json={"name": "Kim"}).status_code == 503
    pass_time(server, min(seconds, 300))
    server.sql("ALTER TABLE events RENAME COLUMN away TO body")
    server.http.get("/healthz").raise_for_status()


@pytest.fixture(params=[stop, kill, sleep, lose_the_database])
def be_away(request, server):
    def be_away(seconds):
        server.until_quiet()
        request.param(server, seconds)
        server.until_quiet()

    return be_away


@pytest.mark.parametrize(
    ("allowance", "used", "away", "left"),
    [(120, 2, WEEK, 118), (120, 10, 20, 110), (120, 110, HOUR, 30), (10, 9, HOUR, 10)],
)
def test_a_turn_resumes_with_what_it_had_or_its_grace(server, be_away, allowance, used, away, left):
    first, _ = server.in_play(turn_seconds=allowance)
    server.advance(used)
    be_away(away)
    first = server.connect(first.code, first.token)
    assert (first.state["remaining_ms"], first.ping()["remaining_ms"]) == (left * 1000,) * 2
    pass_time(server, left - 0.001)
    assert turns(first.sync()) == []
    server.advance(0.001)
    first.until(lambda first: turns(first) == ["timeout"])


def test_setup_resumes_and_a_lock_does_not_count_the_outage_again(server, be_away):
    ana, _ = server.in_setup()
    server.advance(10)
    be_away(HOUR)
    ana = server.connect(ana.code, ana.token)
    pass_time(server, 5)
    assert ana.do("lock", digits=ZERO)["remaining_ms"] == 45_000


@pytest.mark.both_databases
def test_a_room_that_is_not_in_memory_outlasts_two_outages_and_then_runs_out(server, be_away):
    for player in server.in_play(turn_seconds=1000):
        player.close()
    server.restart()
    for _ in range(2):
        server.advance(100)
        be_away(200)
    due = server.clock.now() + 800_000
    pass_time(server, 799)
    assert server.sql("SELECT deadline FROM rooms") == [(due,)]
    pass_time(server, 1)
    pass_time(server, 2)  # On PostgreSQL, a poll finds a room that has left memory.
    assert turns(server.connect(player.code)) == ["timeout"]


@pytest.mark.both_databases
def test_a_kill_just_after_a_restart_neither_loses_the_outage_nor_doubles_it(server):
    seen, unseen = (server.in_play(turn_seconds=600)[0].code for _ in range(2))
    server.advance(100)
    kill(server, 60)
    assert server.connect(seen).state["remaining_ms"] == 500_000
    kill(server, 60)
    assert [server.connect(code).state["remaining_ms"] for code in (seen, unseen)] == [500_000] * 2


def test_a_restart_too_short_to_be_an_outage_still_leaves_the_grace(server):
    first, _ = server.in_play()
    server.advance(115)
    server.restart()
    assert server.connect(first.code).state["remaining_ms"] == 30_000


def test_a_page_that_stays_connected_through_a_sleep_is_sent_the_resumed_time(server):
    first, _ = server.in_play()
    pass_time(server, 20)
    server.sleep(HOUR)
    server.advance(1)  # Its next look at the clock.
    assert first.next("state")["remaining_ms"] == 100_000


def test_an_outage_after_the_clock_was_set_back_is_still_seen(server):
    pass_time(server, 600)
    sleep(server, -500)
    first, _ = server.in_play()
    server.advance(20)
    kill(server, 200)
    assert server.connect(first.code).state["remaining_ms"] == 100_000


def test_a_club_game_waits_as_long_for_a_missing_player_as_it_would_have(server, venue):
    venue.open_night("Ana", "Sam", wait_seconds=180)
    venue.start_round()
    pass_time(server, 10)
    sleep(server, HOUR)
    pass_time(server, 169)
    assert venue.marks() == {"Ana": ["playing"], "Sam": ["playing"]}
    server.advance(1)
    wait_for(lambda: venue.marks() == {"Ana": ["forfeited"], "Sam": ["forfeited"]})


@pytest.mark.both_databases
@pytest.mark.parametrize("how", [stop, kill, sleep])
def test_the_projector_shows_the_resumed_time(server, venue, how):
    venue.open_night("Ana", "Sam")
    sit_down(*venue.start_round())
    pass_time(server, 20)
    how(server, HOUR)
    server.until_quiet()
    projector = venue.organiser.follow("projector")
    projector.until(lambda projector: "remaining_ms" in projector.state)
    assert projector.state["remaining_ms"] == 100_000


@pytest.mark.both_databases
@pytest.mark.parametrize("seconds", [20, HOUR])
def test_a_pause_just_after_a_sleep_keeps_the_resumed_time(server, venue, seconds):
    venue.open_night("Ana", "Sam")
    first, _ = sit_down(*venue.start_round())
    pass_time(server, 20)
    server.sleep(seconds)
    for paused in (True, False):
        venue.order("/clocks", paused=paused)
    assert first.ping()["remaining_ms"] == 100_000


def test_an_outage_is_no_part_of_keeping_the_table_waiting(server, be_away, rig_deal):
    rig_deal(first=0)
    players = sit_down_together(server, people=2)
    server.advance(100)
    be_away(HOUR)
    _, sam = (server.connect(player.code, player.token) for player in players)
    page = server.connect(sam.code, sam.token, html=True)
    assert 'data-shows-in="20000"' in "".join(page.state["html"].values())
    pass_time(server, 19)
    assert sam.attempt("stand_in", seat=0)["code"] == "illegal"
    pass_time(server, 1)
    sam.do("stand_in", seat=0)


def test_an_unused_lobby_expires_only_while_the_server_is_there(server, be_away, monkeypatch):
    monkeypatch.setattr(registry, "LIVE", registry.LIVE._replace(lobby_ms=300_000))
    server.create()
    server.advance(100)
    be_away(WEEK)
    pass_time(server, 190)
    assert len(server.sql("SELECT * FROM rooms")) == 1
    pass_time(server, 40)
    assert server.sql("SELECT * FROM rooms") == []


def test_a_disk_that_hangs_without_failing_is_an_outage(server, monkeypatch):
    first, _ = server.in_play()
    pass_time(server, 20)
    answers, save = Event(), heartbeats.save
    with monkeypatch.context() as patch:
        patch.setattr(uptime, "STALL_SECONDS", 0)
        patch.setattr(heartbeats, "save", lambda *a: answers.wait(PATIENCE_SECONDS) and save(*a))
        server.advance(2)
        wait_for(lambda: first.ping()["remaining_ms"] == 100_000)
        server.advance(60)
    answers.set()
    server.until_quiet()
    assert first.ping()["remaining_ms"] == 100_000
    pass_time(server, 10)
    assert first.ping()["remaining_ms"] == 90_000


def test_an_idle_server_writes_nothing_and_old_heartbeats_are_dropped(server, monkeypatch):
    monkeypatch.setattr(heartbeats, "KEPT", 2)
    for _ in range(3):
        sleep(server, HOUR)
    before = server.sql("SELECT * FROM heartbeats")
    pass_time(server, 60)
    assert (server.sql("SELECT * FROM heartbeats"), len(before)) == (before, 2)


def test_only_what_no_heartbeat_covers_is_an_outage():
    stretches = [(10, 50), (20, 30), (40, 45), (52, 60), (100, 110), (200, 200)]
    gaps = gaps_between([Heartbeat(0, *times) for times in stretches], longer_than=2)
    assert gaps == [Outage(60, 100), Outage(110, 200)]
    outages = Outages(gaps, back_at=200)
    assert [outages.served_ms(start, 205) for start in (55, 80, 202)] == [20, 15, 3]
    assert [outages.earlier_by(served, 205) for served in (20, 10, 3)] == [55, 105, 202]
