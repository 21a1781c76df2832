"""Runs slow, pure functions in other processes, so that no game waits for a bot or a review."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextvars import ContextVar
from time import perf_counter
from typing import TypeVar, TypeVarTuple

from balance.server.errors import Unavailable
from balance.server.runtime.job_queue import Asker, JobQueue, Kind

log = logging.getLogger(__name__)

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

MOST_WORKERS = 4

PAIRING = Kind(0, "pairing")
ROSTER = Kind(1, "roster")
HINT = Kind(1, "hint")
BOT_MOVE = Kind(2, "bot")
"""Each level is a kind of its own, under its name, since one may take a hundred times another."""
BACKGROUND = Kind(3, "background")

ASKER = ContextVar("asker", default=Asker())  # noqa: B039 (it is immutable)
"""Set for each request and socket. Whatever they set off inherits it, such as a bot's answer."""


class Workers:
    def __init__(self) -> None:
        self._size = self._idle = min(max((os.cpu_count() or 1) - 1, 1), MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None
        self._queue = JobQueue[asyncio.Future[None]]()
        self._failing = False

    async def run(
        self, kind: Kind, function: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """Calls the function in a worker, once it is this job's turn."""
        turn = asyncio.get_running_loop().create_future()
        self._queue.add(turn, kind, ASKER.get())
        self._hand_out_turns()
        try:
            await turn
            began = perf_counter()
            try:
                return await self._call(function, *arguments)
            finally:
                self._queue.note_time(kind, perf_counter() - began)
        finally:
            if not turn.cancelled():  # A job that was cancelled in the queue never had a worker.
                self._idle += 1
                self._hand_out_turns()

    async def run_in_background(
        self, function: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """Runs a job that no game waits for. Cut long work into short jobs: none is interrupted."""
        return await self.run(BACKGROUND, function, *arguments)

    async def stop(self) -> None:
        while self._queue:
            self._queue.take().cancel()
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)

    def _hand_out_turns(self) -> None:
        while self._idle and self._queue:
            if not (turn := self._queue.take()).cancelled():
                self._idle -= 1
                turn.set_result(None)

    async def _call(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        pool = self._pool
        try:
            pool = self._pool = pool or _new_pool(self._size)
            result = await asyncio.get_running_loop().run_in_executor(pool, function, *arguments)
        except (BrokenExecutor, OSError) as error:
            if pool and pool is self._pool:
                self._pool = None
                pool.shutdown(wait=False)
            if not self._failing:
                log.error("A worker process failed, and will be started again: %s", error)
            self._failing = True
            raise Unavailable("The computer was interrupted. Try again.") from None
        self._failing = False
        return result


def _new_pool(size: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _become_a_worker)


def _become_a_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops us.
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    """A server that is killed cannot tell its workers to stop."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
