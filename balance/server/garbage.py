"""Looks for cyclic garbage only when the heap has grown. A collection stops every game.

Moves make no cycles, and reference counting frees all that they use. Python's own schedule would
still scan the live rooms again and again, for a tenth of the processor's time.
"""

import asyncio
import gc
import sys
from typing import NoReturn

GROWTH = 1.5
"""Scanning only new objects in between does not pay: at 10,000 sockets it takes 30 ms a time."""


async def collect_when_grown() -> NoReturn:
    gc.freeze()  # What start-up made lasts for good, and need never be scanned.
    gc.disable()
    while True:
        limit = sys.getallocatedblocks() * GROWTH
        while sys.getallocatedblocks() < limit:  # noqa: ASYNC110 (There is no event to wait for.)
            await asyncio.sleep(2)
        gc.collect()
