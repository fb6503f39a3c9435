"""SQLAlchemy's statements, compiled once and then run by the database's driver alone.

The values and the errors are those that SQLAlchemy would give. Its events are not fired.
"""

from sqlalchemy import Engine

from classroom.core.drivers.base import Driver
from classroom.core.drivers.sqlite import SQLite


def driver_for(engine: Engine) -> Driver:
    if engine.dialect.name == "sqlite":
        return SQLite(engine)
    from classroom.core.drivers.postgres import Postgres  # psycopg is optional

    return Postgres(engine)
