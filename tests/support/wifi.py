"""A network between a browser and the server, which a test can break."""

import socket
import threading
from contextlib import suppress


class Wifi:
    """Relays TCP on loopback. What it drops is dropped in silence, with no close."""

    def __init__(self, server_port):
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = []
        self._dead = set()
        self._up = True
        self.bytes_to_browser = 0
        self.sent_by_browser = b""
        threading.Thread(target=self._accept, daemon=True).start()

    def fail(self, *, replies_only=False):
        """Every open connection goes dead for good, and new ones are refused."""
        self._up = False
        self._dead.update(self._sockets[1::2] if replies_only else self._sockets)

    def recover(self):
        self._up = True

    def close(self):
        for each in (self._listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                if not self._up:
                    browser.close()
                    continue
                server = socket.create_connection(("127.0.0.1", self._server_port))
                self._sockets += [browser, server]
                for ends in ((browser, server, False), (server, browser, True)):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, sink, to_browser):
        with suppress(OSError):
            while data := source.recv(65536):
                if to_browser:
                    self.bytes_to_browser += len(data)
                else:
                    self.sent_by_browser += data
                if source not in self._dead:
                    sink.sendall(data)
            if source not in self._dead:
                sink.shutdown(socket.SHUT_WR)
