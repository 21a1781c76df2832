"""Spreads a crowd of calls over many turns of the event loop, so that games go on in between."""

import asyncio
from collections.abc import Callable
from itertools import islice

CALLS_AT_ONCE = 4


class Trickle:
    def __init__(self) -> None:
        self._waiting: dict[Callable[[], None], None] = {}
        self._flowing = False

    def call(self, function: Callable[[], None]) -> None:
        """Calls it now, or after those that wait. If it is waiting already, it is called once."""
        self._waiting[function] = None
        if not self._flowing:
            self._call_some()

    def _call_some(self) -> None:
        self._flowing = bool(self._waiting)
        if self._flowing:
            asyncio.get_running_loop().call_soon(self._call_some)
        for function in list(islice(self._waiting, CALLS_AT_ONCE)):
            del self._waiting[function]
            function()
