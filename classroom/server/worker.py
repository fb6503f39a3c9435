"""One process that serves: uvicorn around the Flask app, with the hub and the timer beside it."""

import asyncio
import socket
import sys
import threading
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any

import uvicorn
from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from classroom.core.changes import Change, watchers
from classroom.core.database import db, is_postgres
from classroom.live.hub import Hub
from classroom.live.relay import relay
from classroom.live.render import render, render_at_hand
from classroom.server.connections import ACCEPTED_AT_ONCE, Connection, Crowd, make_room
from classroom.server.garbage import collect_garbage
from classroom.server.gateway import Gateway
from classroom.server.sockets import BACKLOG
from classroom.server.timer import Timer

# Windows has no uvloop, and its default loop can lose its listening socket.
WINDOWS_LOOP = "asyncio:SelectorEventLoop"
LOOP = WINDOWS_LOOP if sys.platform == "win32" else "uvloop"
_LONGEST_TURN_SECONDS = 0.001  # a move waits this long for a busy thread after each of its queries


class Worker(uvicorn.Server):
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._hub = Hub(partial(render, app))
        self._timer = Timer(app)
        self._stopping = asyncio.Event()
        self._chores: list[asyncio.Task[None]] = []
        connection: Any = partial(Connection, Crowd(make_room()))
        gateway: Any = Gateway(app, self._hub)
        config = uvicorn.Config(
            gateway,
            interface="asgi3",
            loop=LOOP,
            http=connection,
            backlog=ACCEPTED_AT_ONCE,
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="error",  # any client can cause warnings
            access_log=False,  # addresses hold codes and one-time links
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._loop, self._thread = asyncio.get_running_loop(), threading.get_ident()
        with self._app.app_context():
            watchers().append(self._pass_on)
            if is_postgres():
                listening = relay(db.engine.url, self._hub.notice, self._hub.refresh)
                self._chores.append(asyncio.create_task(listening))
        self._chores.append(asyncio.create_task(collect_garbage()))
        sys.setswitchinterval(_LONGEST_TURN_SECONDS)
        self._timer.start()
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(BACKLOG)  # asyncio made the queue as short as what it accepts at once

    async def main_loop(self) -> None:
        """uvicorn's own wakes ten times a second, which costs as much as an idle class's pings."""
        while not await self.on_tick(0):
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await self._stopping.wait()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        self.stop()

    def stop(self) -> None:
        """From any thread."""
        self.should_exit = True
        if self.started:
            with suppress(RuntimeError):  # the loop has closed already
                self._loop.call_soon_threadsafe(self._stopping.set)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._hub.close()  # uvicorn waits for open responses, and a stream never ends by itself
        for chore in self._chores:
            chore.cancel()
        await super().shutdown(sockets)
        await asyncio.to_thread(self._timer.stop)

    def _pass_on(self, change: Change) -> None:
        """A stream that opens after this look reads its own first view."""
        if not self._hub.is_watched(change.room_id):
            return
        if change.at_hand:
            with suppress(SQLAlchemyError):  # the move is committed, so it must be acknowledged all the same
                views = render_at_hand(change)
                if threading.get_ident() == self._thread:
                    self._hub.notice(change, views)
                else:
                    self._loop.call_soon_threadsafe(self._hub.notice, change, list(views))
                return
        self._loop.call_soon_threadsafe(self._hub.notice, change)
