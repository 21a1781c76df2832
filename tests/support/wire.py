"""HTTP by hand, for requests that no client library would send."""

import socket
from http.client import HTTPResponse

from tests.support.waiting import PATIENCE_SECONDS

UPGRADE = (
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
)


def head(line, *headers, host="localhost"):
    hosts = [] if host is None else [f"Host: {host}"]
    return "\r\n".join([f"{line} HTTP/1.1", *hosts, *headers, "", ""]).encode("latin-1")


class Wire(socket.socket):
    """One connection to a server on loopback."""

    def __init__(self, port, source="127.0.0.1"):
        super().__init__()
        self.settimeout(PATIENCE_SECONDS)
        self.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.bind((source, 0))
        self.connect(("127.0.0.1", port))

    def start_reading(self):
        response = HTTPResponse(self)
        response.begin()
        return response

    def reply(self):
        """The next response's status and text."""
        with self.start_reading() as response:
            return response.status, response.read().decode()

    def ask(self, request):
        self.sendall(request)
        return self.reply()

    def read_to_the_end(self):
        with self.makefile("rb") as stream:
            return stream.read()
