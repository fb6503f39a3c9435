"""Work for a thread, from the event loop."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
HEAD_START_SECONDS = float(os.environ.get("HS", 0.004))


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self._pool = ThreadPoolExecutor(count, thread_name_prefix=name)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """The loop first stands still for a moment, in which most work is done.

        Only one thread runs Python at a time, and two that both want to spend longer passing that turn back
        and forth than working: SQLite's driver gives it up for each column that it reads.
        """
        future = self._pool.submit(work, *arguments)
        with suppress(TimeoutError):
            return future.result(HEAD_START_SECONDS)
        return await asyncio.wrap_future(future)
