"""When something is wrong, the server says so, and it carries on by itself once it can."""

import errno
import logging
import resource
import shutil
import signal
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from balance.errors import CannotRun
from balance.server.rooms import registry
from balance.server.store.database import open_database
from balance.server.web.club import screens
from tests.support.process import serving
from tests.support.remote import RemoteServer
from tests.support.server import Faults
from tests.support.waiting import PATIENCE_SECONDS


def turns(client):
    return [move["type"] for move in client.view["history"]]


def no_files(*_):
    raise OSError(errno.EMFILE, "Too many open files")


@pytest.fixture
def tracebacks(server):
    """Those that the server has logged. Clear the list, or the test fails."""
    return next(each for each in logging.getLogger().handlers if isinstance(each, Faults)).seen


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_every_orderly_stop_leaves_one_whole_file(tmp_path, stop, request):
    # Under nohup, the server would inherit an order to ignore SIGHUP.
    request.addfinalizer(partial(signal.signal, stop, signal.signal(stop, signal.SIG_DFL)))
    database = tmp_path / "db"
    with (
        serving("--database", database) as process,
        RemoteServer(process.url) as server,
        closing(sqlite3.connect(database)) as other_program,
    ):
        server.in_play()
        other_program.execute("SELECT * FROM rooms").fetchall()
        process.send_signal(stop)
        assert (process.wait(PATIENCE_SECONDS), process.stdout.read()) == (0, "")
        copy = shutil.copy(database, tmp_path / "copy")
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("SELECT status FROM rooms").fetchall() == [("playing",)]


@pytest.mark.parametrize("suffixes", [[""], ["-wal"], ["", "-wal", "-shm"]])
def test_with_its_files_gone_no_move_is_acknowledged(start_server, tmp_path, suffixes):
    server = start_server(tmp_path / "new")
    first, second = server.in_play()
    files = [Path(f"{server.database}{suffix}") for suffix in suffixes]
    for path in files:
        path.rename(f"{path}.away")
    health = server.http.get("/healthz")
    assert (health.status_code, "deleted or moved" in health.text) == (503, True)
    refusal = first.attempt("ask", act_id="kept", mine="A", theirs="A")
    assert (refusal["code"], "deleted or moved" in refusal["message"]) == ("unavailable", True)
    assert not any(path.exists() for path in files)
    for path in files:
        Path(f"{path}.away").rename(path)
    first.do("ask", act_id="kept", mine="A", theirs="A")
    assert (turns(second.sync()), server.http.get("/healthz").status_code) == (["ask"], 200)


@pytest.mark.both_databases
@pytest.mark.parametrize("table", ["events", "seats", "notes", "members"])
def test_health_fails_at_once_without_a_table(server, table):
    server.sql(f"ALTER TABLE {table} RENAME TO away")
    assert server.http.get("/healthz").status_code == 503
    server.sql(f"ALTER TABLE away RENAME TO {table}")
    assert server.http.get("/healthz").status_code == 200


@pytest.mark.both_databases
def test_while_events_cannot_be_written_health_fails_and_no_clock_runs_out(server):
    first, _ = server.in_play(turn_seconds=10)
    server.sql("ALTER TABLE events RENAME COLUMN body TO away")
    assert first.attempt("ask", mine="A", theirs="A")["code"] == "unavailable"
    for _ in range(4):
        server.advance(4)
        server.until_quiet()
        assert server.http.get("/healthz").status_code == 503
    server.sql("ALTER TABLE events RENAME COLUMN away TO body")
    assert server.http.get("/healthz").status_code == 200
    assert turns(server.connect(first.code)) == []
    assert len(server.sql("SELECT * FROM rooms")) == 1


def test_a_bot_s_failed_move_is_logged_once_and_tried_again(server, tracebacks, monkeypatch):
    made = server.create()
    bearer = {"authorization": f"Bearer {made['token']}"}
    server.http.post(f"/api/rooms/{made['code']}/bots", json={"level": "easy"}, headers=bearer)
    ana = server.connect(made["code"], made["token"])
    with monkeypatch.context() as patch:
        patch.setattr(registry, "play_for_bot", no_files)
        ana.do("ready")
        for _ in range(3):
            server.until_quiet()
            server.advance(1)
        server.until_quiet()
    assert len(tracebacks) == 1
    assert "Too many open files" in tracebacks.pop()
    server.advance(1)
    ana.until(lambda ana: ana.view["locked"][1])


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit another process")
@pytest.mark.slow
def test_a_bot_moves_once_files_can_be_opened_again(tmp_path):
    with serving("--database", tmp_path / "db") as process, RemoteServer(process.url) as server:
        made = server.create()
        bearer = {"authorization": f"Bearer {made['token']}"}
        server.http.post(f"/api/rooms/{made['code']}/bots", json={}, headers=bearer)
        ana = server.connect(made["code"], made["token"])
        limit = resource.prlimit(process.pid, resource.RLIMIT_NOFILE)
        resource.prlimit(process.pid, resource.RLIMIT_NOFILE, (3, limit[1]))
        ana.do("ready")
        assert "Too many open files" in process.stdout.readline()
        page = server.http.get("/rules")
        assert (page.status_code, "met a fault" in page.text) == (500, True)
        assert "safe" not in page.text
        resource.prlimit(process.pid, resource.RLIMIT_NOFILE, limit)
        ana.until(lambda ana: ana.view["locked"][1])


def test_a_club_screen_that_fails_is_tried_again_and_spares_the_rest(
    server, venue, tracebacks, monkeypatch
):
    venue.open_night()
    projector, console = venue.organiser.follow("projector"), venue.organiser.follow("console")
    with monkeypatch.context() as patch:
        patch.setitem(screens.FOLLOW_THE_CLUB, "projector", no_files)
        venue.arrive("Ana")
        console.shows("Ana")
    assert "Too many open files" in tracebacks.pop()
    server.advance(1)
    projector.shows("Ana")


@pytest.mark.both_databases
@pytest.mark.parametrize("while_stopped", [False, True])
def test_setting_the_clock_back_an_hour_gives_a_turn_its_time_and_no_more(server, while_stopped):
    first, _ = server.in_play(turn_seconds=20)
    server.advance(5)
    if while_stopped:
        server.stop()
        server.clock.sleep(-3600_000)
        server.start()
        watcher = server.connect(first.code)
    else:
        watcher = first
        server.on_loop(lambda: server.clock.sleep(-3600_000))
    for seconds, played in [(1, []), (18, []), (2, ["timeout"])]:
        server.advance(seconds)
        server.until_quiet()
        assert turns(watcher.sync()) == played


def test_a_host_too_long_to_be_one_is_refused(server, venue):
    venue.open_night()
    for path in (f"/r/{server.create()['code']}/qr.svg", f"{venue.check_in_path}/qr.svg", "/"):
        refusal = server.http.get(path, headers={"host": "a" * 4000})
        assert (refusal.status_code, "Host header" in refusal.text) == (422, True)
        for host in ("a" * 253 + ":65535", "a:99999", "a:", "a_b."):
            assert server.http.get(path, headers={"host": host}).status_code == 200


def test_head_answers_as_get_does(server, venue):
    venue.open_night("Ana")
    venue.open_to_all()
    club = ["/club", "/club/console", "/club/games.csv", "/club/members/1", venue.record]
    for path in [*club, f"{venue.check_in_path}/projector", "/", "/healthz", "/missing"]:
        got, head = server.http.get(path), server.http.head(path)
        assert (head.status_code, head.content) == (got.status_code, b"")
        assert head.headers["content-type"] == got.headers["content-type"]


def test_an_erased_name_leaves_the_files_once_a_reader_lets_go(server, venue):
    def on_disk():
        files = server.database.parent.glob(f"{server.database.name}*")
        return any(b"Zebedee" in path.read_bytes() for path in files)

    venue.open_night("Zebedee")
    path = f"/club/console/members/{venue.id_of('Zebedee')}"
    with closing(sqlite3.connect(server.database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM members").fetchall()
        venue.organiser.post(path, action="erase")
        server.until_quiet()
        server.create()  # Nobody waits for the reader.
        reader.rollback()
        server.advance(1)
        server.until_quiet()
        assert not on_disk()


def test_an_old_sqlite_is_refused_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(CannotRun, match=r"needs 3\.33"), open_database(tmp_path / "db"):
        pass
    assert not list(tmp_path.iterdir())


def test_a_stop_keeps_the_log_when_a_copy_has_taken_the_file_s_place(start_server, tmp_path):
    server = start_server(tmp_path / "new")
    first, _ = server.in_play()
    copy = Path(shutil.copy(server.database, tmp_path / "copy"))
    copy.replace(server.database)
    server.restart()
    assert server.connect(first.code).room["status"] == "playing"


@pytest.mark.parametrize("table", ["events", "club"])
def test_health_fails_while_a_write_is_refused(server, venue, table):
    first, _ = server.in_play()
    change = {"events": "INSERT", "club": "UPDATE"}[table]
    server.sql(f"CREATE TRIGGER no BEFORE {change} ON {table} BEGIN SELECT raise(ABORT, 'no'); END")
    if table == "events":
        assert "cannot use its database" in first.attempt("ask", mine="A", theirs="A")["message"]
    else:
        assert venue.organiser.attempt("/club/console/nights").status_code == 503
    assert server.http.get("/healthz").status_code == 503
    server.sql("DROP TRIGGER no")
    assert server.http.get("/healthz").status_code == 200
