"""Collects cyclic garbage in steps too short for a player to notice.

A scan of the whole heap stops every game, for seconds on a full server. So each object is scanned
once, while it is new. That is enough because what lives longer (rooms, sockets, games) is in no
cycle by the time it is dropped, and reference counting frees it.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from time import perf_counter
from typing import NoReturn

WANTED_PAUSE_SECONDS = 0.003
SHORTEST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 0.02, 1.0
CHECK_HEAP_EVERY_SECONDS = 10

BLOCKS_ALLOWED_EACH = 400
"""For a room or a socket. That is about half as much again as they hold."""
LEAST_GROWTH = 1.25


class HeapBudget:
    """Cycles that slip through add up: a request's that was under way during a scan, a fault's."""

    def __init__(self, blocks: int) -> None:
        self._when_empty = self._fewest = blocks

    def is_exceeded(self, blocks: int, rooms_and_sockets: int) -> bool:
        self._fewest = min(self._fewest, blocks)
        explained = self._when_empty + BLOCKS_ALLOWED_EACH * rooms_and_sockets
        return blocks > max(explained, LEAST_GROWTH * self._fewest)

    def note_collected(self, blocks: int) -> None:
        """What is left is in use, however much that is."""
        self._fewest = blocks


def next_wait(wait: float, pause: float) -> float:
    """A scan takes as long as there are new objects, so a busy server scans more often."""
    wait *= 1.25 if pause < WANTED_PAUSE_SECONDS else WANTED_PAUSE_SECONDS / pause
    return min(max(wait, SHORTEST_WAIT_SECONDS), LONGEST_WAIT_SECONDS)


async def collect_garbage(rooms_and_sockets: Callable[[], int]) -> NoReturn:
    gc.freeze()  # What start-up made lasts for good, and need never be scanned.
    gc.disable()
    budget, checked_at = HeapBudget(sys.getallocatedblocks()), perf_counter()
    wait = LONGEST_WAIT_SECONDS
    while True:
        await asyncio.sleep(wait)
        began = perf_counter()
        gc.collect(0)
        wait = next_wait(wait, perf_counter() - began)
        if began - checked_at > CHECK_HEAP_EVERY_SECONDS:
            checked_at = began
            if budget.is_exceeded(sys.getallocatedblocks(), rooms_and_sockets()):
                gc.collect()
                budget.note_collected(sys.getallocatedblocks())
