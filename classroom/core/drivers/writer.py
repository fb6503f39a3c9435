"""On SQLite, `writing_rows` has one connection, so it can remember rows for as long as no other writes."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any

from flask import current_app
from sqlalchemy import Engine, event
from sqlalchemy.exc import OperationalError

from classroom.core.database import PATIENCE_SECONDS, db
from classroom.core.drivers.base import in_use
from classroom.core.drivers.sqlite import SQLite


class Busy(Exception):
    """Someone else is writing."""


class Writer(SQLite):
    """For whoever has the turn to write."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._pooled.detach()
        self.at_once = False
        self.memory: dict[Hashable, Any] = {}
        self._data_version: object = None

    @contextmanager
    def writing(self, at_once: bool) -> Iterator[None]:
        if at_once != self.at_once:
            self._pragma(f"busy_timeout = {0 if at_once else 1000 * PATIENCE_SECONDS:.0f}")
            self.at_once = at_once
        try:
            with self.transaction(to_write=True):
                yield
        except BaseException:
            self.memory.clear()
            self._call(self._own.rollback)
            raise

    def _begin(self, to_write: bool) -> None:
        try:
            super()._begin(to_write)
        except OperationalError as error:
            if self.at_once:
                raise Busy from error
            raise
        version = self._pragma("data_version")  # changes when any other connection writes, in any program
        if version != self._data_version:
            self.memory.clear()
            self._data_version = version

    def _pragma(self, text: str) -> object:
        return self._call(lambda: self._cursor.execute(f"PRAGMA {text}").fetchall())


def the_writer() -> Writer:
    extensions = current_app.extensions
    if "writer" not in extensions:
        extensions["writer"] = Writer(db.engine)
        event.listen(db.engine, "engine_disposed", lambda _: extensions.pop("writer").close(), once=True)
    writer: Writer = extensions["writer"]
    return writer


def recall(key: Hashable) -> Any:
    """What was remembered, or None. Only writes `at_once` get it, as they share one thread."""
    writer = in_use.get()
    return writer.memory.get(key) if isinstance(writer, Writer) and writer.at_once else None


def remember(things: dict[Hashable, object]) -> None:
    """As they are being written. A write that is not `at_once` keeps its objects, and drops the old ones."""
    if isinstance(writer := in_use.get(), Writer):
        if writer.at_once:
            writer.memory.update(things)
        else:
            for key in things:
                writer.memory.pop(key, None)
