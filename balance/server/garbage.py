"""Collects garbage in short steps. Any collection stops every game while it runs.

Python's own schedule counts allocations less deallocations. A busy server replaces its objects as
fast as it makes them, so the young ones pile up unnoticed, and are then scanned in one long pause.
"""

import asyncio
import gc
import sys
from typing import NoReturn

STEP_SECONDS = 0.1
STEPS_BETWEEN_WEIGHINGS = 50
GROWTH_BEFORE_FULL_COLLECTION = 1.5


async def collect_in_steps() -> NoReturn:
    gc.freeze()  # What start-up made lasts for good, and need never be scanned.
    gc.disable()
    blocks = sys.getallocatedblocks()
    while True:
        for _ in range(STEPS_BETWEEN_WEIGHINGS):
            await asyncio.sleep(STEP_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() > GROWTH_BEFORE_FULL_COLLECTION * blocks:
            gc.collect()
            blocks = sys.getallocatedblocks()
