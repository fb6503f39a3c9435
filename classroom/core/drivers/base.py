"""What the drivers of both databases share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Dialect, Engine, Insert, PoolProxiedConnection, Select, Update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler

Statement = Select[*tuple[Any, ...]] | Insert | Update
Rows = Sequence[Sequence[Any]]
Convert = Callable[[Any], Any]


class Driver(ABC):
    """One of the pool's connections. Closing it rolls back what was not committed."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._own: Any = None
        self._pooled: PoolProxiedConnection = self._call(engine.raw_connection)
        self._own = self._pooled.dbapi_connection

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

    @abstractmethod
    def run(self, statement: Statement, values: dict[str, Any]) -> Rows:
        """For a statement that is built once, and uses `among` for a list of values."""

    def write(self, statement: Statement, values: dict[str, Any]) -> None:
        self.run(statement, values)

    @abstractmethod
    def _begin(self, to_write: bool) -> None: ...

    @abstractmethod
    def _commit(self) -> None: ...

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


class _Compiled(NamedTuple):
    sql: str
    order: Sequence[str]
    constants: dict[str, Any]
    conversions: list[tuple[str, Convert]]


def as_sql(statement: Statement, values: dict[str, Any], dialect: Dialect) -> tuple[str, list[Any]]:
    """The text, and the values in its order."""
    sql, order, constants, conversions = _compile(statement, dialect, *values)
    values = constants | values
    for name, convert in conversions:
        values[name] = convert(values[name])
    return sql, [values[name] for name in order]


@lru_cache(maxsize=256)
def _compile(statement: Statement, dialect: Dialect, *names: str) -> _Compiled:
    compiled = statement.compile(dialect=dialect, column_keys=list(names))
    assert isinstance(compiled, SQLCompiler)
    binds = {name: bind for bind, name in compiled.bind_names.items()}
    sent = {name: bind.type.dialect_impl(dialect) for name, bind in binds.items()}
    return _Compiled(
        compiled.string,
        compiled.positiontup or (),
        {name: bind.value for name, bind in binds.items() if not bind.required},
        [(name, to) for name, kind in sent.items() if (to := kind.bind_processor(dialect))],
    )
