"""psycopg's connection, which also takes a list of commands in one call of libpq.

Python's lock is free for all of that call. The answer is the last command's rows, or the first error.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import psycopg
from msgspec.json import decode
from psycopg.adapt import Loader, Transformer
from psycopg.errors import FeatureNotSupported, InvalidSqlStatementName, error_from_result
from psycopg.pq import ExecStatus, TransactionStatus
from psycopg.pq.abc import PGresult

_STATEMENT_IS_SPOILT = (InvalidSqlStatementName, FeatureNotSupported)  # dropped, or its table was altered


class Connection(psycopg.Connection[Any]):
    def command(self, sql: str, values: Sequence[Any]) -> bytes:
        """For a statement with $1, $2 and so on, which is prepared the first time."""
        if (name := self._names.get(sql)) is None:
            name = b"statement_%d" % len(self._names)
            self._check(self.pgconn.prepare(name, sql.encode()))
            self._names[sql] = name
        quoted = [b"NULL" if value is None else self._transformer.as_literal(value) for value in values]
        return b"EXECUTE %b(%b)" % (name, b",".join(quoted)) if values else b"EXECUTE %b" % name

    def send(self, commands: Sequence[bytes]) -> list[tuple[Any, ...]]:
        self._check(result := self.pgconn.exec_(b";".join(commands)))
        self._transformer.set_pgresult(result)
        return self._transformer.load_rows(0, result.ntuples, tuple)

    def rollback(self) -> None:
        """psycopg's own would drop every prepared statement."""
        if self.pgconn.transaction_status != TransactionStatus.IDLE:
            self.send([b"ROLLBACK"])

    @cached_property
    def _names(self) -> dict[str, bytes]:
        return {}

    @cached_property
    def _transformer(self) -> psycopg.abc.Transformer:
        """It quotes values, and reads rows."""
        self.adapters.register_loader("json", _JSON)
        return Transformer(self)

    def _check(self, result: PGresult) -> None:
        if result.status in (ExecStatus.COMMAND_OK, ExecStatus.TUPLES_OK):
            return
        error = error_from_result(result)
        if error.sqlstate and not isinstance(error, _STATEMENT_IS_SPOILT):
            raise error
        self.close()  # without a state it is lost already. The next try gets a new one
        raise psycopg.OperationalError(*error.args) from error


class _JSON(Loader):
    load: Any = staticmethod(decode)  # psycopg's own takes two more calls for each value
