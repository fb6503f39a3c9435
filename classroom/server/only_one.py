"""One server to a SQLite file. A second could not tell the first of its changes, and streams would stall."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from classroom.db.engine import database_url
from classroom.db.sqlite_files import sqlite_file
from classroom.settings import Settings, StartupError


class RunningAlready(StartupError):
    def __init__(self, database: Path, note: Path) -> None:
        self.database = database
        self.address = ""
        """The other server's address, or nothing while it is still starting."""
        with suppress(OSError):
            self.address = note.read_text("utf-8")
        super().__init__(
            f"Go Fish is running already{f' at {self.address}' if self.address else ''}\n"
            f"Its data is in {database.parent}\n"
            "Use that one, or first stop it with Ctrl-C in its window."
        )


@contextmanager
def only_server(settings: Settings) -> Iterator[Callable[[str], None]]:
    """Refuses to be the second. Yields a function that notes this server's address, to tell a later one."""
    database = sqlite_file(database_url(settings))
    if database is None:
        yield lambda _address: None
        return
    note = Path(f"{database}.address")

    def note_address(address: str) -> None:
        with suppress(OSError):
            note.write_text(address, "utf-8")

    with ExitStack() as held:
        try:
            settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            # SQLite's lock on an empty file works on every system, and ends with the process.
            lock = held.enter_context(closing(sqlite3.connect(f"{database}.lock", timeout=0)))
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:  # any other fault is explained when the database is opened
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                raise RunningAlready(database, note) from error
        note_address("")
        yield note_address
