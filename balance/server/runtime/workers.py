"""Runs slow, pure functions in other processes, so that no game waits for a bot or a review."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from balance.server.errors import Unavailable

log = logging.getLogger(__name__)

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

MOST_WORKERS = 4


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._background = asyncio.Lock()
        self._failing = False

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        pool = self._pool
        try:
            pool = self._pool = pool or _new_pool()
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

    async def run_in_background(
        self, function: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """Such calls take turns, so that a bot never queues behind more than one of them."""
        async with self._background:
            return await self.run(function, *arguments)

    async def stop(self) -> None:
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    workers = min(max((os.cpu_count() or 1) - 1, 1), MOST_WORKERS)
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _become_a_worker)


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
