"""What lives long must be freed without a collection, or whole-heap pauses would be frequent."""

import gc
import json
import socket
import sys
import weakref
from contextlib import ExitStack

import pytest
from websockets.client import ClientProtocol
from websockets.server import ServerProtocol
from websockets.uri import parse_uri

from balance.server.rooms.room import Room
from balance.server.runtime import garbage
from balance.server.runtime.garbage import HeapBudget, next_wait
from balance.server.runtime.transport import SocketProtocol
from balance.server.web.sockets.base import BaseSocket
from balance.server.web.sockets.outbox import Outbox
from tests.support.remote import RemoteServer
from tests.support.venue import Venue
from tests.support.waiting import PATIENCE_SECONDS, wait_for

PARTS_OF_A_SOCKET = 4
EMPTY = 500_000


@pytest.fixture
def alive(monkeypatch):
    """The rooms and the parts of sockets that are made from now on, with no collections."""
    made = weakref.WeakSet()
    for kind in (Room, BaseSocket, Outbox, SocketProtocol, ServerProtocol):

        def make(self, *arguments, own=kind.__init__, **options):
            made.add(self)
            own(self, *arguments, **options)

        monkeypatch.setattr(kind, "__init__", make)
    gc.disable()
    yield made
    gc.enable()


@pytest.mark.both_databases
def test_a_game_and_its_sockets_are_freed_once_everyone_has_left(server, alive):
    first, second = server.in_play()
    page = server.connect(first.code, second.token, html=True)
    unheard = server.socket(first.code)
    assert second.attempt("ask", mine="A", theirs="A")["code"] == "not_your_turn"
    first.do("ask", mine="A", theirs="A")
    second.sync().do("resign")
    wait_for(lambda: len(alive) == 1 + 4 * PARTS_OF_A_SOCKET)

    page.socket.socket.shutdown(socket.SHUT_RDWR)
    for client in (first, second, unheard):
        client.close()
    wait_for(lambda: len(alive) == 1)
    server.let_idle_rooms_go()
    wait_for(lambda: not alive)


def test_a_club_page_is_freed_once_it_is_closed(server, alive):
    venue = Venue(server.url, server.database)
    with venue.open:
        venue.open_night("Ana", "Sam")
        venue.phones["Ana"].follow()
        venue.organiser.follow("console")
        assert len(alive) == 2 * PARTS_OF_A_SOCKET
    wait_for(lambda: not alive)


def bare_page(server, player):
    """A page's connection with no client behind it, which would count towards the same heap."""
    tcp = socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)
    url = f"ws://127.0.0.1:{server.port}/api/rooms/{player.code}/socket"
    protocol = ClientProtocol(parse_uri(url))
    protocol.send_request(protocol.connect())
    tcp.sendall(b"".join(protocol.data_to_send()))
    protocol.receive_data(tcp.recv(65536))
    protocol.send_text(json.dumps({"type": "hello", "token": player.token, "html": True}).encode())
    tcp.sendall(b"".join(protocol.data_to_send()))
    assert b'"state"' in tcp.recv(65536)
    return tcp


@pytest.mark.slow
def test_the_heap_of_real_games_is_never_scanned_whole_and_three_times_as_much_is(start_server):
    server, pages = start_server(rate_limit=False, metrics=True), ExitStack()

    def blocks_after(games):
        sockets = server.gauge("sockets") + 2 * games
        for _ in range(games):
            with RemoteServer(server.url) as visit:
                players = visit.in_play()
                for player in players * 3:
                    player.sync().do("ask", mine="A", theirs="B")
            for player in players:
                pages.enter_context(bare_page(server, player))
        wait_for(lambda: server.gauge("sockets") == sockets)
        gc.collect()
        return sys.getallocatedblocks()

    with pages:
        warmed_up = blocks_after(10)
        each = (blocks_after(20) - warmed_up) // (20 * 3)  # A room and two sockets.
    budget = HeapBudget(EMPTY)
    for held in [*range(0, 15_000, 100), *range(15_000, 0, -100)]:
        assert not budget.is_exceeded(EMPTY + held * each, held)
    assert budget.is_exceeded(EMPTY + 15_000 * 3 * each, 15_000)


def test_a_heap_that_its_players_do_not_explain_is_scanned_once_and_not_again_and_again():
    budget, swollen = HeapBudget(EMPTY), 2 * EMPTY
    assert budget.is_exceeded(swollen, 10)
    budget.note_collected(swollen)
    assert not budget.is_exceeded(swollen + 1000, 10)
    assert budget.is_exceeded(2 * swollen, 10)


def test_the_allowance_shrinks_again_after_a_busy_night():
    budget = HeapBudget(EMPTY)
    budget.note_collected(10 * EMPTY)
    assert not budget.is_exceeded(EMPTY, 0)
    assert budget.is_exceeded(2 * EMPTY, 0)


@pytest.mark.parametrize(
    ("share", "least", "most"),
    [(0, 1, 1), (0.02, 0.14, 0.19), (0.06, 0.045, 0.065), (0.9, 0.02, 0.02)],
)
def test_scans_come_as_often_as_keeps_them_short(share, least, most):
    wait = garbage.LONGEST_WAIT_SECONDS
    for _ in range(30):
        wait = next_wait(wait, pause=share * wait)
    assert least <= wait <= most
