"""Two servers on one PostgreSQL act as one. Their clocks are moved by hand."""

import asyncio
import json
from threading import Barrier, Event

import psycopg
import pytest

from balance.server.rooms import registry
from balance.server.store.postgres import listener, statements, store
from tests.support.coop import make, quiet_move
from tests.support.coop import sit_down as sit_down_together
from tests.support.postgres import PASSWORD, sql
from tests.support.remote import ONE, ZERO
from tests.support.venue import Venue, sit_down, win
from tests.support.waiting import PATIENCE_SECONDS, wait_for


def advance(servers, seconds):
    """A second at a time, each settling before the next, as real time would pass."""
    for _ in range(seconds):
        for server in servers:
            server.advance(1)
        for server in servers:
            server.until_quiet()


def moved(client, server):
    client.close()
    return server.connect(client.code, client.token)


def across(pair, **options):
    """Seat 0, to move, is on the first server, and seat 1 on the second."""
    first, second = pair[0].in_play(**options)
    second = moved(second, pair[1])
    wait_for(lambda: pair[0].gauge("sockets") == 1)
    for server in pair:
        server.until_quiet()
    return first.sync().until(lambda client: connected(client) == [True, True]), second


def connected(client):
    return [player["connected"] for player in client.room["players"]]


def turns(client):
    return [move["type"] for move in client.view["history"]]


def logged(server, kind):
    return [
        e
        for (body,) in server.sql("SELECT body FROM events")
        if (e := json.loads(body))["type"] == kind
    ]


@pytest.fixture
def deaf(monkeypatch):
    """Every notification is missed."""
    monkeypatch.setattr(listener, "CHANNEL", "nothing_is_said_here")


def test_opponents_on_different_servers_hear_each_other_and_notices_hold_only_codes_and_ids(pair):
    with psycopg.connect(pair[0].database, autocommit=True) as spy:
        spy.execute(f"LISTEN {statements.CHANNEL}")
        first, second = across(pair)
        first.do("ask", mine="A", theirs="A")
        second.until(lambda client: turns(client) == ["ask"]).do("guess", digits=ZERO)
        assert first.until(lambda client: client.view["reason"]).view["winner"] == 1
        words = {word for notice in spy.notifies(timeout=0.1) for word in notice.payload.split()}
    players = {f"@{each}" for (each,) in pair[0].sql("SELECT player_id FROM seats")}
    assert words == {first.code, *players}


@pytest.mark.usefixtures("deaf")
def test_no_request_depends_on_a_notification(pair):
    one, two = pair
    room = one.create()
    assert two.http.get(f"/r/{room['code']}").status_code == 200
    ana, sam = (two.connect(room["code"], seat["token"]) for seat in (room, one.join(room["code"])))
    ana = moved(ana, one)
    for player in (ana, sam):
        player.do("ready")
    ana.do("lock", step=sam.state["step"], digits=ZERO)  # Its server has not seen the start.
    sam.do("lock", digits=ONE)
    ana.do("ask", act_id="once", step=sam.state["step"], mine="A", theirs="A")
    assert turns(moved(ana, two)) == ["ask"]


@pytest.mark.usefixtures("deaf")
def test_a_missed_notification_heals_within_a_second(pair):
    first, second = pair[0].in_play()
    second = moved(second, pair[1])
    for server in pair:
        server.until_quiet()
    first.sync().do("ask", mine="A", theirs="A")
    assert turns(second.sync()) == []
    advance(pair, 1)
    assert (turns(second.sync()), connected(second)) == (["ask"], [True, True])


def test_a_dropped_listener_comes_back_and_catches_up(pair):
    first, second = across(pair)
    listeners = "SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"
    for _ in range(2):
        dropped = sql(
            pair[0].database, f"SELECT pg_terminate_backend(pid) FROM ({listeners}) AS each"
        )
        assert len(dropped) == 2
        for mover, other in [(first, second), (second, first)]:
            before = len(turns(mover))
            mover.do("ask", mine="A", theirs="A")
            other.until(lambda client, before=before: len(turns(client)) > before)
    advance(pair, 2)
    for player in (first, second):  # Presence is stored again after the moves have been caught up.
        player.sync().until(lambda client: connected(client) == [True, True])
    assert pair[0].sql("SELECT count(*) FROM servers") == [(2,)]


@pytest.mark.parametrize("same_id", [True, False])
def test_a_move_sent_to_both_servers_at_once_is_played_once(pair, same_id):
    first, second = pair[0].in_play()
    tabs = [first, pair[1].connect(first.code, first.token)]
    for turn in range(10):
        step, ids = first.sync().state["step"], [f"{turn}-{0 if same_id else n}" for n in (0, 1)]
        with pair[0].frozen(), pair[1].frozen():
            for tab, act_id in zip(tabs, ids, strict=True):
                tab.send(
                    type="act",
                    id=act_id,
                    step=step,
                    action={"type": "ask", "mine": "A", "theirs": "B"},
                )
        replies = sorted(t.reply_to(i).get("code", "ack") for t, i in zip(tabs, ids, strict=True))
        assert replies == (["ack", "ack"] if same_id else ["ack", "stale"])
        second.until(lambda client: client.view["turn"] == 1).do("ask", mine="A", theirs="A")
    assert len(turns(second)) == 20


def test_a_draft_on_one_server_shows_on_no_other_socket_of_the_other(pair):
    drafter, opponent = pair[0].in_setup()
    own_tab = pair[1].connect(drafter.code, drafter.token)
    opponent = pair[1].connect(opponent.code, opponent.token)
    advance(pair, 1)
    frames = opponent.sync().frames
    before = [frame for frame in frames if "pong" not in frame]
    drafter.do("draft", digits=ZERO)
    own_tab.until(lambda client: client.view["secret"] == ZERO)
    advance(pair, 1)
    assert [frame for frame in opponent.sync().frames if "pong" not in frame] == before


def test_presence_counts_every_tab_on_every_server(pair):
    first, second = across(pair)
    other_tab = pair[0].connect(second.code, second.token)
    second.close()
    advance(pair, 1)
    assert connected(first.sync()) == [True, True]
    other_tab.close()
    first.until(lambda client: connected(client) == [True, False])
    pair[1].connect(second.code, second.token)
    first.until(lambda client: connected(client) == [True, True])


def test_a_timeout_happens_once_with_both_servers_watching(pair):
    first, second = across(pair, turn_seconds=3)
    advance(pair, 7)
    assert turns(first.sync()) == turns(second.sync()) == ["timeout"] * 2
    assert len(logged(pair[0], "timed_out")) == 2


def test_a_clock_runs_out_though_the_only_server_that_knew_it_is_gone(pair):
    for player in pair[0].in_play(turn_seconds=3):
        player.close()
    wait_for(lambda: pair[0].gauge("sockets") == 0)
    pair[0].until_quiet()  # Players who were still listed would lead the other server to the room.
    pair[0].stop()
    advance(pair[1:], 3)
    assert logged(pair[1], "timed_out") == []
    advance(pair[1:], 2)
    assert len(logged(pair[1], "timed_out")) == 1


@pytest.mark.parametrize("survivors", [slice(0, 2), slice(1, 2)], ids=["both", "the other"])
def test_a_bot_moves_once_whichever_servers_are_alive(pair, survivors):
    (ana,) = sit_down_together(pair[0], people=1, bots=1)
    watcher = pair[1].connect(ana.code)
    make(ana, quiet_move(ana.view))
    watcher.until(lambda client: client.view["turn"] == 1)
    if survivors.start:
        pair[0].stop()
    advance(pair[survivors], 4)
    assert [turn["seat"] for turn in watcher.sync().view["history"]] == [0, 1]


def test_a_hot_seat_cover_lifted_on_one_server_stays_down_on_the_other(pair):
    browser = pair[0].browser()
    made = browser.post("/rooms", data={"mode": "hot_seat", "name": ["Ana", "Sam"]})
    code = made.url.path.removeprefix("/r/")
    old = pair[0].connect(code, browser=browser)
    assert old.do("uncover")["view"]["secret"]
    with pair[0].frozen():
        assert pair[1].connect(code, browser=browser).do("uncover")["view"]["secret"]
    old.until(lambda client: client.view["secret"] is None)


def test_a_lobby_that_is_open_on_another_server_is_not_deleted(pair, monkeypatch):
    monkeypatch.setattr(registry, "LIVE", registry.LIVE._replace(lobby_ms=1000))
    kept, unused = pair[0].create(), pair[0].create()
    pair[1].connect(kept["code"], kept["token"])
    pair[1].until_quiet()
    pair[0].restart()
    advance(pair[:1], 30)
    statuses = [pair[1].http.get(f"/r/{room['code']}").status_code for room in (kept, unused)]
    assert statuses == [200, 404]


def test_a_night_takes_each_step_once_across_servers_and_outlives_one(pair):
    one, two = pair
    venue = Venue(one.url, one.database)
    with venue.open:
        venue.open_night("Ana", "Sam", "Kim", "Lee", rounds=2)
        venue.url = two.url
        projector = venue.organiser.follow("projector")
        boards = venue.start_round()
        for board, server in zip(boards, pair, strict=True):
            venue.url = server.url
            win(sit_down(board), 0)
        projector.shows("Round 2 of 2 is about to start")
        venue.url = one.url
        (playing, _) = venue.start_round()
        venue.order("/clocks", paused=True)
        one.stop()

        venue.url = two.url
        venue.order("/clocks", paused=False)
        win(sit_down(playing), 1)
        advance([two], 181)  # In one leap, a projector in mid-update would count as stalled.
        projector.shows("Final standings")
        two.until_quiet()
        assert venue.view.night.results_version == 4
        assert two.sql("SELECT count(*) FROM rooms") == [(4,)]
        assert two.sql("SELECT count(*) FROM ratings") == [(6,)]


def test_a_server_that_read_the_night_before_a_pause_does_not_undo_it(pair):
    one, two = pair
    venue, conductor = Venue(one.url, one.database), two.app.state.context.club._reconciler
    has_read, may_go_on = Event(), Event()

    async def held_up(board, room_of=conductor.room_of):
        has_read.set()
        await asyncio.to_thread(may_go_on.wait, PATIENCE_SECONDS)
        return await room_of(board)

    with venue.open:
        venue.open_night("Ana", "Sam")
        sit_down(*venue.start_round())
        conductor.room_of = held_up
        two.advance(1)
        assert has_read.wait(PATIENCE_SECONDS)
        venue.order("/clocks", paused=True)
        may_go_on.set()
        advance(pair, 2)
    assert [event["paused"] for event in logged(one, "paused")] == [True]


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_an_outage_refuses_moves_and_costs_nobody_a_turn(pair, postgres, caplog, mode):
    first, second = across(pair, turn_seconds=60)
    unwatched, _ = pair[0].in_play(turn_seconds=60)
    with postgres.down(mode):
        refusal = first.attempt("ask", act_id="kept", mine="A", theirs="A")
        assert (refusal["code"], "cannot reach its database" in refusal["message"]) == (
            "unavailable",
            True,
        )
        for server in pair:
            health = server.http.get("/healthz")
            assert (health.status_code, health.json()["message"]) == (503, refusal["message"])
            server.advance(300)
            server.until_quiet()
        assert turns(pair[0].connect(first.code, first.token)) == []
        # The other has never seen this device, and cannot know that it has not been signed out.
        (stranger := pair[1].socket(first.code)).send(type="hello", token=first.token)
        assert stranger.receive()["code"] == "unavailable"
    for server in pair:
        assert server.http.get("/healthz").status_code == 200
    advance(pair, 20)
    assert turns(unwatched.sync()) == []
    first.do("ask", act_id="kept", mine="A", theirs="A")
    second.until(lambda client: turns(client) == ["ask"] and connected(client) == [True, True])
    assert "Cannot write to the database" in caplog.text
    assert PASSWORD not in caplog.text


def test_a_frozen_database_gets_a_refusal_and_a_move_that_it_stores_late_counts_once(
    pair, postgres, monkeypatch
):
    first, second = across(pair)
    with monkeypatch.context() as patch, postgres.frozen():
        patch.setattr(store, "PATIENCE_SECONDS", 0.1)
        assert first.attempt("ask", act_id="kept", mine="A", theirs="A")["code"] == "unavailable"
        assert pair[0].http.get("/healthz").status_code == 503
    first.do("ask", act_id="kept", mine="A", theirs="A")
    assert turns(second.until(turns)) == turns(first) == ["ask"]


def test_a_stall_of_writes_alone_fails_health_and_costs_no_turn(pair):
    first, second = across(pair, turn_seconds=60)
    advance(pair, 58)
    with psycopg.connect(pair[0].database) as intruder:
        intruder.execute("LOCK events IN EXCLUSIVE MODE")
        assert first.attempt("ask", mine="A", theirs="A")["code"] == "unavailable"
        advance(pair[1:], 2)
        assert [server.http.get("/healthz").status_code for server in pair] == [503, 503]
    advance(pair[1:], 3)
    first.do("ask", mine="A", theirs="A")
    assert turns(second.until(turns)) == ["ask"]


@pytest.mark.usefixtures("deaf")
def test_two_servers_that_both_lock_a_bots_secret_store_one(pair):
    both_thinking = Barrier(2, timeout=PATIENCE_SECONDS)

    async def think(_kind, function, *arguments):
        await asyncio.to_thread(both_thinking.wait)
        return function(*arguments)

    for server in pair:
        server.app.state.context.rooms.workers.run = think
    code = pair[0].browser().post("/rooms", data={"mode": "computer"}).url.path[-6:]
    pair[1].connect(code)
    advance(pair, 1)
    assert len(logged(pair[0], "acted")) == 1


def test_a_damaged_room_with_an_overdue_clock_is_reported_once(pair, caplog):
    pair[0].in_play(turn_seconds=1)
    pair[0].stop()
    pair[1].sql("UPDATE events SET body = 'damaged' WHERE seq = 3")
    advance(pair[1:], 6)
    assert caplog.text.count("cannot be read") == 1


def test_reactions_cross_servers_once_and_share_one_limit(pair):
    ana, _ = pair[0].lobby()
    tabs = [server.connect(ana.code, ana.token, reactions=True) for server in pair]
    phrases = ["good_luck", "nice", "ouch"]
    for sender, phrase in zip((0, 1, 0), phrases, strict=True):
        tabs[sender].send(type="react", phrase=phrase)
        assert [tab.next("reaction")["phrase"] for tab in tabs] == [phrase, phrase]
    tabs[1].send(type="react", phrase="nice")
    assert tabs[1].next("reaction", "error")["code"] == "rate_limited"


def test_notes_and_a_second_tap_find_their_room_on_either_server(pair):
    first, _ = across(pair)
    first.note(A3="x")
    assert moved(first, pair[1]).note()["marks"] == {"A3": "x"}
    one, other = (server.browser() for server in pair)
    one.get("/")
    other.cookies.update(one.cookies)
    rooms = {b.post("/rooms", data={"name": "Ana", "once": "first"}).url.path for b in (one, other)}
    assert len(rooms) == 1


def test_an_outage_of_the_database_is_handed_back_once(pair, postgres):
    first, second = across(pair)
    advance(pair, 10)
    with postgres.down():
        for server in pair:
            server.advance(60)
            server.until_quiet()
    for server in pair:
        assert server.http.get("/healthz").status_code == 200
    advance(pair, 2)
    assert first.ping()["remaining_ms"] == second.ping()["remaining_ms"] == 108_000


def test_an_outage_ends_when_the_first_server_is_back(pair):
    first, _ = across(pair)
    advance(pair, 10)
    for server in pair:
        server.kill()
        server.clock.advance(600_000)
    pair[0].start()
    advance(pair[:1], 20)
    pair[1].clock.advance(20_000)
    pair[1].start()
    assert [server.connect(first.code).state["remaining_ms"] for server in pair] == [90_000] * 2


@pytest.mark.parametrize("asleep", [False, True], ids=["killed", "asleep"])
def test_a_server_that_alone_was_away_hands_out_no_time(pair, asleep):
    first, second = across(pair)
    if not asleep:
        pair[0].kill()
    advance(pair[1:], 41)
    if asleep:
        pair[0].sleep(41)
    else:
        pair[0].clock.advance(41_000)
        pair[0].start()
    assert pair[0].connect(first.code).state["remaining_ms"] == 79_000
    assert (second.ping()["remaining_ms"], logged(pair[1], "extended")) == (79_000, [])


def uncovered_on_the_first(pair):
    """Returns the screen, its browser, and a watcher on the second server."""
    browser = pair[0].browser()
    made = browser.post("/rooms", data={"mode": "hot_seat", "name": ["Ana", "Sam"]})
    screen = pair[0].connect(made.url.path.removeprefix("/r/"), browser=browser)
    pair[0].until_quiet()
    screen.do("uncover")
    return screen, browser, pair[1].connect(screen.code)


def test_only_the_server_that_hears_a_screen_runs_out_its_clock(pair):
    screen, _, watcher = uncovered_on_the_first(pair)
    for server in reversed(pair):
        assert logged(server, "timed_out") == []
        server.advance(61)
        server.until_quiet()
    for client in (screen, watcher):
        client.until(lambda client: client.view["locked"] == [True, False])


def test_a_hand_is_covered_when_the_server_that_showed_it_dies(pair):
    screen, browser, watcher = uncovered_on_the_first(pair)
    advance(pair, 20)
    pair[0].kill()
    wait_for(lambda: not watcher.ping()["remaining_ms"], pause=lambda _: advance(pair[1:], 1))
    assert (
        40_000
        <= pair[1].connect(screen.code, browser=browser).do("uncover")["remaining_ms"]
        <= 50_000
    )
