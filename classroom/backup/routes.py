"""The administrator's page for downloading a backup, and for restoring one."""

import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from flask import Blueprint, Response, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from classroom.accounts.rate_limit import check_own_password
from classroom.accounts.signing_in import require_admin
from classroom.backup import requested
from classroom.backup.archive import BackupError, NewerBackup
from classroom.backup.saving import save
from classroom.db.engine import db
from classroom.library.limits import allow_body_of
from classroom.services import now, services
from classroom.web.api import csrf
from classroom.web.errors import AgainstTheRules, Conflict, Refusal
from classroom.web.heavy import run_heavy
from decks.i18n import _

MAX_BACKUP_BYTES = 1_000_000_000
_PIECE_BYTES = 1024 * 1024

pages = Blueprint("backups", __name__, url_prefix="/backups")


@pages.before_request
def allow_upload() -> Response | None:
    if request.endpoint != "backups.restore":
        return None
    require_admin()
    return allow_body_of(MAX_BACKUP_BYTES)


@pages.get("")
def page() -> ResponseReturnValue:
    require_admin()
    return _page()


@pages.post("/download")
def download() -> ResponseReturnValue:
    def send() -> ResponseReturnValue:
        with ExitStack() as stack:
            path = Path(stack.enter_context(tempfile.TemporaryDirectory()), "backup.zip")
            try:
                run_heavy(save, services().settings, path)
            except BackupError as error:
                raise _no_room() from error
            file = stack.enter_context(path.open("rb"))
            response = Response(iter(partial(file.read, _PIECE_BYTES), b""), mimetype="application/zip")
            response.content_length = path.stat().st_size
            response.call_on_close(stack.pop_all().close)
        name = time.strftime("go-fish-backup-%Y-%m-%d.zip", time.localtime(now()))
        response.headers.set("Content-Disposition", "attachment", filename=name)
        return response

    return _with_password("download", send)


@pages.post("/restore")
@csrf.exempt  # type: ignore[untyped-decorator]
def restore() -> ResponseReturnValue:
    csrf.protect()  # only now, as the usual check comes before the body's limit is raised

    def take_upload() -> ResponseReturnValue:
        if not (upload := request.files.get("backup")):
            raise AgainstTheRules("no_file", _("Choose a backup first."))
        return _request(partial(requested.request_restore, services().settings, upload.stream))

    return _with_password("restore", take_upload)


@pages.post("/copies/<int:moment>/restore")
def go_back(moment: int) -> ResponseReturnValue:
    def take_copy() -> ResponseReturnValue:
        if not (path := requested.copies(services().settings).get(moment)):
            raise Conflict("erased", _("That has just been erased."))
        with path.open("rb") as file:
            return _request(partial(requested.request_restore, services().settings, file))

    return _with_password("copies", take_copy)


@pages.post("/copies/<int:moment>/erase")
def erase_copy(moment: int) -> ResponseReturnValue:
    def erase() -> ResponseReturnValue:
        if path := requested.copies(services().settings).get(moment):
            path.unlink(missing_ok=True)
        return redirect(url_for(".page"), 303)

    return _with_password("copies", erase)


@pages.get("/restoring")
def restoring() -> ResponseReturnValue:
    """A restore ends every sign-in, so the browser that asked for it is known by its cookie."""
    settings = services().settings
    if "restoring" not in session or requested.failure(settings):
        return redirect(url_for(".page"), 303)
    is_busy = requested.is_requested(settings)
    return render_template("backups/restoring.html", is_busy=is_busy), {"Refresh": "2"} if is_busy else {}


def _with_password(card: str, act: Callable[[], ResponseReturnValue]) -> ResponseReturnValue:
    """Her laptop often stands open in the classroom, and this page reaches every colleague's data."""
    admin = require_admin()
    try:
        check_own_password(admin, request.form.get("password", ""))
        db.session.close()  # holds no connection while it waits for the heavy pool
        return act()
    except Refusal as refusal:
        is_about_the_file = card == "restore" and isinstance(refusal, AgainstTheRules)
        return _page(**{"file" if is_about_the_file else card: refusal.message}), refusal.status


def _request(store: Callable[[], None]) -> ResponseReturnValue:
    try:
        if not requested.is_requested(services().settings):  # or this is a second click
            run_heavy(store)
    except NewerBackup as error:
        message = _("That backup was made by a newer Go Fish. Update the app to restore it.")
        raise AgainstTheRules("newer_backup", message) from error
    except BackupError as error:
        message = _("That file is damaged, or is not a Go Fish backup. Nothing was changed.")
        raise AgainstTheRules("not_a_backup", message) from error
    except OSError as error:
        raise _no_room() from error
    session["restoring"] = True
    return redirect(url_for(".restoring"), 303)


def _no_room() -> Refusal:
    return Conflict("no_room", _("The file could not be written. Check that the disk has room."))


def _page(**problems: str) -> str:
    settings = services().settings
    return render_template(
        "backups/page.html",
        problems=problems,
        failure=requested.failure(settings),
        copies=list(requested.copies(settings)),
        largest=MAX_BACKUP_BYTES,
    )
