"""A program on the public socket."""

import json
from contextlib import ExitStack, suppress
from itertools import count

from websockets import ConnectionClosed
from websockets.sync.client import connect

from tests.support.waiting import PATIENCE_SECONDS, wait_for

_ids = count()


class Client:
    def __init__(self, url, **options):
        self._open = ExitStack()
        self.socket = self._open.enter_context(
            connect(url, **{"proxy": None, "max_queue": None, "ping_interval": None} | options)
        )
        self.frames = []
        self.state = None

    def __repr__(self):
        return f"<socket showing {self.state}>"

    @property
    def view(self):
        return self.state["view"]

    @property
    def room(self):
        return self.state["room"]

    def close(self):
        self._open.close()

    def close_code(self):
        """Reads to the end."""
        with suppress(ConnectionClosed):
            while True:
                self.receive()
        return self.socket.close_code

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self, seconds=PATIENCE_SECONDS):
        self.frames.append(self.socket.recv(seconds))
        message = json.loads(self.frames[-1])
        if message["type"] == "state":
            self.state = message
        return message

    def hello(self, **fields):
        self.send(type="hello", **fields)
        message = self.receive()
        assert message["type"] == "state", message
        return self

    def reply_to(self, act_id):
        while act_id not in ((message := self.receive()).get("ack"), message.get("id")):
            pass
        return message

    def attempt(self, kind, *, act_id=None, step=None, **fields):
        """Sends an action, and returns the state or the error that answers it."""
        act_id = act_id or f"act-{next(_ids)}"
        step = self.state["step"] if step is None else step
        self.send(type="act", id=act_id, step=step, action={"type": kind, **fields})
        return self.reply_to(act_id)

    def do(self, kind, **fields):
        reply = self.attempt(kind, **fields)
        assert reply["type"] == "state", reply
        return reply

    def note(self, game=1, seat=None, **marks):
        """Changes a page's notes, and returns the answer."""
        seat, note_id = self.room["you"] if seat is None else seat, f"note-{next(_ids)}"
        self.send(type="notes", id=note_id, game=game, seat=seat, marks=marks)
        return self.reply_to(note_id)

    def next(self, *kinds):
        while (message := self.receive())["type"] not in kinds:
            pass
        return message

    def ping(self):
        self.send(type="ping")
        return self.next("pong")

    def sync(self):
        """Reads all that the server had to say so far."""
        for _ in range(2):  # A reply may overtake a waiting state, but the next one cannot.
            self.ping()
        return self

    def until(self, holds):
        return wait_for(lambda: self, holds, pause=self.receive)
