"""Spreads seeded jobs over processes. The results never depend on how many there are."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool
from typing import TypeVar

from balance.errors import CannotRun

Job = TypeVar("Job")
Result = TypeVar("Result")


def usable_workers(wanted: int | None) -> int:
    """All cores, unless fewer are wanted."""
    if wanted is not None and wanted < 1:
        raise CannotRun("--workers must be at least 1.")
    cores = os.cpu_count() or 1
    return min(wanted or cores, cores)


def in_order(work: Callable[[Job], Result], jobs: Iterable[Job], workers: int) -> Iterator[Result]:
    if workers == 1:
        yield from map(work, jobs)
        return
    # Ctrl+C is left to the parent, which ends the pool without a traceback from each worker.
    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, jobs)
