"""Slow games, whose players are never there at the same time."""

from contextlib import contextmanager

from tests.support.remote import ONE, ZERO
from tests.support.waiting import wait_for

HOUR, DAY = 3600, 24 * 3600
SLOW = {"setup_seconds": 3 * DAY, "turn_seconds": 3 * DAY}
LASTING = "http://192.0.2.7:8000"
"""As a server's `network_url`, it is an address that lasts. Nothing connects to it."""


@contextmanager
def visit(server, code, browser, **hello):
    """A player's socket. Afterwards the server knows that they have gone."""
    client = server.connect(code, browser=browser, **hello)
    seat = client.room["you"]
    yield client
    client.close()
    live = server.app.state.context.rooms._live
    wait_for(lambda: seat not in live[code].audience.here.connected)


def invite(server, ana, path="/rooms", secret=ZERO):
    """Ana makes a slow room, locks in and leaves."""
    made = ana.post(path, data={"name": "Ana", "timers": "slow"}).raise_for_status()
    code = made.url.path.removeprefix("/r/")
    lock_in(server, code, ana, secret)
    return code


def lock_in(server, code, browser, secret):
    with visit(server, code, browser) as player:
        player.do("ready")
        player.do("lock", digits=secret)


def begin(server, ana, sam, name="Sam"):
    """A slow duel at its first turn."""
    code = invite(server, ana)
    sam.post(f"/r/{code}", data={"name": name}).raise_for_status()
    lock_in(server, code, sam, ONE)
    return code


def move(server, code, browser, kind="ask", **fields):
    with visit(server, code, browser) as player:
        player.do(kind, **(fields or ({"mine": "A", "theirs": "A"} if kind == "ask" else {})))


def let_pass(server, seconds):
    """In two steps, so that what fell due on the way has also been seen to."""
    for step in (seconds - 10, 10):
        server.advance(step)
        server.until_quiet()
