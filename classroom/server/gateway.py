"""From uvicorn to Flask and back. All waiting for a device happens here, on the event loop."""

import asyncio
import json
from functools import partial
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO

from flask import Flask

from classroom.app import MAX_BODY_BYTES
from classroom.core.asgi import OUTLET, Outlet, Receive, Scope, Send
from classroom.core.database import is_postgres
from classroom.live.hub import Hub, Viewer
from classroom.live.listener import Listener
from classroom.live.routes import HANDOVER_HEADER
from classroom.live.stream import stream
from classroom.play.shortcut import AT_ONCE, NeedsAThread
from classroom.server.queues import Queues
from classroom.server.repeats import Repeats, key_of
from classroom.server.wsgi import Reply, call
from classroom.shelf.limits import LIMIT_HEADER

_PATIENCE_SECONDS = 30
_SLOWEST_BYTES_PER_SECOND = 10_000
_IN_MEMORY_BYTES = 1024 * 1024


class Gateway:
    def __init__(self, app: Flask, hub: Hub) -> None:
        self._app, self._hub = app, hub
        self._queues, self._repeats = Queues(), Repeats()
        # SQLite takes one write at a time in any case, and passing a move to a thread costs a fifth of it.
        with app.app_context():
            self._tried_at_once = ("/ping",) if is_postgres() else ("/ping", "/moves")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        outlet = scope.pop(OUTLET)  # the connection holds the scope, and a cycle is freed late
        try:
            reply = await self._reply_to(scope, outlet, receive)
        except ConnectionAbortedError:
            return
        except TimeoutError:
            reply = Reply(408, [(b"connection", b"close")])
        if topic := reply.header(HANDOVER_HEADER):
            room_id, viewer, repeats_deck = json.loads(topic)
            listener = Listener(outlet, repeats_deck)
            with self._hub.listening(room_id, Viewer(*viewer), listener):
                await stream(listener, receive, send)
        else:
            await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
            await send({"type": "http.response.body", "body": reply.body})

    async def _reply_to(self, scope: Scope, outlet: Outlet, receive: Receive) -> Reply:
        """A large body goes to disk, if the app allows this caller to send it at all."""
        if scope["method"] in ("GET", "HEAD"):
            return await self._ask_flask(scope, outlet, BytesIO(), 0)
        declared = int(dict(scope["headers"]).get(b"content-length", 0))
        with BytesIO() if 0 < declared <= MAX_BODY_BYTES else SpooledTemporaryFile(_IN_MEMORY_BYTES) as body:
            if await _take_in(receive, body, MAX_BODY_BYTES):
                allowed = await self._ask_flask(scope | {"method": "OPTIONS"}, outlet, BytesIO(), 0)
                if declared <= (limit := int(allowed.header(LIMIT_HEADER) or MAX_BODY_BYTES)):
                    await _take_in(receive, body, limit)
            length = max(body.tell(), declared)  # the app refuses a body that was cut short by this
            body.seek(0)
            return await self._ask_flask(scope, outlet, body, length)

    async def _ask_flask(self, scope: Scope, outlet: Outlet, body: IO[bytes], length: int) -> Reply:
        key = key_of(scope, body, length)
        if reply := self._repeats.answer(key):
            return reply
        work = partial(call, self._app, scope, body, length)
        if scope["path"].endswith(self._tried_at_once):
            try:
                reply = work(**{AT_ONCE: True})
            except NeedsAThread:
                body.seek(0)
        reply = reply or await self._queues.reply(scope, outlet, work)
        self._repeats.keep(key, reply)
        return reply


async def _take_in(receive: Receive, body: IO[bytes], limit: int) -> bool:
    """Reads to the end or until past the limit, and says whether there is more."""
    loop = asyncio.get_running_loop()
    more, start = True, loop.time()
    while more and body.tell() <= limit:
        deadline = min(start + body.tell() / _SLOWEST_BYTES_PER_SECOND, loop.time()) + _PATIENCE_SECONDS
        async with asyncio.timeout_at(deadline):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body.write(message.get("body", b""))
        more = message.get("more_body", False)
    return more
