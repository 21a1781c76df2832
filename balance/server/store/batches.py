"""Does jobs on a thread with a connection of its own, as many at once as are waiting."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import Generic, TypeVar

from sqlalchemy import Connection, Engine

Job = TypeVar("Job")
Result = TypeVar("Result")

LARGEST_BATCH = 512


class Batches(Generic[Job, Result]):
    """`do` gives a result or an exception for each job, and must not raise."""

    def __init__(
        self,
        engine: Engine,
        do: Callable[[Connection, Sequence[Job]], Sequence[Result | Exception]],
        afterwards: Callable[[Connection], None] = lambda connection: None,
    ) -> None:
        self._connection = engine.connect()
        self._do, self._afterwards = do, afterwards
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[tuple[Job, asyncio.Future[Result]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="store-batches", daemon=True)
        self._thread.start()

    def add(self, job: Job) -> asyncio.Future[Result]:
        done = self._loop.create_future()
        self._jobs.put((job, done))
        return done

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)
        self._connection.close()

    def _run(self) -> None:
        while True:
            taken = [self._jobs.get()]
            while len(taken) < LARGEST_BATCH and not self._jobs.empty():
                taken.append(self._jobs.get())
            if batch := [each for each in taken if each and not each[1].cancelled()]:
                results = self._do(self._connection, [job for job, _ in batch])
                self._loop.call_soon_threadsafe(self._report, batch, results)
            if None in taken:
                return
            self._afterwards(self._connection)

    @staticmethod
    def _report(
        batch: list[tuple[Job, asyncio.Future[Result]]], results: Sequence[Result | Exception]
    ) -> None:
        for (_, done), result in zip(batch, results, strict=True):
            if done.cancelled():
                continue
            if isinstance(result, Exception):
                done.set_exception(result)
            else:
                done.set_result(result)
