"""A server's whole life. It stops and starts again on the same port to carry out a requested restore."""

import socket
from collections.abc import Callable
from contextlib import suppress

from classroom.app import create_app
from classroom.backup.requested import is_requested, restore_if_requested
from classroom.db.engine import db
from classroom.server.logs import start_logging
from classroom.server.processes import check_connections, supervise
from classroom.server.worker import Worker
from classroom.settings import Settings


def run(settings: Settings, listener: socket.socket, workers: int, welcome: Callable[[], None]) -> None:
    """Serves until it is stopped. `welcome` is called once, in the app's context, just before serving."""
    start_logging()
    with suppress(KeyboardInterrupt):
        _serve(settings, listener, workers, welcome)
        while is_requested(settings):
            _serve(settings, listener, workers, lambda: None)


def _serve(settings: Settings, listener: socket.socket, workers: int, welcome: Callable[[], None]) -> None:
    restore_if_requested(settings)
    app = create_app(settings)
    with app.app_context():
        if workers > 1:
            check_connections(workers)
        welcome()
        db.session.close()
        db.engine.dispose()  # with several workers, this process only watches them
    if workers > 1:
        supervise(settings, listener, workers)
    else:
        Worker(app).run([listener.dup()])  # the port stays ours, so browsers wait during a restore
