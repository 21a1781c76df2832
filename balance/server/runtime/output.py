"""Writes the process's output from a queue, so that a console that nobody reads blocks no game.

One click in a Windows console stops it, as Ctrl+S or a full pipe does elsewhere. The streams are
queued, and not just the log: warnings and `print` write to them too, and starting a worker
process flushes them.
"""

import atexit
import io
import logging
import sys
import threading
from contextlib import suppress
from typing import TextIO, cast

MOST_QUEUED_CHARACTERS = 1_000_000
LAST_LINES_SECONDS = 1
"""How long the process waits at its end for each stream to be read."""


def queue_output() -> None:
    """Queues standard output, standard error and the log, until the process ends."""
    stderr = sys.stderr
    sys.stdout, sys.stderr = _queued(sys.stdout), _queued(sys.stderr)
    for handler in logging.getLogger().handlers:
        if isinstance(handler, logging.StreamHandler) and handler.stream is stderr:
            handler.setStream(sys.stderr)


def _queued(stream: TextIO) -> TextIO:
    if stream not in (sys.__stdout__, sys.__stderr__) or stream is None:
        return stream
    stream.flush()
    # A file object of its own, since Python waits for the standard ones' locks when it exits.
    console = open(  # noqa: SIM115
        stream.fileno(), "w", encoding=stream.encoding, errors="backslashreplace", closefd=False
    )
    queued = QueuedStream(console)
    atexit.register(queued.wait_until_written, LAST_LINES_SECONDS)
    return cast(TextIO, queued)


class QueuedStream(io.TextIOBase):
    """A stream that never blocks. What does not fit in its queue is dropped, and it says so."""

    def __init__(self, console: TextIO) -> None:
        self._console = console
        self._changed = threading.Condition()
        self._queue = io.StringIO()
        self._dropped_lines = 0
        self._all_written = True
        threading.Thread(target=self._write_out, name="output", daemon=True).start()

    def write(self, text: str) -> int:
        with self._changed:
            if self._dropped_lines or self._queue.tell() + len(text) > MOST_QUEUED_CHARACTERS:
                self._dropped_lines += text.count("\n")
            else:
                self._queue.write(text)
            self._all_written = False
            self._changed.notify_all()
        return len(text)

    def fileno(self) -> int:
        return self._console.fileno()

    def wait_until_written(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: self._all_written, seconds)

    def _write_out(self) -> None:
        while True:
            text = self._take_queued()
            with suppress(OSError):  # The console has been closed.
                self._console.write(text)
                self._console.flush()

    def _take_queued(self) -> str:
        with self._changed:
            while not (self._queue.tell() or self._dropped_lines):
                self._all_written = True
                self._changed.notify_all()
                self._changed.wait()
            text = self._queue.getvalue()
            if self._dropped_lines:
                text += f"Lines dropped while this was not being read: {self._dropped_lines:,}.\n"
            self._queue, self._dropped_lines = io.StringIO(), 0
            return text
