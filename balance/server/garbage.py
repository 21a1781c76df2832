"""Looks for cyclic garbage only when the heap has grown. A collection stops every game.

Moves make no cycles, and reference counting frees all that they use. Python's own schedule would
still scan the live rooms again and again, for a tenth of the processor's time.
"""

import asyncio
import gc
import sys
from typing import NoReturn


async def collect_when_grown() -> NoReturn:
    gc.freeze()  # What start-up made lasts for good, and need never be scanned.
    gc.disable()
    while True:
        # About a quarter of the heap: there are some three blocks to each object that gc counts.
        allowance = sys.getallocatedblocks() // 12
        while gc.get_count()[0] < allowance:  # noqa: ASYNC110 (There is no event to wait for.)
            await asyncio.sleep(1)
        gc.collect()
