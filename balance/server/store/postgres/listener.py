"""A server's standing connection: it hears of changes, and shows that the server is alive."""

import asyncio
import secrets
import threading
from collections.abc import Callable
from typing import Any

import psycopg
from sqlalchemy import Engine

from balance.server.store.peers import Peer
from balance.server.store.postgres.connections import SERVING, cause_of
from balance.server.store.postgres.statements import CHANNEL

RETRY_SECONDS = 0.25
LOOK_UP_SECONDS = 0.1
"""From listening, to see whether it should stop."""


class Listener:
    def __init__(self, engine: Engine, peer: Peer, is_ours: Callable[[int], bool]) -> None:
        """`is_ours` knows the database process whose changes this server made itself."""
        self.server_id = 0
        """New for each connection, since the last one may linger in the database."""
        self.tried = asyncio.Event()
        self._engine, self._peer, self._is_ours = engine, peer, is_ours
        self._tell = asyncio.get_running_loop().call_soon_threadsafe
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="store-listener", daemon=True)
        self._thread.start()

    async def close(self) -> None:
        self._stopping.set()
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                pooled = self._engine.raw_connection()
                try:
                    assert pooled.driver_connection is not None
                    self._listen(pooled.driver_connection)
                finally:
                    pooled.invalidate()  # Closing it frees its locks.
            except Exception as error:  # Whatever it was, this thread must outlive it.
                self._tell(self._peer.cut_off, cause_of(error))
                self._tell(self.tried.set)
                self._stopping.wait(RETRY_SECONDS)

    def _listen(self, connection: psycopg.Connection[Any]) -> None:
        server_id = secrets.randbits(63)
        connection.autocommit = True
        connection.execute(f"SELECT pg_advisory_lock_shared{SERVING}")
        connection.execute("SELECT pg_advisory_lock(%s::bigint)", [server_id])
        connection.execute("INSERT INTO servers VALUES (%s)", [server_id])
        connection.execute(f"LISTEN {CHANNEL}")
        self.server_id = server_id
        self._tell(self._peer.joined)
        self._tell(self.tried.set)
        while not self._stopping.is_set():
            for notice in connection.notifies(timeout=LOOK_UP_SECONDS):
                if not self._is_ours(notice.pid):
                    self._tell(self._peer.changed, notice.payload.split())
