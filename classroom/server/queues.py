"""Requests waiting for a thread.

After a restart or a Wi-Fi failure, every tablet asks for its stream, and polls until it has it. In one queue
the polls would bury the streams and the moves, and the school would never come back.
"""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from msgspec.json import encode

from classroom.core.api import PREFIX
from classroom.core.asgi import Outlet, Scope
from classroom.core.responses import SAFETY_HEADERS, TRY_AGAIN
from classroom.server.wsgi import Reply, as_bytes

THREADS, VIEWS_AT_ONCE = 16, 2
MAX_STREAMS_WAITING = 250

_VIEW = re.compile(f"{PREFIX}/rooms/[^/]+(/me)?(?P<stream>/events)?$")
_BODY = encode({"error": "try_again", "message": TRY_AGAIN})
_HEADERS = {"Content-Type": "application/json", "Content-Length": str(len(_BODY)), "Retry-After": "1"}
_TRY_AGAIN = Reply(503, as_bytes((_HEADERS | SAFETY_HEADERS).items()), _BODY)


class Queues:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="flask")
        # Handed on by the event loop, which so gets Python's lock often enough to accept connections.
        self._turn = asyncio.Semaphore(VIEWS_AT_ONCE)
        self._streams_waiting = 0
        self._is_rush = False  # lasts until no stream waits

    async def reply(self, scope: Scope, outlet: Outlet, work: Callable[[], Reply]) -> Reply:
        view = scope["method"] == "GET" and _VIEW.search(scope["path"])
        if not view:
            return await self._in_thread(work)
        if not view["stream"]:
            return _TRY_AGAIN if self._is_rush else await self._in_turn(outlet, work, is_poll=True)
        self._streams_waiting += 1
        self._is_rush |= self._streams_waiting > MAX_STREAMS_WAITING
        try:
            return await self._in_turn(outlet, work, is_poll=False)
        finally:
            self._streams_waiting -= 1
            self._is_rush &= self._streams_waiting > 0

    async def _in_turn(self, outlet: Outlet, work: Callable[[], Reply], *, is_poll: bool) -> Reply:
        async with self._turn:
            if outlet.has_left or (is_poll and self._is_rush):
                return _TRY_AGAIN
            return await self._in_thread(work)

    async def _in_thread(self, work: Callable[[], Reply]) -> Reply:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)
