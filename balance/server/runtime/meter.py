"""Measures the processor time that one request takes, on the event loop and in threads."""

from collections.abc import Awaitable, Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from time import thread_time
from types import coroutine
from typing import Any, TypeVar

T = TypeVar("T")


class Meter:
    """Counts only the request's own work, and none of the time that it waits."""

    def __init__(self) -> None:
        self.ms = 0.0

    def call(self, function: Callable[..., T], /, *arguments: Any, **keywords: Any) -> T:
        """Calls a function, and counts its time."""
        began = thread_time()
        try:
            return function(*arguments, **keywords)
        finally:
            self.ms += 1000 * (thread_time() - began)

    @coroutine
    def run(self, work: Awaitable[None]) -> Generator[Any, Any, None]:
        """Does what `await work` does, and counts each step from one wait to the next."""
        _CURRENT.set(self)
        steps = work.__await__()
        try:
            waits_for = self.call(next, steps)
            while True:
                try:
                    yield waits_for
                except BaseException as interruption:  # Such as the task's being cancelled.
                    waits_for = self.call(steps.throw, interruption)
                else:
                    waits_for = self.call(next, steps)
        except StopIteration:
            return


_CURRENT: ContextVar[Meter | None] = ContextVar("meter", default=None)


class MeteredThreads(ThreadPoolExecutor):
    """As the loop's default executor, it counts `asyncio.to_thread` on the caller's meter.

    A thread that runs Python holds the GIL, and so delays games as the event loop's own work does.
    """

    def submit(self, function: Callable[..., T], /, *arguments: Any, **keywords: Any) -> Future[T]:
        if meter := _CURRENT.get():
            return super().submit(meter.call, function, *arguments, **keywords)
        return super().submit(function, *arguments, **keywords)
