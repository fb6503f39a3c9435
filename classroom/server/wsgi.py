"""Calling Flask with a whole request for a whole reply, so that a thread never waits for a client."""

import sys
from collections.abc import Callable, Iterable
from typing import IO, Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from classroom.core import repeats
from classroom.core.asgi import Scope


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes = b""
    repeat: Callable[[], object] | None = None
    """See core/repeats.py."""

    def header(self, name: str) -> bytes | None:
        return dict(self.headers).get(name.lower().encode())


def as_bytes(headers: Iterable[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.lower().encode(), text.encode("latin-1")) for name, text in headers]


def call(app: WSGIApplication, scope: Scope, body: IO[bytes], length: int, **extra: object) -> Reply:
    head: list[Any] = []

    def start_response(status: str, headers: list[tuple[str, str]], _error: object = None) -> Any:
        head[:] = int(status[:3]), as_bytes(headers)

    environ = _environ(scope)
    environ.update({"wsgi.input": body, "CONTENT_LENGTH": str(length)}, **extra)
    pieces = app(environ, start_response)
    try:
        whole = b"".join(pieces)
    finally:
        if hasattr(pieces, "close"):
            pieces.close()
    return Reply(head[0], head[1], whole, environ.get(repeats.KEY))


def _environ(scope: Scope) -> WSGIEnvironment:
    host, port = scope["server"] or ("localhost", 80)
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        if b"_" in name or name == b"transfer-encoding":  # X_Forwarded_For would pass for the proxy's header
            continue
        key = name.decode("latin-1").upper().replace("-", "_")
        key = key if key == "CONTENT_TYPE" else f"HTTP_{key}"
        before = environ[key] + ("; " if name == b"cookie" else ",") if key in environ else ""
        environ[key] = before + value.decode("latin-1")
    return environ
