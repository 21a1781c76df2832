"""Looks for cyclic garbage on a schedule of its own. A collection stops every game.

Moves make no cycles, and reference counting frees all that they use. Python's own schedule would
still scan the live rooms again and again, for a tenth of the processor's time.
"""

import asyncio
import gc
import sys
from typing import NoReturn

GROWTH = 1.5
"""Of the heap, between scans of all of it. Otherwise an object is scanned only while it is new."""


async def collect_when_grown() -> NoReturn:
    gc.freeze()  # What start-up made lasts for good, and need never be scanned.
    gc.disable()
    while True:
        limit = sys.getallocatedblocks() * GROWTH
        while sys.getallocatedblocks() < limit:
            for _ in range(10):  # Counting the blocks takes time too.
                await asyncio.sleep(0.5)
                gc.collect(0)
        gc.collect()
