"""The one way that tests wait: look, and look again, until what is seen is as it should be."""

import inspect
import time
from contextlib import suppress

PATIENCE_SECONDS = 30
"""For every wait, in browsers too. Only a failing test uses it up, so it allows for a busy host."""


def _nap(_seconds_left):
    time.sleep(0.005)  # Spinning would take the GIL from a server on another thread.


def wait_for(look, holds=bool, *, pause=_nap):
    """Returns the first result of `look()` that `holds`.

    Look at what a user could: a page, a socket, an HTTP reply. Where news comes by itself,
    `pause(seconds_left)` can block until it does, or raise `TimeoutError`.
    """
    __tracebackhide__ = True
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not holds(seen := look()):
        if (seconds_left := give_up_at - time.monotonic()) <= 0:
            awaited = _source_of(look if holds is bool else holds)
            raise AssertionError(f"Waited {PATIENCE_SECONDS} s for: {awaited}\nLast seen: {seen!r}")
        with suppress(TimeoutError):
            pause(seconds_left)
    return seen


def _source_of(function):
    try:
        return " ".join(inspect.getsource(function).split())
    except (OSError, TypeError):
        return repr(function)
