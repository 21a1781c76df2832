"""What lives long must be freed without a collection, or whole-heap pauses would be frequent."""

import gc
import socket
import weakref

import pytest
from websockets.server import ServerProtocol

from balance.server.rooms.room import Room
from balance.server.runtime import garbage
from balance.server.runtime.garbage import BLOCKS_ALLOWED_EACH, HeapBudget, next_wait
from balance.server.runtime.transport import SocketProtocol
from balance.server.web.sockets.base import BaseSocket
from balance.server.web.sockets.outbox import Outbox
from tests.support.venue import Venue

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
    server.until(lambda: len(alive) == 1 + 4 * PARTS_OF_A_SOCKET)

    page.socket.socket.shutdown(socket.SHUT_RDWR)
    for client in (first, second, unheard):
        client.close()
    server.until(lambda: len(alive) == 1)
    server.let_idle_rooms_go()
    server.until(lambda: not alive)


def test_a_club_page_is_freed_once_it_is_closed(server, alive):
    venue = Venue(server.url, server.database)
    with venue.open:
        venue.open_night("Ana", "Sam")
        venue.phones["Ana"].follow()
        venue.organiser.follow("console")
        assert len(alive) == 2 * PARTS_OF_A_SOCKET
    server.until(lambda: not alive)


def test_a_heap_that_grows_with_its_players_is_never_scanned_whole():
    budget = HeapBudget(EMPTY)
    for held in [*range(0, 15_000, 100), *range(15_000, 0, -100)]:
        assert not budget.is_exceeded(EMPTY + held * BLOCKS_ALLOWED_EACH * 2 // 3, held)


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
