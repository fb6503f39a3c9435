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

THREADS, VIEW_THREADS = 16, 2
MAX_STREAMS_WAITING = 300

_VIEW = re.compile(f"{PREFIX}/rooms/[^/]+(/me)?(?P<stream>/events)?$")
_BODY = encode({"error": "try_again", "message": TRY_AGAIN})
_HEADERS = {"Content-Type": "application/json", "Content-Length": str(len(_BODY)), "Retry-After": "1"}
_TRY_AGAIN = Reply(503, as_bytes((_HEADERS | SAFETY_HEADERS).items()), _BODY)


class Queues:
    def __init__(self) -> None:
        self._for_views = ThreadPoolExecutor(VIEW_THREADS, thread_name_prefix="watch")
        self._for_the_rest = ThreadPoolExecutor(THREADS, thread_name_prefix="flask")
        self._streams_waiting = 0
        self._is_rush = False  # lasts until no stream waits

    async def reply(self, scope: Scope, outlet: Outlet, work: Callable[[], Reply]) -> Reply:
        in_thread = asyncio.get_running_loop().run_in_executor
        view = scope["method"] == "GET" and _VIEW.search(scope["path"])
        if not view:
            return await in_thread(self._for_the_rest, work)
        is_stream = bool(view["stream"])
        self._is_rush = self._streams_waiting > (0 if self._is_rush else MAX_STREAMS_WAITING)
        if self._is_rush and not is_stream:
            return _TRY_AGAIN
        self._streams_waiting += is_stream
        try:
            return await in_thread(self._for_views, lambda: _TRY_AGAIN if outlet.has_left else work())
        finally:
            self._streams_waiting -= is_stream
