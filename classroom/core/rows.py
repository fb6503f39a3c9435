"""Rows as plain objects, outside the session, whose bookkeeping takes longer than all the rest of a move.

They have their model's columns, methods and properties, so the same code works on both. They load nothing
later, and a row that is read twice gives two objects.
"""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from types import FunctionType
from typing import Any, Generic, TypeVar

from sqlalchemy import Insert, Table, Update, bindparam, event, insert, update

from classroom.core.database import Model, db
from classroom.core.drivers import driver_for
from classroom.core.drivers.base import Rows, Statement, in_use

M = TypeVar("M", bound=Model)


class Shape(Generic[M]):
    """A model's columns to select, and the way from their values to an object."""

    def __init__(self, model: type[M], *, without: str = "") -> None:
        self.columns = [column for column in model.__table__.columns if column.key != without]
        self._names = [column.key for column in self.columns]
        methods = {
            name: member
            for name, member in vars(model).items()
            if isinstance(member, FunctionType | property) and not name.startswith("_")
        }
        self._plain: type[M] = type(model.__name__, (), methods | {"__table__": model.__table__})

    def of(self, values: Iterable[Any], **related: object) -> M:
        row, as_read = self._plain(), dict(zip(self._names, values, strict=True))
        vars(row).update(as_read, _as_read=as_read, **related)
        return row

    def new(self, **values: object) -> M:
        """To `add`. The columns that are not given are null."""
        row = self._plain()
        vars(row).update(dict.fromkeys(self._names), **values)
        return row


@contextmanager
def reading_rows() -> Iterator[None]:
    """Meanwhile `run` needs no session. On SQLite, all that it reads is of one moment."""
    with closing(driver_for(db.engine)) as driver, driver.transaction(to_write=False):
        yield


@event.listens_for(db.session, "do_orm_execute")
def _keep_the_session_out(_query: object) -> None:
    if in_use.get():
        raise RuntimeError("The session is outside this transaction: use `run`.")


def run(statement: Statement, **values: object) -> Rows:
    """In `reading_rows` or `writing_rows`, or else in the session's transaction. Build the statement once."""
    if driver := in_use.get():
        return driver.run(statement, values)
    session = db.session()
    session.flush()
    result = session.connection().execute(statement, values)
    return result.all() if result.returns_rows else []


def write(statement: Statement, **values: object) -> None:
    """Like `run`, but it may be put off until the next `run` or the commit."""
    if driver := in_use.get():
        driver.write(statement, values)
    else:
        run(statement, **values)


def add(row: Model) -> None:
    write(_insert(row.__table__), **vars(row))


def save(*rows: Model) -> None:
    """Write the columns set since they were read or saved: not relationships, or JSON edited in place."""
    for row in rows:
        now = vars(row)
        as_read = now["_as_read"]
        if not as_read.items() <= now.items():
            changes = {name: now[name] for name, value in as_read.items() if now[name] != value}
            statement, key = _update(row.__table__)
            write(statement, **changes, **{f"key_{name}": now[name] for name in key})
            as_read.update(changes)


@cache
def _insert(table: Table) -> Insert:
    return insert(table)


@cache
def _update(table: Table) -> tuple[Update, list[str]]:
    """And the names of the key's columns."""
    same_key = (column == bindparam(f"key_{column.key}") for column in table.primary_key)
    return update(table).where(*same_key), table.primary_key.columns.keys()
