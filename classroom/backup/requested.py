"""A restore that an administrator asked for on the page.

The upload waits in the data folder. Every worker that sees it there stops, the restore is carried out, and
the server starts again. If the server dies meanwhile, its next start does the same.
"""

import os
import shutil
import tempfile
import time
from pathlib import Path
from typing import IO

from classroom.backup.archive import DatabaseInUse, open_backup
from classroom.backup.restoring import check_layout, restore
from classroom.backup.saving import save
from classroom.settings import Settings, StartupError

_REQUEST, _FAILURE, _COPY = "restore-next.zip", "restore-failed.txt", "before-restore-{}.zip"
_TRIES_WHILE_IN_USE = 5


def request_restore(settings: Settings, upload: IO[bytes]) -> None:
    """Checks the whole file first, so that a wrong one stops no lesson."""
    with tempfile.TemporaryDirectory(dir=settings.data_dir, prefix=".restoring") as folder:
        draft = Path(folder, _REQUEST)
        with draft.open("wb") as file:
            shutil.copyfileobj(upload, file)
            file.flush()
            os.fsync(file.fileno())
        with open_backup(draft) as backup:
            check_layout(backup)
        forget_failure(settings)
        draft.replace(settings.data_dir / _REQUEST)


def is_requested(settings: Settings) -> bool:
    return (settings.data_dir / _REQUEST).exists()


def restore_if_requested(settings: Settings) -> None:
    """Keeps a copy of the data that it replaces, as she may have picked the wrong file."""
    if not is_requested(settings):
        return
    request, copy = settings.data_dir / _REQUEST, settings.data_dir / _COPY.format(time.time_ns() // 10**6)
    try:
        save(settings, copy)
        _restore_once_free(settings, request)
    except (StartupError, OSError) as error:
        copy.unlink(missing_ok=True)
        request.unlink()  # first, as the disk may be full
        (settings.data_dir / _FAILURE).write_text(str(error), "utf-8")
    else:
        request.unlink()


def failure(settings: Settings) -> str | None:
    """Why the last requested restore failed, if it did."""
    note = settings.data_dir / _FAILURE
    return note.read_text("utf-8") if note.exists() else None


def forget_failure(settings: Settings) -> None:
    (settings.data_dir / _FAILURE).unlink(missing_ok=True)


def copies(settings: Settings) -> dict[int, Path]:
    """The data from before each restore, by its time in milliseconds, the newest first."""
    paths = sorted(settings.data_dir.glob(_COPY.format("[0-9]" * 13)), reverse=True)
    return {int(path.stem.rpartition("-")[2]): path for path in paths}


def _restore_once_free(settings: Settings, path: Path) -> None:
    """The connections of the workers that have just stopped can take a moment to close."""
    for _try in range(_TRIES_WHILE_IN_USE - 1):
        try:
            return restore(settings, path, replace=True)
        except DatabaseInUse:
            time.sleep(1)
    return restore(settings, path, replace=True)
