"""Who may use an SQLite file: one server at a time, and within a process, one writer."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from filelock import FileLock, Timeout

from balance.errors import CannotRun
from balance.server.store.sqlite.faults import cause_of

LOCK_WAIT_SECONDS = 2


class InUse(CannotRun):
    """A server has the database."""


def lock_files(path: Path) -> tuple[Path, Path]:
    """The files behind `claim` and `turn_to_open`. The system frees both if their process dies."""
    return Path(f"{path.resolve()}.lock"), Path(f"{path.resolve()}.opening.lock")


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Keeps other servers off the file. Raises `InUse`."""
    with _held(FileLock(lock_files(path)[0], timeout=0, thread_local=False), path):
        yield


@contextmanager
def turn_to_open(path: Path) -> Iterator[None]:
    """Waits while another process opens the file, so that none sees it half made or migrated."""
    with _held(FileLock(lock_files(path)[1], is_singleton=True), path):
        yield


@contextmanager
def turn_to_write(path: Path) -> Iterator[None]:
    """Goes around every write and checkpoint. Raises `TimeoutError`.

    Before SQLite 3.51.3, a checkpoint on one connection during a commit on another can corrupt the
    file: see "the WAL-reset bug" at sqlite.org/wal.html.
    """
    lock = _write_lock(path)
    if not lock.acquire(timeout=LOCK_WAIT_SECONDS):
        raise TimeoutError("database is locked")
    try:
        yield
    finally:
        lock.release()


@cache
def _write_lock(path: Path) -> threading.Lock:
    """One for each file, however its path is spelt."""
    return threading.Lock() if path == path.resolve() else _write_lock(path.resolve())


@contextmanager
def _held(lock: FileLock, path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InUse(
            f"Another Balance server is using {path}: stop it, or choose another --database."
        ) from None
    except OSError as error:
        raise CannotRun(f"Cannot use {path} as the database: {cause_of(error, path)}.") from None
    try:
        yield
    finally:
        lock.release()
