"""When Python looks for garbage. Every move waits while it does."""

import asyncio
import gc
import time

# Left alone, what a school's connections replace all day piles up, and is then searched in one long pause.
_THRESHOLDS = (200, 1, 5000)
_SHARE_OF_TIME = 0.0005
_SHORTEST_REST_SECONDS = 10


async def collect_garbage() -> None:
    """The thresholds make a search of everything rare. Here it happens as often as its cost allows."""
    gc.freeze()  # what is loaded stays for good
    gc.set_threshold(*_THRESHOLDS)
    took = 0.0
    while True:
        await asyncio.sleep(max(took / _SHARE_OF_TIME, _SHORTEST_REST_SECONDS))
        began = time.thread_time()
        gc.collect()
        took = time.thread_time() - began
