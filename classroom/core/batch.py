"""On PostgreSQL, a move's writes go as one statement: after each trip, a thread queues for Python's lock."""

from functools import lru_cache
from typing import Any

from sqlalchemy import Engine, Select

from classroom.core.driver import Driver, Rows, Statement


class Batch(Driver):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._unsent: dict[object, tuple[str, dict[str, Any]]] = {}

    def write(self, statement: Statement, values: dict[str, Any]) -> None:
        """The parts of a statement do not see each other's work, so a batch has one for each table."""
        # None stands for a SELECT that is there for its effect, such as a notice.
        table = None if isinstance(statement, Select) else statement.table
        if table in self._unsent:
            self._send()
        compiled, values = self._prepare(statement, values)
        self._unsent[table] = compiled.sql, values

    def run(self, statement: Statement, values: dict[str, Any]) -> Rows:
        self._send()
        return super().run(statement, values)

    def _commit(self) -> None:
        self._send()
        super()._commit()

    def _send(self) -> None:
        if self._unsent:
            last = self._unsent.pop(None, ("SELECT", {}))  # a SELECT in WITH would not be run
            parts, self._unsent = [*self._unsent.values(), last], {}
            values = {f"{at}_{name}": own[name] for at, (_, own) in enumerate(parts) for name in own}
            self._call(self._cursor.execute, _joined(*(sql for sql, _ in parts)), values)


@lru_cache(maxsize=256)
def _joined(*parts: str) -> str:
    *writes, last = (sql.replace("%(", f"%({at}_") for at, sql in enumerate(parts))
    named = ", ".join(f"write_{at} AS ({sql})" for at, sql in enumerate(writes))
    return f"WITH {named} {last}" if writes else last
