"""Keeps connections that do nothing from using up the process's files and memory.

None is refused for its address, which a whole hall or a tunnel may share. When there are too many,
the idlest are closed, so a newcomer always gets in.
"""

import asyncio
import logging
from collections import Counter
from typing import Any, Protocol

from uvicorn.server import ServerState

from balance.server.runtime.clock import Clock
from balance.server.runtime.network import most_open_files

log = logging.getLogger(__name__)

MOST_WAITING = 4096
"""Connections that wait for their clients. A hall's 250 phones open 1,500 at the most."""
SPARE_FILES = 256
"""For the database, workers and templates, and for connections made between two counts."""
COUNT_EVERY = 64
"""New connections. A count looks at every connection, so it is not made for each one."""
LOG_EVERY_MS = 60_000


class WatchedConnection(Protocol):
    transport: asyncio.Transport
    client: tuple[str, int] | None
    last_active: float

    @property
    def waits_for_client(self) -> bool: ...

    def pass_a_second(self) -> None: ...


class OpenConnections(ServerState):
    connections: set[Any]

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self._made = 0
        self._quiet_until = 0

    def keep_time(self) -> None:
        """Tells the connections of each second. One in which the server stood still is not told."""
        self._clock.call_at(self._clock.now() + 1000, self.keep_time)
        for connection in list(self.connections):
            connection.pass_a_second()

    def note_new_connection(self) -> None:
        self._made += 1
        if self._made % COUNT_EVERY == 0:
            self._close_the_excess()

    def _close_the_excess(self) -> None:
        """Closes the idlest connections of the address that has the most."""
        waiting: list[WatchedConnection] = [
            each for each in self.connections if each.waits_for_client
        ]
        files = most_open_files()
        most_connections = max(files - SPARE_FILES, files // 2)
        excess = max(len(waiting) - MOST_WAITING, len(self.connections) - most_connections)
        if excess <= 0:
            return
        crowds = Counter(map(_address_of, waiting))
        waiting.sort(key=lambda each: (-crowds[_address_of(each)], each.last_active))
        for connection in waiting[:excess]:
            connection.transport.abort()
        if waiting and self._clock.now() >= self._quiet_until:
            self._quiet_until = self._clock.now() + LOG_EVERY_MS
            log.warning("Closing idle connections of %r: too many.", _address_of(waiting[0]))


def _address_of(connection: WatchedConnection) -> str:
    return connection.client[0] if connection.client else ""
