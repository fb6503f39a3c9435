"""The backup file: a zip with a manifest, and for each table a file with a JSON array for each row."""

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from classroom.db.migrating import revisions
from classroom.settings import StartupError

FORMAT, VERSION = "gofish-backup", 1
MANIFEST = "manifest.json"
MAX_MANIFEST_BYTES = 1024 * 1024
MAX_ROW_BYTES = 64 * 1024 * 1024
# What zipfile and json raise for a file that is not what it should be.
_DAMAGE = (BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError, RuntimeError, OSError)


class BackupError(StartupError):
    """A backup or restore failed. The message says why, and what to do."""


class NewerBackup(BackupError):
    pass


class DatabaseInUse(BackupError):
    def __init__(self) -> None:
        super().__init__(
            "Go Fish is running on this database. Stop every server that uses it, and try again."
        )


@dataclass(frozen=True)
class Contents:
    """What the manifest says of one table."""

    columns: list[str]
    rows: int
    last_id: int
    """The highest id ever assigned, since ids are never reused. It is 0 for a table without ids."""


@dataclass(frozen=True)
class Backup:
    path: Path
    archive: ZipFile
    revision: str
    tables: dict[str, Contents]

    def lines(self, table: str) -> Iterator[bytes]:
        """Yields the table's rows as lines of JSON. Reading to the end verifies the zip's checksum."""
        left = self.tables[table].rows
        with refusing_damage(self.path), self.archive.open(_member(table)) as file:
            while line := file.readline(MAX_ROW_BYTES):
                left -= 1
                if left < 0 or not line.endswith(b"\n"):
                    raise ValueError
                yield line
            if left:
                raise ValueError


@contextmanager
def open_backup(path: Path) -> Iterator[Backup]:
    """Opens a backup, after reading all of it once to verify that it is intact."""
    with path.open("rb") as file:
        if file.peek().startswith(b"SQLite format 3\0"):
            raise BackupError(
                f"{path} is a database, not a backup. Make one with gofish backup FILE --data-dir FOLDER, "
                "naming the folder that holds gofish.sqlite3."
            )
        with refusing_damage(path):
            backup = _read_manifest(path, ZipFile(file))
        for table in backup.tables:
            for _line in backup.lines(table):
                pass
        yield backup


@contextmanager
def refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise damaged(path) from error


def damaged(path: Path) -> BackupError:
    return BackupError(
        f"{path} is damaged, or is not a Go Fish backup. Nothing was changed. Try another copy."
    )


def write_rows(archive: ZipFile, table: str, rows: Iterable[list[Any]]) -> int:
    count = 0
    with archive.open(_member(table), "w", force_zip64=True) as file:
        for row in rows:
            file.write(json.dumps(row, separators=(",", ":")).encode() + b"\n")
            count += 1
    return count


def write_manifest(archive: ZipFile, revision: str, tables: dict[str, Contents]) -> None:
    manifest = {"format": FORMAT, "version": VERSION, "revision": revision, "tables": tables}
    archive.writestr(MANIFEST, json.dumps(manifest, default=vars, indent=1))


def _read_manifest(path: Path, archive: ZipFile) -> Backup:
    with archive.open(MANIFEST) as file:
        manifest = json.loads(file.read(MAX_MANIFEST_BYTES))
    if manifest["format"] != FORMAT:
        raise ValueError
    if manifest["version"] > VERSION or manifest["revision"] not in revisions():
        raise NewerBackup(f"{path} was made by a newer version of Go Fish. Update the app to restore it.")
    tables = {name: Contents(**table) for name, table in dict(manifest["tables"]).items()}
    if not all(type(one.rows) is type(one.last_id) is int for one in tables.values()):
        raise ValueError
    return Backup(path, archive, manifest["revision"], tables)


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"
