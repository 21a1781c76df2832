"""Turns every way of asking the process to stop into one orderly stop."""

import ctypes
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# What Windows tells a console's programs when its window closes, at log-off and at shutdown.
_CONSOLE_IS_CLOSING = 2, 5, 6


class StopRequest:
    made = False

    def make(self, *_: object) -> None:
        self.made = True


@contextmanager
def stop_requests() -> Iterator[StopRequest]:
    """Left alone, these would end the process before its database is closed. Ctrl+C does not."""
    request, stopped = StopRequest(), threading.Event()
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, request.make)
    if sys.platform == "win32":
        _handler = watch_console(ctypes, request, stopped)  # ctypes needs it kept alive.
    try:
        yield request
    finally:
        stopped.set()


def watch_console(windows: Any, request: StopRequest, stopped: threading.Event) -> object:
    def handle(event: int) -> bool:
        if event not in _CONSOLE_IS_CLOSING:
            return False
        request.make()
        return stopped.wait()  # Windows ends the process when this returns, or after 5 seconds.

    handler = windows.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle)
    windows.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    return handler
