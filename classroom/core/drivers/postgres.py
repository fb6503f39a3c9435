"""On PostgreSQL, what needs no answer waits for the next trip to the database."""

from typing import Any

from sqlalchemy import Engine
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from classroom.core.drivers.base import Driver, Rows, Statement, as_sql
from classroom.core.libpq import Connection

_DIALECT = PGDialect_psycopg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]


class Postgres(Driver):
    _own: Connection

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._unsent: list[bytes] = []

    def run(self, statement: Statement, values: dict[str, Any]) -> Rows:
        self.write(statement, values)
        return self._send()

    def write(self, statement: Statement, values: dict[str, Any]) -> None:
        self._unsent.append(self._call(self._own.command, *as_sql(statement, values, _DIALECT)))

    def _begin(self, to_write: bool) -> None:
        if to_write:
            self._unsent.append(b"BEGIN")

    def _commit(self) -> None:
        self._unsent.append(b"COMMIT")
        self._send()

    def _send(self) -> Rows:
        commands, self._unsent = self._unsent, []
        rows: Rows = self._call(self._own.send, commands)
        return rows
