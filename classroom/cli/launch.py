"""gofish launch: what the portable app's launchers run, for a teacher who types no commands."""

import locale
import platform
import signal
import socket
import sys
import textwrap
import time
import webbrowser
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from sqlalchemy import select

from classroom.accounts.actions import changing_accounts, setup_token
from classroom.accounts.links import offer_reset
from classroom.accounts.models import Teacher
from classroom.cli.serve import open_browser, serving_options
from classroom.cli.storage import storage_options, stored_data
from classroom.db.engine import db
from classroom.db.migrating import peek, revisions
from classroom.server.only_one import RunningAlready, only_server
from classroom.server.sockets import listen_from
from classroom.settings import DEFAULT_PORT, Settings, StartupError
from classroom.web.addresses import base_url, is_this_machine_only, own_url
from classroom.web.locale import use_locale
from classroom.web.tokens import new_token
from decks.i18n import N_, _

DATA_FOLDER = "Go Fish data"
_READING_SECONDS = 12
_FIREWALL = {
    "Windows": N_(
        "In a moment, Windows may ask whether Python may use the network. Python is the program that runs Go "
        "Fish. Choose Allow, also for public networks: without that, tablets cannot join. If Windows asks "
        "for an administrator’s password that you do not have, ask your IT staff."
    ),
    "Darwin": N_(
        "In a moment, your Mac may ask whether Python may accept incoming connections. Python is the program "
        "that runs Go Fish. Choose Allow: without that, tablets cannot join."
    ),
}


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.option("--data-beside", is_flag=True, help=f'Make "{DATA_FOLDER}" beside FOLDER, and keep data there.')
@click.option("--forgot-password", is_flag=True, help="Open a one-time link for choosing a new password.")
@serving_options
@storage_options
def launch(folder: Path, data_beside: bool, forgot_password: bool, no_browser: bool, **options: Any) -> None:
    """Run the portable app that is in FOLDER, or open it if it is running."""
    settings = Settings(**options)
    settings = replace(settings, data_dir=_data_beside(folder, data_beside) or settings.data_dir)
    while True:
        try:
            return _start(settings, forgot_password, no_browser)
        except RunningAlready as other:
            if other.address:
                return _open_running(other, settings, forgot_password, no_browser)
            time.sleep(0.5)  # the first double-click is still starting it


def _data_beside(folder: Path, make: bool) -> Path | None:
    """Unzipping may wrap the app's folder in one named after the zip, which she deletes when she updates."""
    beside, higher = folder.parent / DATA_FOLDER, folder.parent.parent / DATA_FOLDER
    places = [higher, beside] if folder.parent.name.startswith("go-fish") else [beside, higher]
    return next(filter(Path.is_dir, places), places[0] if make else None)


def _start(settings: Settings, forgot_password: bool, no_browser: bool) -> None:
    from classroom.server.running import run

    def welcome() -> None:
        note_address(f"{own_url(settings)}/teacher")
        page = own_url(settings) + _first_page(forgot_password)
        _show_running(settings, page)
        if not no_browser:
            open_browser(page)

    if sys.platform != "win32":  # closing the window is how she stops it
        signal.signal(signal.SIGHUP, lambda *_signal: signal.raise_signal(signal.SIGINT))
    with only_server(settings) as note_address:
        _explain_firewall(settings.data_dir)
        with _listen_as_before(settings) as listener:
            settings = replace(settings, port=listener.getsockname()[1])
            run(settings, listener, 1, welcome)


def _open_running(other: RunningAlready, settings: Settings, forgot_password: bool, no_browser: bool) -> None:
    if peek(other.database) != revisions()[-1]:  # opening the database would migrate it under that server
        with use_locale(_system_language()):
            raise StartupError(_("An older Go Fish is running. Close its window, and start this one again."))
    with stored_data(settings.data_dir, settings.database_url):
        page = other.address.removesuffix("/teacher") + _first_page(forgot_password)
    _say(N_("Go Fish is running already, in another window. Your browser opens this address:"), page)
    if not no_browser:
        webbrowser.open(page)


def _explain_firewall(data_dir: Path) -> None:
    """A firewall asks once for each copy of a program, as soon as that listens."""
    note, this_copy = data_dir / "firewall-explained", f"{platform.node()} {sys.executable}".encode()
    if platform.system() in _FIREWALL and not (note.exists() and note.read_bytes() == this_copy):
        _say(_FIREWALL[platform.system()])
        time.sleep(_READING_SECONDS)
        with suppress(OSError):  # opening the database explains a folder that cannot be written
            note.write_bytes(this_copy)


def _listen_as_before(settings: Settings) -> socket.socket:
    """Printed QR codes hold the port."""
    note, before = settings.data_dir / "port", None
    with suppress(OSError, ValueError):
        before = int(note.read_text("ascii"))
    listener = listen_from(settings.host, before or DEFAULT_PORT)
    if (port := listener.getsockname()[1]) != before:
        with suppress(OSError):
            note.write_text(str(port), "ascii")
        if before:
            _say(N_("Another program took Go Fish’s address, so it has a new one. Print QR codes again."))
    return listener


def _first_page(forgot_password: bool) -> str:
    if token := setup_token():
        return f"/setup/{token}"
    if not forgot_password:
        return "/teacher"
    teacher_id, token = _choose_teacher(), new_token()
    with changing_accounts():
        teacher = db.session.get_one(Teacher, teacher_id)
        offer_reset(teacher, teacher, token)
    return f"/welcome/{token}"


def _choose_teacher() -> int:
    teachers = db.session.execute(select(Teacher.id, Teacher.name).order_by(Teacher.id)).tuples().all()
    db.session.close()
    number = 1
    if len(teachers) > 1:
        listed = [f"{number}  {name}" for number, (_id, name) in enumerate(teachers, 1)]
        _say(N_("Who forgot the password? Type the number, and press Enter."), *listed)
        number = click.prompt("", type=click.IntRange(1, len(teachers)), prompt_suffix="  > ")
    return teachers[number - 1][0]


def _show_running(settings: Settings, page: str) -> None:
    _say(N_("Go Fish is running. If your browser does not open, type this address into it:"), page)
    if is_this_machine_only(base_url(settings)):
        _say(N_("This computer is on no network, so tablets cannot join yet. Connect it to their Wi-Fi."))
    else:
        _say(N_("Students scan the QR code, or open:"), base_url(settings))
    _say(N_("Your decks, classes and results are kept in:"), str(settings.data_dir.resolve()))
    _say(N_("Keep this window open during the lesson. To stop Go Fish, close it. Everything is saved."))


def _say(message: str, *lines: str) -> None:
    with use_locale(_system_language()):
        paragraph = textwrap.fill(_(message), 76, initial_indent="  ", subsequent_indent="  ")
    click.echo("\n".join(["", paragraph, *(f"      {line}" for line in lines)]))


def _system_language() -> str:
    with suppress(ValueError):
        return (locale.getdefaultlocale()[0] or "")[:2]
    return "en"
