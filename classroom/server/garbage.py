"""When Python looks for garbage. Every move waits while it does, so it mostly looks at what is new."""

import asyncio
import gc
import sys
from itertools import count

_REST_SECONDS = 2
_GROWTH = 1.25
_RESTS_BETWEEN_FULL_SEARCHES = 300


async def collect_garbage() -> None:
    """What survives a search is set aside, until there are many more objects or a long time has passed.

    Left alone, what a school's connections replace all day piles up, and is then searched in one long pause.
    """
    gc.freeze()
    blocks = sys.getallocatedblocks()
    for rests in count(1):
        await asyncio.sleep(_REST_SECONDS)
        is_full = rests % _RESTS_BETWEEN_FULL_SEARCHES == 0 or sys.getallocatedblocks() > _GROWTH * blocks
        if is_full:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        if is_full:
            blocks = sys.getallocatedblocks()
