"""Sheds load when a whole school reconnects.

After a restart or a Wi-Fi failure, every tablet asks for its stream, and polls until it has it. In one queue
the polls would starve the streams and the moves, and the school would never recover.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO

from msgspec.json import encode

from classroom.server.asgi import Receive, Reply, Scope
from classroom.web.api import PREFIX
from classroom.web.responses import SAFETY_HEADERS, TRY_AGAIN

VIEWS_AT_ONCE = 2
MAX_STREAMS_WAITING = 250
_VIEW = re.compile(f"{PREFIX}/rooms/[^/]+(/me)?(?P<stream>/events)?$")
_BODY = encode({"error": "try_again", "message": TRY_AGAIN})
_HEADERS = {
    "Content-Type": "application/json",
    "Content-Length": str(len(_BODY)),
    "Retry-After": "1",
    **SAFETY_HEADERS,
}


class ViewQueue:
    """Lets a few polls and streams into Flask at a time, and turns polls away while many streams wait."""

    def __init__(self) -> None:
        self._turn = asyncio.Semaphore(VIEWS_AT_ONCE)
        self._streams_waiting = 0
        self._is_rush = False  # lasts until no stream waits

    async def in_turn(self, scope: Scope, receive: Receive, ask: Callable[[], Awaitable[Reply]]) -> Reply:
        view = _VIEW.search(scope["path"])
        if not view:
            return await ask()
        is_stream = bool(view["stream"])
        if self._is_rush and not is_stream:
            return _try_again()
        self._streams_waiting += is_stream
        self._is_rush |= self._streams_waiting > MAX_STREAMS_WAITING
        try:
            async with self._turn:
                if (self._is_rush and not is_stream) or await _has_left(receive):
                    return _try_again()
                return await ask()
        finally:
            self._streams_waiting -= is_stream
            self._is_rush &= self._streams_waiting > 0


def _try_again() -> Reply:
    headers = [(name.lower().encode(), text.encode()) for name, text in _HEADERS.items()]
    return Reply(503, headers, BytesIO(_BODY))


async def _has_left(receive: Receive) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(0):
            return bool((await receive())["type"] == "http.disconnect")
    return False
