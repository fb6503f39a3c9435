"""On PostgreSQL, in as few trips as can be: after each, a thread must queue for Python's lock.

What needs no answer waits for the next trip. libpq takes such a list of commands in one call, during which
Python's lock is free, and answers with the last result or the first error. psycopg quotes the values.
"""

from typing import Any

from msgspec.json import decode
from psycopg import Connection, OperationalError
from psycopg.adapt import Loader, Transformer
from psycopg.errors import error_from_result
from psycopg.pq import ExecStatus
from psycopg.pq.abc import PGresult
from sqlalchemy import Engine
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from classroom.core.drivers.base import Driver, Rows, Statement, as_sql

_DIALECT = PGDialect_psycopg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]


class Postgres(Driver):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        kept = self._pooled.info  # for as long as the connection lasts
        self._line: _Line = kept.get("line") or kept.setdefault("line", _Line(self._own))
        self._unsent: list[bytes] = []

    def run(self, statement: Statement, values: dict[str, Any]) -> Rows:
        self.write(statement, values)
        return self._send()

    def write(self, statement: Statement, values: dict[str, Any]) -> None:
        self._unsent.append(self._call(self._line.command, *as_sql(statement, values, _DIALECT)))

    def _begin(self, to_write: bool) -> None:
        if to_write:
            self._unsent.append(b"BEGIN")

    def _commit(self) -> None:
        self._unsent.append(b"COMMIT")
        self._send()

    def _send(self) -> Rows:
        commands, self._unsent = self._unsent, []
        rows: Rows = self._call(self._line.send, commands)
        return rows


class _Line:
    """A connection, and the statements that were prepared on it."""

    def __init__(self, connection: Connection[Any]) -> None:
        connection.adapters.register_loader("json", _JSON)
        self._libpq, self._values = connection.pgconn, Transformer(connection)
        self._prepared: dict[str, bytes] = {}

    def command(self, sql: str, values: list[Any]) -> bytes:
        if (name := self._prepared.get(sql)) is None:
            name = b"statement_%d" % len(self._prepared)
            _checked(self._libpq.prepare(name, sql.encode()))
            self._prepared[sql] = name
        quoted = b",".join([b"NULL" if value is None else self._values.as_literal(value) for value in values])
        return b"EXECUTE %b(%b)" % (name, quoted) if values else b"EXECUTE %b" % name

    def send(self, commands: list[bytes]) -> Rows:
        result = _checked(self._libpq.exec_(b";".join(commands)))
        self._values.set_pgresult(result)
        return self._values.load_rows(0, result.ntuples, tuple)


class _JSON(Loader):
    load: Any = staticmethod(decode)  # psycopg's own takes two more calls for each value


def _checked(result: PGresult) -> PGresult:
    if result.status in (ExecStatus.COMMAND_OK, ExecStatus.TUPLES_OK):
        return result
    error = error_from_result(result)
    raise error if error.sqlstate else OperationalError(*error.args)  # libpq's own: the connection is lost
