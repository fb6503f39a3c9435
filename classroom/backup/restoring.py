"""Restores a backup atomically, and never under a running server, whose caches would go stale."""

import json
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, Connection, Table, func, inspect, select, table
from sqlalchemy.exc import DBAPIError, StatementError

from classroom.backup.archive import Backup, BackupError, DatabaseInUse, damaged, open_backup, refusing_damage
from classroom.backup.engines import plain_postgres
from classroom.backup.tables import (
    TRANSIENT_TABLES,
    holds_data,
    insert_into,
    kept_tables,
    layout,
    row_reader,
    set_last_id,
)
from classroom.db.engine import IN_USE_LOCK, database_url, place_of
from classroom.db.migrating import explaining_failure, first_line_of, peek, revision_of, upgrade
from classroom.db.sqlite_files import is_locked, plain_sqlite, sqlite_file
from classroom.settings import Settings

_BATCH_BYTES = 256 * 1024
_ADVICE = {  # by PostgreSQL's error code
    "42501": "Make the user in --database-url the owner of the database.",
    "22P05": "Create the database with the encoding UTF8.",
}


def restore(settings: Settings, path: Path, *, replace: bool = False) -> None:
    url = database_url(settings)
    with open_backup(path) as backup, explaining_failure(url):
        check_layout(backup)
        if file := sqlite_file(url):
            _restore_sqlite(file, backup, replace)
        else:
            _restore_postgres(url, backup, replace)


def _restore_postgres(url: URL, backup: Backup, replace: bool) -> None:
    with plain_postgres(url).begin() as connection:
        if not connection.scalar(select(func.pg_try_advisory_xact_lock(IN_USE_LOCK))):
            raise DatabaseInUse
        if revision := revision_of(connection):
            names = list(layout(revision))
            if not replace:
                _require_empty(connection, names, place_of(url))
            quoted = map(connection.dialect.identifier_preparer.quote, [*names, "alembic_version"])
            connection.exec_driver_sql(f"DROP TABLE IF EXISTS {', '.join(quoted)}")
        _fill(connection, backup)


def _restore_sqlite(path: Path, backup: Backup, replace: bool) -> None:
    """Builds the new database in a temporary file, then copies it over the old one in one transaction."""
    peek(path)
    if path.exists() and (not replace or _is_readable(path)):  # fail before the slow part
        with _exclusive_access(path, replace):
            pass
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".restoring") as folder:
        draft = Path(folder, "draft")
        with plain_sqlite(draft).begin() as connection:
            connection.exec_driver_sql("BEGIN")
            _fill(connection, backup)
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise damaged(backup.path)
        if replace and path.exists() and not _is_readable(path):
            _set_aside(path)
        with _exclusive_access(path, replace) as target, closing(sqlite3.connect(draft)) as source:
            source.backup(target)


@contextmanager
def _exclusive_access(path: Path, replace: bool) -> Iterator[sqlite3.Connection]:
    """Yields a connection that holds an exclusive lock on the file.

    A server holds a shared lock even while idle, so getting this lock proves that none is running.
    """
    with plain_sqlite(path, timeout=1).connect() as connection:
        try:
            for statement in ("PRAGMA locking_mode=EXCLUSIVE", "BEGIN EXCLUSIVE", "COMMIT"):
                connection.exec_driver_sql(statement)
            if not replace:
                _require_empty(connection, inspect(connection).get_table_names(), str(path))
        except DBAPIError as error:
            if is_locked(error):
                raise DatabaseInUse from error
            raise BackupError(
                f"Cannot read {path}: {first_line_of(error)}. Add --replace to restore in its place."
            ) from error
        yield cast(sqlite3.Connection, connection.connection.driver_connection)


def _is_readable(path: Path) -> bool:
    try:
        with plain_sqlite(path, read_only=True, timeout=1).connect() as connection:
            inspect(connection).get_table_names()
    except DBAPIError as error:
        return getattr(error.orig, "sqlite_errorname", "") not in ("SQLITE_CORRUPT", "SQLITE_NOTADB")
    return True


def _set_aside(path: Path) -> None:
    """Renames a corrupt database: SQLite cannot overwrite it, and an expert may still recover data."""
    for end in ("", "-wal", "-shm"):
        if (part := Path(f"{path}{end}")).exists():
            part.replace(f"{path}.damaged{end}")


def check_layout(backup: Backup) -> None:
    expected = {
        name: sorted(columns)
        for name, columns in layout(backup.revision).items()
        if name not in TRANSIENT_TABLES
    }
    with refusing_damage(backup.path):
        if {name: sorted(contents.columns) for name, contents in backup.tables.items()} != expected:
            raise damaged(backup.path)


def _require_empty(connection: Connection, names: list[str], place: str) -> None:
    if holds_data(connection, names):
        accounts = "teachers" in names and connection.scalar(
            select(func.count()).select_from(table("teachers"))
        )
        raise BackupError(
            f"There is data in {place} already (accounts: {accounts or 0}), "
            "and a restore does not merge. Add --replace to erase all of it and restore the backup."
        )


def _fill(connection: Connection, backup: Backup) -> None:
    """Migrates an empty database to the backup's revision, fills it, then migrates it to the latest."""
    try:
        upgrade(connection, backup.revision)
        for kept in kept_tables(connection, backup.revision):
            connection.execute(kept.delete())  # removes any rows that a migration inserted
            insert = insert_into(kept)
            for batch in _batches(backup, kept):
                connection.execute(insert, batch)
            set_last_id(connection, kept, backup.tables[kept.name].last_id)
        upgrade(connection)
    except (StatementError, OverflowError, UnicodeError) as error:
        advice = _ADVICE.get(
            getattr(getattr(error, "orig", None), "sqlstate", ""),
            "Check that the disk has room, or try another copy.",
        )
        raise BackupError(
            f"Cannot restore {backup.path}: {first_line_of(error)}. Nothing was changed. {advice}"
        ) from error


def _batches(backup: Backup, kept: Table) -> Iterator[list[dict[str, Any]]]:
    read, batch, size = row_reader(kept, backup.tables[kept.name].columns), [], 0
    with refusing_damage(backup.path):
        for line in backup.lines(kept.name):
            batch.append(read(json.loads(line)))
            size += len(line)
            if size > _BATCH_BYTES:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch
