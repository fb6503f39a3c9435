"""Passes requests from uvicorn to Flask. All waiting for a client happens here, on the event loop."""

import asyncio
import json
import re
from functools import partial
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import quote

from a2wsgi import WSGIMiddleware
from flask import Flask

from classroom.app import MAX_BODY_BYTES
from classroom.library.limits import LIMIT_HEADER
from classroom.live.hub import Hub, Viewer
from classroom.live.listener import Listener
from classroom.live.routes import HANDOVER_HEADER
from classroom.server.asgi import Message, Receive, Reply, Scope, Send
from classroom.server.reconnecting import ViewQueue
from classroom.server.stream import stream
from classroom.web.api import PREFIX

THREADS = 16
# What a game asks for all day has small thread pools of its own, as more threads only compete for the GIL.
# Reads and writes are apart, so that neither a slow page nor a locked room holds up a view or a ping.
GAME_THREADS = 3
_GAME_READ = re.compile(f"(GET .*{PREFIX}/rooms/[^/]+(/me)?(/events)?|POST .*/me/ping)$")
_GAME_WRITE = re.compile(f"POST .*{PREFIX}/rooms/[^/]+/me/")
# A picture service may keep a thread waiting, so requests that go online have their own too.
ONLINE_THREADS = 8
_ONLINE = re.compile(f"POST .*{PREFIX}/editor/online/")
_POOLS = {
    _GAME_READ: GAME_THREADS,
    _GAME_WRITE: GAME_THREADS,
    _ONLINE: ONLINE_THREADS,
    re.compile(""): THREADS,
}
_TIMEOUT_SECONDS = 30
_SLOWEST_BYTES_PER_SECOND = 10_000
_IN_MEMORY_BYTES = 1024 * 1024


class Gateway:
    """The ASGI app. Flask gets whole requests and gives whole replies, so no thread waits for a client."""

    def __init__(self, app: Flask, hub: Hub) -> None:
        wsgi: Any = app
        self._pools = {kind: WSGIMiddleware(wsgi, workers=threads) for kind, threads in _POOLS.items()}
        self._hub, self._views = hub, ViewQueue()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            reply = await self._reply_to(scope, receive)
        except ConnectionAbortedError:
            return
        except TimeoutError:
            reply = Reply(408, [(b"connection", b"close")], BytesIO())
        if topic := reply.header(HANDOVER_HEADER):
            reply.body.close()
            room_id, viewer, repeats_deck = json.loads(topic)
            listener = Listener(repeats_deck)
            with self._hub.listening(room_id, Viewer(*viewer), listener):
                await stream(listener, receive, send)
        else:
            await _give_out(reply, send)

    async def _reply_to(self, scope: Scope, receive: Receive) -> Reply:
        """Buffers the body, then calls Flask. A large body goes to disk, if this caller may send one."""
        if scope["method"] in ("GET", "HEAD"):
            return await self._views.in_turn(scope, receive, partial(self._ask_flask, scope, BytesIO(), 0))
        declared = int(dict(scope["headers"]).get(b"content-length", 0))
        with SpooledTemporaryFile(_IN_MEMORY_BYTES) as body:
            if await _take_in(receive, body, MAX_BODY_BYTES):
                allowed = await self._ask_flask(scope | {"method": "OPTIONS"}, BytesIO(), 0)
                if allowed.status >= 500:
                    return allowed
                allowed.body.close()
                if declared <= (limit := int(allowed.header(LIMIT_HEADER) or MAX_BODY_BYTES)):
                    await _take_in(receive, body, limit)
            length = max(body.tell(), declared)  # with this length, Flask refuses a body that was cut short
            body.seek(0)
            return await self._ask_flask(scope, body, length)

    async def _ask_flask(self, scope: Scope, body: IO[bytes], length: int) -> Reply:
        start: Message = {}
        reply = SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115 - a backup is too large for memory

        async def receive() -> Message:
            piece = body.read(_IN_MEMORY_BYTES)
            return {"type": "http.request", "body": piece, "more_body": len(piece) == _IN_MEMORY_BYTES}

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                start.update(message)
            else:
                reply.write(message["body"])

        line = f"{scope['method']} {scope['path']}"
        flask: Any = next(pool for kind, pool in self._pools.items() if kind.match(line))
        await flask(_for_wsgi(scope, length), receive, send)
        reply.seek(0)
        return Reply(start["status"], start["headers"], reply)


def _for_wsgi(scope: Scope, length: int) -> Scope:
    """Adapts the scope for a2wsgi, and drops headers with an underscore in their name.

    WSGI spells "-" and "_" alike, so X_Forwarded_For would pass for the proxy's header.
    """
    dropped = (b"content-length", b"transfer-encoding")
    headers = [(name, value) for name, value in scope["headers"] if b"_" not in name and name not in dropped]
    query = quote(scope["query_string"], safe="%&=+").encode()  # a2wsgi takes only ASCII
    return scope | {"headers": [*headers, (b"content-length", b"%d" % length)], "query_string": query}


async def _give_out(reply: Reply, send: Send) -> None:
    with reply.body:
        await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
        more = True
        while more:
            piece = reply.body.read(_IN_MEMORY_BYTES)
            more = len(piece) == _IN_MEMORY_BYTES
            await send({"type": "http.response.body", "body": piece, "more_body": more})


async def _take_in(receive: Receive, body: IO[bytes], limit: int) -> bool:
    """Reads to the end or until past the limit, and says whether there is more."""
    loop = asyncio.get_running_loop()
    more, start = True, loop.time()
    while more and body.tell() <= limit:
        deadline = min(start + body.tell() / _SLOWEST_BYTES_PER_SECOND, loop.time()) + _TIMEOUT_SECONDS
        async with asyncio.timeout_at(deadline):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body.write(message.get("body", b""))
        more = message.get("more_body", False)
    return more
