"""On SQLite, which has no JSON or booleans of its own to give back."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from msgspec.json import decode
from sqlalchemy import JSON, Dialect, Engine, Select
from sqlalchemy.types import TypeEngine

from classroom.core.database import SQLITE_BEGIN
from classroom.core.drivers.base import Convert, Driver, Rows, Statement, as_sql


class SQLite(Driver):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._cursor = self._call(self._own.cursor)

    def run(self, statement: Statement, values: dict[str, Any]) -> Rows:
        dialect = self._engine.dialect
        self._call(self._cursor.execute, *as_sql(statement, values, dialect))
        if not statement.is_select:
            return []
        rows: Rows = self._call(self._cursor.fetchall)
        if not (rows and (readers := _readers(statement, dialect))):
            return rows
        columns: list[Iterable[Any]] = list(zip(*rows, strict=True))
        for at, read in readers:
            columns[at] = map(read, columns[at])
        return list(zip(*columns, strict=True))

    def _begin(self, to_write: bool) -> None:
        self._call(self._cursor.execute, SQLITE_BEGIN[to_write])

    def _commit(self) -> None:
        self._call(self._own.commit)


@lru_cache(maxsize=256)
def _readers(query: Select[Any], dialect: Dialect) -> list[tuple[int, Convert]]:
    kinds = enumerate(column.type for column in query.selected_columns)
    return [(at, read) for at, kind in kinds if (read := _reader(kind, dialect))]


def _reader(kind: TypeEngine[Any], dialect: Dialect) -> Convert | None:
    if isinstance(kind, JSON):
        return lambda text: text and decode(text)
    return kind.dialect_impl(dialect).result_processor(dialect, None)
