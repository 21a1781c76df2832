"""Things that go wrong in a hall, and what must hold all the same."""

import json
import resource
import shutil
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from balance.server import serve
from balance.server.store.sqlite import file
from balance.server.web.http import limits
from tests.support.process import run_balance, serving
from tests.support.remote import RemoteServer
from tests.support.waiting import PATIENCE_SECONDS, wait_for

pytestmark = pytest.mark.both_databases


def turns(client):
    return [move["type"] for move in client.view["history"]]


def test_an_old_socket_closing_late_leaves_the_player_connected(server):
    old, opponent = server.in_play()
    seat = old.room["you"]
    new = server.connect(old.code, old.token)
    old.close()
    new.do("ask", mine="A", theirs="A")
    states = [json.loads(frame) for frame in opponent.sync().frames if '"playing"' in frame]
    assert all(state["room"]["players"][seat]["connected"] for state in states)


def test_two_tabs_racing_with_different_moves_play_one(server):
    one, opponent = server.in_play()
    two = server.connect(one.code, one.token)
    with server.frozen():
        for tab, card in ((one, "A"), (two, "B")):
            ask = {"type": "ask", "mine": card, "theirs": card}
            tab.send(type="act", id=card, step=tab.state["step"], action=ask)
    replies = [one.reply_to("A"), two.reply_to("B")]
    assert sorted(reply.get("code", "played") for reply in replies) == ["played", "stale"]
    assert one.sync().view == two.sync().view
    assert turns(opponent.sync()) == ["ask"]


def test_of_ten_people_joining_at_once_one_gets_the_seat(server):
    code = server.create()["code"]
    server.restart()  # So that they also race to load the room.
    browsers = [server.browser() for _ in range(10)]
    with ThreadPoolExecutor(10) as pool:
        path = f"/api/rooms/{code}/join"
        replies = list(pool.map(lambda b: b.post(path, json={"name": "Sam"}), browsers))
    assert sorted(reply.status_code for reply in replies) == [201] + [409] * 9
    (token,) = [reply.json()["token"] for reply in replies if reply.is_success]
    assert server.connect(code, token).room["you"] == 1


@pytest.mark.parametrize("early_ms", [1, 0])
def test_a_move_and_its_timeout_together_make_one_turn(server, monkeypatch, early_ms):
    first, _ = server.in_play()
    store = server.app.state.context.rooms._store
    append = store.append

    def deadline_passes_during_the_commit(entry):
        monkeypatch.setattr(store, "append", append)
        server.clock.advance(1)
        return append(entry)

    server.advance(119.999)
    server.clock.ms += 1 - early_ms
    monkeypatch.setattr(store, "append", deadline_passes_during_the_commit)
    reply = first.attempt("ask", mine="A", theirs="A")
    assert reply.get("code") == (None if early_ms else "stale")
    assert turns(server.connect(first.code)) == (["ask"] if early_ms else ["timeout"])


def stalled_reader(server, player):
    """A socket that asks for more than its buffers hold, and reads none of it."""
    tcp = socket.socket()
    tcp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    tcp.connect(("127.0.0.1", server.port))
    reader = server.socket(player.code, sock=tcp, max_queue=1, close_timeout=0)
    reader.hello(token=player.token).do("ask", act_id="again", mine="A", theirs="A")
    for _ in range(1500):
        reader.send(type="act", id="again")
    return reader


def test_a_stalled_reader_delays_nobody_and_is_dropped(start_server):
    server = start_server(rate_limit=False, small_buffers=True)
    first, second = server.in_play(turn_seconds=None)
    seat = first.room["you"]
    stalled_reader(server, first)
    for player in [second, first] * 10:
        player.sync().do("ask", mine="A", theirs="A")
    first.close()
    assert second.sync().room["players"][seat]["connected"]
    server.advance((limits.HELLO_MS + 2 * limits.STALL_MS) / 1000)
    second.until(lambda second: not second.room["players"][seat]["connected"])


def test_a_stalled_reader_does_not_hold_up_shutdown(start_server, caplog, monkeypatch):
    monkeypatch.setattr(serve, "SHUTDOWN_SECONDS", PATIENCE_SECONDS / 2)  # For a busy host.
    server = start_server(rate_limit=False, small_buffers=True)
    first, second = server.in_play()
    stalled_reader(server, first)
    second.sync().do("ask", mine="A", theirs="A")

    def unsent_bytes():
        return max(each.transport.get_write_buffer_size() for each in server.connections)

    wait_for(lambda: server.on_loop(unsent_bytes) > 60_000)
    server.shut_down()
    assert "timeout graceful shutdown exceeded" not in caplog.text
    assert second.close_code() == 1012


def test_a_burst_from_a_reader_who_keeps_up_is_answered_in_full(start_server):
    server = start_server(rate_limit=False)
    first, _ = server.in_play()
    first.do("ask", act_id="again", mine="A", theirs="A")
    with server.frozen():
        for _ in range(1000):
            first.send(type="act", id="again")
    assert [first.reply_to("again")["type"] for _ in range(1000)] == ["state"] * 1000


@pytest.mark.only_sqlite
def test_health_fails_on_a_nearly_full_disk(server, monkeypatch):
    usage = shutil.disk_usage(server.database)._replace(free=8192)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    reply = server.http.get("/healthz")
    assert (reply.status_code, "disk is full" in reply.json()["message"]) == (503, True)


@pytest.mark.only_sqlite
def test_a_locked_database_refuses_the_move_and_costs_no_turn(start_server, monkeypatch):
    monkeypatch.setattr(file, "LOCK_WAIT_SECONDS", 0.01)
    server = start_server()
    first, second = server.in_play()
    with closing(sqlite3.connect(server.database)) as intruder:
        intruder.execute("BEGIN EXCLUSIVE")
        refusal = first.attempt("ask", act_id="kept", mine="A", theirs="A")
        assert (refusal["code"], "locked" in refusal["message"]) == ("unavailable", True)
        assert server.http.post("/api/rooms", json={"name": "Kim"}).status_code == 503
        assert server.http.get("/healthz").status_code == 503
        server.advance(300)
        assert turns(server.connect(first.code)) == []
    assert server.http.get("/healthz").status_code == 200
    assert server.connect(first.code).state["remaining_ms"] == 120_000
    first.do("ask", act_id="kept", mine="A", theirs="A")
    assert turns(second.sync()) == ["ask"]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit another process")
@pytest.mark.slow
def test_a_full_disk_refuses_the_move_and_play_goes_on_afterwards(tmp_path):
    with serving("--database", tmp_path / "db") as process, RemoteServer(process.url) as server:
        first, second = server.in_play()
        limit = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, limit[1]))
        refusal = first.attempt("guess", digits=[1, 5, 6, 8])
        assert (refusal["code"], "disk" in refusal["message"]) == ("unavailable", True)
        assert server.http.get("/healthz").status_code == 503
        assert turns(second.sync()) == turns(server.connect(first.code)) == []

        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limit)
        first.do("ask", mine="A", theirs="A")
        process.kill()
        logged = process.stdout.read()
    assert logged.count("Cannot write to the database") == 1
    assert not any(hidden in logged for hidden in (first.token, "1,5,6,8", "Traceback"))
    with serving("--database", tmp_path / "db") as process, RemoteServer(process.url) as server:
        assert server.connect(first.code, first.token).view == first.view


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET body = substr(body, 1, length(body) - 1) WHERE room_id = ? AND seq = 5",
        "UPDATE events SET body = CAST(x'ff' AS TEXT) || body WHERE room_id = ? AND seq = 5",
        """UPDATE events SET body = replace(body, '"format":1', '"format":99') WHERE room_id = ?""",
        "DELETE FROM events WHERE room_id = ? AND seq = 6",
        "DELETE FROM events WHERE room_id = ?",
        "DELETE FROM seats WHERE room_id = ?",
    ],
)
def test_one_unreadable_room_does_not_stop_the_others(server, caplog, rig_deal, damage):
    rig_deal(secrets=[[1, 5, 6, 8]] * 2)
    if isinstance(server.database, str):  # PostgreSQL stores only valid UTF-8.
        damage = damage.replace("CAST(x'ff' AS TEXT)", "chr(255)")
    (broken, _), (sound, _) = server.in_play(), server.in_play()
    server.stop()
    ((room_id,),) = server.sql("SELECT id FROM rooms WHERE code = :code", code=broken.code)
    server.sql(damage.replace(":", r"\:").replace("?", ":room"), room=room_id)
    server.clock.advance(3600_000)
    server.start().advance(1)

    page = server.http.get(f"/r/{broken.code}")
    assert (page.status_code, "damaged" in page.text) == (503, True)
    assert broken.code in caplog.text
    assert "1,5,6,8" not in caplog.text + page.text
    server.connect(sound.code, sound.token).do("ask", mine="A", theirs="A")
    assert server.http.get("/healthz").status_code == 200


@pytest.mark.only_sqlite
@pytest.mark.slow
def test_a_server_that_cannot_start_says_why_in_one_line(server, tmp_path):
    newer, foreign, text = (tmp_path / name for name in ("newer", "foreign", "notes.txt"))
    for path, script in [
        (
            newer,
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES (9)",
        ),
        (foreign, "CREATE TABLE accounts (name)"),
    ]:
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    text.write_text("Not a database. " * 100)
    untouched = [path.read_bytes() for path in (newer, foreign, text)]
    for port, path, reason in [
        (0, newer, "newer Balance"),
        (0, foreign, "another program"),
        (0, text, "not a database"),
        (0, server.database, "Another Balance server"),
        (server.port, tmp_path / "fresh", f"Port {server.port} is in use"),
    ]:
        result = run_balance("serve", "--port", port, "--database", path)
        assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
        assert reason in result.stderr
    assert untouched == [path.read_bytes() for path in (newer, foreign, text)]
    assert httpx.get(f"{server.url}/healthz", trust_env=False).status_code == 200
