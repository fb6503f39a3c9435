"""SQLAlchemy's statements, compiled once and then run by the database's driver alone.

The values and the errors are those that SQLAlchemy would give. Its events are not fired.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.json import decode
from sqlalchemy import JSON, Connection, Dialect, Engine, Insert, PoolProxiedConnection, Select, Update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.types import TypeEngine

from classroom.core.database import begin

Statement = Select[*tuple[Any, ...]] | Insert | Update
Rows = Sequence[Sequence[Any]]
_Convert = Callable[[Any], Any]


class _Compiled(NamedTuple):
    sql: str
    order: Sequence[str] | None
    """Of the values, for a driver that takes them by position."""
    constants: dict[str, Any]
    to_driver: list[tuple[str, _Convert]]
    from_driver: list[tuple[int, _Convert]]


class Driver:
    """One of the pool's connections. Closing it rolls back what was not committed."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._own: Any = None
        self._pooled: PoolProxiedConnection = self._call(engine.raw_connection)
        self._own = self._pooled.dbapi_connection
        self._cursor = self._call(self._own.cursor)

    def close(self) -> None:
        self._pooled.close()

    @contextmanager
    def transaction(self, *, to_write: bool) -> Iterator[None]:
        self._begin(to_write)
        outer = in_use.set(self)
        try:
            yield
            if to_write:
                self._commit()
        finally:
            in_use.reset(outer)

    def run(self, statement: Statement, values: dict[str, Any]) -> Rows:
        """For a statement that is built once, and uses `among` for a list of values."""
        compiled, values = self._prepare(statement, values)
        sql, order, _, _, from_driver = compiled
        self._call(self._cursor.execute, sql, [values[name] for name in order] if order else values)
        if not statement.is_select:
            return []
        rows: Rows = self._call(self._cursor.fetchall)
        if not (rows and from_driver):
            return rows
        columns: list[Iterable[Any]] = list(zip(*rows, strict=True))
        for at, convert in from_driver:
            columns[at] = map(convert, columns[at])
        return list(zip(*columns, strict=True))

    def write(self, statement: Statement, values: dict[str, Any]) -> None:
        self.run(statement, values)

    def _prepare(self, statement: Statement, values: dict[str, Any]) -> tuple[_Compiled, dict[str, Any]]:
        compiled = _compile(statement, self._engine.dialect, *values)
        values = compiled.constants | values
        for name, convert in compiled.to_driver:
            values[name] = convert(values[name])
        return compiled, values

    def _begin(self, to_write: bool) -> None:
        self._call(begin, self._own, to_write)

    def _commit(self) -> None:
        self._call(self._own.commit)

    def _call(self, method: Callable[..., Any], *arguments: object) -> Any:
        dialect = self._engine.dialect
        try:
            return method(*arguments)
        except dialect.loaded_dbapi.Error as error:
            if dialect.is_disconnect(error, self._own, None):
                with suppress(DBAPIError):  # once SQLAlchemy has seen it too, it replaces every connection
                    Connection(self._engine, self._pooled).exec_driver_sql("SELECT 1")
            raise DBAPIError.instance(None, None, error, dialect.loaded_dbapi.Error) from error


in_use: ContextVar[Driver | None] = ContextVar("driver", default=None)
"""During `reading_rows` and `writing_rows`."""


@lru_cache(maxsize=256)
def _compile(statement: Statement, dialect: Dialect, *names: str) -> _Compiled:
    compiled = statement.compile(dialect=dialect, column_keys=list(names))
    assert isinstance(compiled, SQLCompiler)
    binds = {name: bind for bind, name in compiled.bind_names.items()}
    sent = {name: bind.type.dialect_impl(dialect) for name, bind in binds.items()}
    columns = statement.selected_columns if isinstance(statement, Select) else ()
    return _Compiled(
        compiled.string,
        compiled.positiontup,
        {name: bind.value for name, bind in binds.items() if not bind.required},
        [(name, to) for name, kind in sent.items() if (to := kind.bind_processor(dialect))],
        [(at, back) for at, column in enumerate(columns) if (back := _reader(column.type, dialect))],
    )


def _reader(kind: TypeEngine[Any], dialect: Dialect) -> _Convert | None:
    if dialect.name != "sqlite":  # PostgreSQL's driver knows JSON and booleans
        return None
    if isinstance(kind, JSON):
        return lambda text: text and decode(text)
    return kind.dialect_impl(dialect).result_processor(dialect, None)
