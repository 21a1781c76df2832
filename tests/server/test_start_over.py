"""The database gets other content under a running server, as in a restore from the console."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from balance.server.errors import Unavailable


def turns(client):
    return [move["type"] for move in client.view["history"]]


@pytest.fixture
def rooms(server):
    return server.app.state.context.rooms


@pytest.fixture
def back_up(server):
    """Copies the database, and returns a function that puts the copy back."""
    with closing(sqlite3.connect(":memory:", check_same_thread=False)) as copy:

        def put_back():
            with closing(sqlite3.connect(server.database)) as live:
                copy.backup(live)

        def back_up():
            with closing(sqlite3.connect(server.database)) as live:
                live.backup(copy)
            return put_back

        yield back_up


def test_sockets_connect_again_and_find_the_restored_rooms(server, rooms, back_up):
    first, second = server.in_play()
    put_back = back_up()
    first.do("ask", mine="A", theirs="A")
    newer, _ = server.lobby()
    put_back()
    server.run(rooms.start_over())
    assert [client.close_code() for client in (first, second, newer)] == [1012] * 3
    assert server.http.get(f"/r/{newer.code}").status_code == 404
    first = server.connect(first.code, first.token)
    assert turns(first) == []
    first.do("ask", mine="B", theirs="B")


def test_a_restored_clock_runs_though_nobody_opens_its_room(server, rooms, back_up):
    first, _ = server.in_play()
    put_back = back_up()
    first.do("resign")
    put_back()
    server.run(rooms.start_over())
    server.advance(120)
    server.until_quiet()
    assert server.sql("SELECT deadline FROM rooms") == [(server.clock.now() + 120_000,)]


def test_a_restored_clock_has_what_it_had_in_the_backup(server, rooms, back_up):
    first, _ = server.in_play()
    server.advance(20)
    server.until_quiet()
    put_back = back_up()
    server.advance(90)
    server.until_quiet()
    server.run(rooms.start_over(lambda: asyncio.to_thread(put_back)))
    assert server.connect(first.code).state["remaining_ms"] == 100_000


def test_a_forgotten_room_stores_nothing_as_its_socket_closes(server, rooms, back_up):
    page = server.http.post("/rooms", data={"mode": "hot_seat", "name": ["Ana", "Sam"]})
    screen = server.connect(page.url.path.removeprefix("/r/"), browser=server.http)
    put_back = back_up()
    screen.do("uncover")
    put_back()
    server.run(rooms.start_over())
    assert screen.close_code() == 1012
    server.restart()
    assert server.connect(screen.code).room["status"] == "playing"


def test_no_room_is_changed_or_loaded_while_the_content_is_replaced(server, rooms, back_up):
    unloaded = server.create()["code"]
    server.run(rooms.start_over())
    first, second = server.in_play()
    put_back = back_up()
    first.do("ask", mine="A", theirs="A")

    def replace():
        assert server.http.get(f"/r/{unloaded}").status_code == 503
        put_back()
        assert second.sync().attempt("ask", mine="A", theirs="A")["code"] == "unavailable"

    server.run(rooms.start_over(lambda: asyncio.to_thread(replace)))
    assert second.close_code() == 1012
    assert turns(server.connect(first.code)) == []


def test_play_goes_on_after_a_replacement_that_failed(server, rooms):
    async def fail():
        raise Unavailable("The disk is full.")

    first, _ = server.in_play()
    with pytest.raises(Unavailable):
        server.run(rooms.start_over(fail))
    assert first.close_code() == 1012
    server.connect(first.code, first.token).do("ask", mine="A", theirs="A")
