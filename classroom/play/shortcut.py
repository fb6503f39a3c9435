"""A ping or an ordinary, legal move is answered ahead of Flask, whose work takes as long as a move.

The shortcut only ever says yes. Whatever it is unsure of, or would refuse, it leaves untouched to the route.
"""

import re
from collections.abc import Iterable
from io import BytesIO
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec
from flask import Flask, request
from werkzeug.http import parse_cookie

from classroom.core import repeats
from classroom.core.api import PREFIX
from classroom.core.drivers.writer import Busy
from classroom.core.errors import Refusal
from classroom.core.responses import SAFETY_HEADERS
from classroom.core.writing import writing_rows
from classroom.play.moving import play_move
from classroom.play.views import view_as_json
from classroom.rooms.access import require_open
from classroom.rooms.devices import device_in
from classroom.rooms.presence import note_presence
from classroom.tables.quick import lock_room, read_place, save_place

AT_ONCE = "gofish.at_once"
_PATH = re.compile(f"{PREFIX}/rooms/([A-Z0-9]+)/me/(moves|ping)")
_LENGTH = re.compile("[0-9]{1,3}")
_HEADERS = [("Content-Type", "application/json"), ("Vary", "Cookie"), *SAFETY_HEADERS.items()]
_FAILURE = "gofish.failure"


class NeedsAThread(Exception):
    """For a caller that set AT_ONCE, because it cannot wait. Nothing was changed."""


def init_shortcut(app: Flask) -> None:
    through_flask = app.wsgi_app

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if answer := _try_to_answer(app, environ):
            start_response("200 OK", [*_HEADERS, ("Content-Length", str(len(answer)))])
            return [answer]
        if AT_ONCE in environ and _FAILURE not in environ:
            raise NeedsAThread
        return through_flask(environ, start_response)

    app.wsgi_app = serve  # type: ignore[method-assign]
    app.before_request(_report_failure)


def _try_to_answer(app: Flask, environ: WSGIEnvironment) -> bytes | None:
    if ordinary := _ordinary_post(environ):
        code, action, device, sent = ordinary
        try:
            with app.app_context():
                if action == "moves":
                    return _play(code, device, sent, at_once=AT_ONCE in environ)
                environ[repeats.KEY] = note_presence(code, device)
                return b"{}"
        except (Refusal, Busy):
            pass
        except Exception as error:  # trying again would double the wait for a database that is away
            environ[_FAILURE] = error
    return None


def _ordinary_post(environ: WSGIEnvironment) -> tuple[str, str, str, dict[str, Any]] | None:
    """The room's code, the action, the device and the body, if they come just as the page sends them."""
    path = _PATH.fullmatch(environ.get("PATH_INFO", ""))
    if not (
        path
        and environ["REQUEST_METHOD"] == "POST"
        and environ.get("CONTENT_TYPE") == "application/json"
        and _LENGTH.fullmatch(environ.get("CONTENT_LENGTH", ""))
        and environ.get("HTTP_ORIGIN") in (None, f"{environ['wsgi.url_scheme']}://{environ.get('HTTP_HOST')}")
        and (device := device_in(parse_cookie(environ)))
    ):
        return None
    sent = environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))
    environ["wsgi.input"] = BytesIO(sent)
    try:
        body = msgspec.json.decode(sent)
    except (ValueError, RecursionError):
        return None
    return (path[1], path[2], device, body) if isinstance(body, dict) else None


def _play(code: str, device: str, move: dict[str, Any], at_once: bool) -> bytes | None:
    with writing_rows(at_once=at_once):
        room = lock_room(code)
        if not room or (at_once and room.is_private):  # its views ask the system for this machine's address
            return None
        if not (place := read_place(room, device)):
            return None
        table, player = place
        require_open(room)
        play_move(room, table, player, move)
        save_place(room, table)
    note_presence(code, device)
    return view_as_json(room, player, table)


def _report_failure() -> None:
    """Flask's handlers put it into words, and into the log."""
    if error := request.environ.pop(_FAILURE, None):
        raise error
