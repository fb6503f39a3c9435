"""One process that serves: uvicorn around the Flask app, with the hub and the timer beside it."""

import asyncio
import gc
import socket
import sys
from functools import partial
from typing import Any

import uvicorn
from flask import Flask

from classroom.backup.requested import is_requested
from classroom.db.changes import Change, watchers
from classroom.db.engine import db, is_postgres, postgres_arguments
from classroom.db.write_ahead_log import truncate_log_if_due
from classroom.live.hub import Hub
from classroom.live.relay import relay
from classroom.live.render import render
from classroom.server.connections import ACCEPTED_AT_ONCE, Connection, ConnectionLimiter, raise_file_limit
from classroom.server.gateway import Gateway
from classroom.server.sockets import BACKLOG
from classroom.server.timer import Timer
from classroom.web.health import TaskHealth

# Windows has no uvloop, and its default loop can lose its listening socket.
WINDOWS_LOOP = "asyncio:SelectorEventLoop"
LOOP = WINDOWS_LOOP if sys.platform == "win32" else "uvloop"
# With the default of 700, a busy school's ORM objects trigger a full garbage collection every few seconds.
_GC_THRESHOLD = 20_000


class Worker(uvicorn.Server):
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._hub = Hub(partial(render, app))
        self._timer = Timer(app)
        self._relay: asyncio.Task[None] | None = None
        connection: Any = partial(Connection, ConnectionLimiter(raise_file_limit()))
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
            access_log=False,  # URLs hold codes and one-time links
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._loop = asyncio.get_running_loop()
        with self._app.app_context():
            watchers().append(self._pass_on)
            if is_postgres():
                health = TaskHealth(self._app, "relay")
                self._relay = asyncio.create_task(relay(postgres_arguments(), self._hub, health))
        gc.freeze()  # garbage collection can skip everything that was loaded at start-up
        gc.set_threshold(_GC_THRESHOLD)
        self._timer.start()
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(BACKLOG)  # asyncio had cut the backlog to ACCEPTED_AT_ONCE

    async def on_tick(self, counter: int) -> bool:
        """Called ten times a second. Returning True stops the worker, which a restore waits for."""
        is_restore_due = counter % 5 == 0 and is_requested(self._app.extensions["services"].settings)
        return await super().on_tick(counter) or is_restore_due

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._hub.close()  # uvicorn waits for open responses, and a stream never ends by itself
        if self._relay:
            self._relay.cancel()
        await super().shutdown(sockets)
        await asyncio.to_thread(self._timer.stop)
        with self._app.app_context():
            truncate_log_if_due()
            db.engine.dispose()  # whoever closes SQLite last empties its log: this, or a running backup

    def _pass_on(self, change: Change) -> None:
        """Passes a change to the hub if its room is watched. A stream that opens later reads a fresh view."""
        if self._hub.is_watched(change.room_id):
            self._loop.call_soon_threadsafe(self._hub.notice, change)
