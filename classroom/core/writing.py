"""Transactions that write: all of one is on disk when its block ends, or none of it."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from typing import NamedTuple

from flask import current_app
from sqlalchemy.exc import TimeoutError

from classroom.core.database import PATIENCE_SECONDS, db, is_postgres
from classroom.core.driver import Driver

_MOMENT_SECONDS = 0.005


class Busy(Exception):
    """Someone else is writing."""


class _Write(NamedTuple):
    afterwards: list[Callable[[], object]]
    driver: Driver | None = None


_write: ContextVar[_Write | None] = ContextVar("write", default=None)


@contextmanager
def writing() -> Iterator[None]:
    """In the session. Whatever was loaded before it is read again on next use."""
    session, write = db.session(), _Write([])
    session.rollback()
    session.expire_all()
    with _turn_to_write():
        outer = _write.set(write)
        try:
            session.connection(execution_options={"writing": True})
            yield
            session.commit()
        except BaseException:
            session.rollback()
            raise
        finally:
            _write.reset(outer)
    for action in write.afterwards:
        action()


@contextmanager
def writing_rows(*, at_once: bool = False) -> Iterator[None]:
    """Much quicker, for work that reads and writes through core/rows.py alone: the session takes no part.

    On SQLite, `at_once` raises Busy rather than wait more than a moment for another write.
    """
    with _turn_to_write(at_once), closing(Driver(db.engine)) as driver:
        if not at_once:
            driver.begin_writing()
        elif not driver.try_to_begin_writing():
            raise Busy
        outer = _write.set(write := _Write([], driver))
        try:
            yield
            driver.commit()
        finally:
            _write.reset(outer)
    for action in write.afterwards:
        action()


def bare_driver() -> Driver | None:
    """That of `writing_rows`, while it lasts."""
    write = _write.get()
    return write.driver if write else None


def after_commit(action: Callable[[], object]) -> None:
    """Do this once what is being written is safe; at once if nothing is being written."""
    if write := _write.get():
        write.afterwards.append(action)
    else:
        action()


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
    try:
        yield
    finally:
        if lock:
            lock.release()
