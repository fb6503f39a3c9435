"""Transactions that write: all of one is on disk when its block ends, or none of it."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar

from flask import current_app
from sqlalchemy.exc import TimeoutError

from classroom.core.database import PATIENCE_SECONDS, db, is_postgres
from classroom.core.drivers import driver_for
from classroom.core.drivers.writer import Busy, the_writer

_MOMENT_SECONDS = 0.005

_afterwards: ContextVar[list[Callable[[], object]] | None] = ContextVar("afterwards", default=None)


@contextmanager
def writing() -> Iterator[None]:
    """In the session. Whatever was loaded before it is read again on next use."""
    session = db.session()
    session.rollback()
    session.expire_all()
    with _turn_to_write():
        try:
            session.connection(execution_options={"writing": True})
            yield
            session.commit()
        except BaseException:
            session.rollback()
            raise


@contextmanager
def writing_rows(*, at_once: bool = False) -> Iterator[None]:
    """Much quicker, for work that reads and writes through core/rows.py alone: the session takes no part.

    `at_once` is for one thread, on SQLite. It raises Busy rather than wait more than a moment.
    """
    if db.session.registry.has():
        db.session.rollback()  # or it would go on reading what was there before this write
    with _turn_to_write(at_once):
        if is_postgres():
            with closing(driver_for(db.engine)) as driver, driver.transaction(to_write=True):
                yield
        else:
            with the_writer().writing(at_once):
                yield


def after_commit(action: Callable[[], object]) -> None:
    """Do this once what is being written is safe; at once if nothing is being written."""
    if (actions := _afterwards.get()) is None:
        action()
    else:
        actions.append(action)


def leave_no_trace() -> None:
    """After erasing: SQLite has blanked the rows, but its log still holds the old pages."""
    db.session.rollback()
    if not is_postgres():
        # Before 3.51.3, a checkpoint at the same instant as a write can damage the file.
        with suppress(TimeoutError), _turn_to_write(), closing(db.engine.raw_connection()) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


@contextmanager
def _turn_to_write(at_once: bool = False) -> Iterator[None]:
    """SQLite makes a second writer sleep and retry. A lock of our own hands over at once."""
    lock = current_app.extensions["write_lock"]
    if lock and not lock.acquire(timeout=_MOMENT_SECONDS if at_once else PATIENCE_SECONDS):
        raise Busy if at_once else TimeoutError("Another write is taking too long.")
    actions: list[Callable[[], object]] = []
    outer = _afterwards.set(actions)
    try:
        yield
    finally:
        _afterwards.reset(outer)
        if lock:
            lock.release()
    for action in actions:
        action()
