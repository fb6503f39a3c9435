"""Several workers on one port, each replaced if it dies."""

import logging
import multiprocessing
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from sqlalchemy import text

from classroom.app import create_app
from classroom.backup.requested import is_requested
from classroom.db.engine import POSTGRES_POOL, db
from classroom.server.logs import start_logging
from classroom.server.worker import Worker
from classroom.settings import Settings, StartupError

_CONNECTIONS_EACH = POSTGRES_POOL + 1  # one more connection listens for changes
_CONNECTIONS_ALLOWED = text(
    "SELECT current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int"
)

log = logging.getLogger(__name__)


def check_connections(workers: int) -> None:
    """Checks at start-up that PostgreSQL allows enough connections, rather than failing under load."""
    needed, allowed = workers * _CONNECTIONS_EACH, db.session.scalar(_CONNECTIONS_ALLOWED)
    if needed > allowed:
        raise StartupError(
            f"{workers} workers need {needed} database connections, and PostgreSQL allows {allowed}. "
            "Use fewer --workers, or raise its max_connections."
        )


def supervise(settings: Settings, listener: socket.socket, count: int) -> None:
    """Runs until it is interrupted, or a restore is requested."""

    def spawn() -> BaseProcess:
        process = multiprocessing.get_context("spawn").Process(target=_work, args=(settings, listener))
        process.start()
        return process

    for stop in (signal.SIGINT, signal.SIGTERM):  # a shell starts background jobs with SIGINT ignored
        signal.signal(stop, signal.default_int_handler)
    workers = [spawn() for _ in range(count)]
    try:
        while True:
            wait([worker.sentinel for worker in workers])
            if is_requested(settings):
                return
            time.sleep(1)  # a worker that cannot start must not spin
            for ended in (worker for worker in workers if not worker.is_alive()):
                log.warning("A worker ended with exit code %s; starting another", ended.exitcode)
            workers = [worker if worker.is_alive() else spawn() for worker in workers]
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _work(settings: Settings, listener: socket.socket) -> None:
    start_logging()
    try:
        worker = Worker(create_app(settings))
    except StartupError as error:
        sys.exit(str(error))

    def stop_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            worker.should_exit = True

    threading.Thread(target=stop_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt):
        worker.run([listener])
