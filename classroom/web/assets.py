"""Serves scripts, styles and pictures, gzipped and with long cache lifetimes."""

import gzip
import hashlib
import posixpath
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

from flask import Flask, Response, abort, request

from decks.model import TABLE_THEMES
from decks.themes import BackPart, back_svg

_STATIC = Path(__file__).parent.parent / "static"
TRANSLATIONS = _STATIC.parent / "translations"
# Not the mimetypes module: on Windows it reads the registry, which may call a script text/plain.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
YEAR = 365 * 24 * 3600


def init_assets(app: Flask) -> None:
    # The edition, a content hash, is a path segment, so relative imports get the same cache busting.
    app.add_url_rule("/static/<edition>/<path:filename>", "static", _static_file)
    app.add_template_global(imports_of)

    @app.url_defaults
    def add_edition(endpoint: str, values: dict[str, object]) -> None:
        if endpoint in ("static", "catalogue"):
            values["edition"] = _edition()


def cached_response(data: bytes, media_type: str, seconds: int) -> Response:
    """Returns a cacheable response for a file that is the same for all and fixed while the server runs."""
    compress = media_type in _MEDIA_TYPES.values() and request.accept_encodings["gzip"] > 0
    response = Response(_compressed(data) if compress else data, mimetype=media_type)
    response.headers["Cache-Control"] = f"max-age={seconds}"
    response.headers["Vary"] = "Accept-Encoding"
    if compress:
        response.headers["Content-Encoding"] = "gzip"
    return response


def lifetime(edition: str) -> int:
    """Returns for how many seconds a browser may keep a file that it asked for under this edition."""
    return YEAR if edition == _edition() else 0


def static_bytes(filename: str) -> bytes:
    return _files()[filename]


@cache
def imports_of(script: str) -> list[str]:
    """Returns all that a script imports, directly or not, so that a page can preload it in parallel."""
    found = [script]
    for module in found:
        for relative in re.findall(r'from "(\.[^"]+)";', _files()[module].decode()):
            if (name := posixpath.normpath(posixpath.join(module, "..", relative))) not in found:
                found.append(name)
    return found[1:]


def _static_file(edition: str, filename: str) -> Response:
    if filename not in _files():
        abort(404)
    return cached_response(_files()[filename], _MEDIA_TYPES[Path(filename).suffix], lifetime(edition))


@cache
def _files() -> dict[str, bytes]:
    paths = sorted(path for path in _STATIC.rglob("*") if path.suffix in _MEDIA_TYPES)
    backs = {
        f"img/backs/{theme}/{part}.svg": back_svg(theme, part).encode()
        for theme in TABLE_THEMES
        for part in get_args(BackPart)
    }
    return {path.relative_to(_STATIC).as_posix(): path.read_bytes() for path in paths} | backs


@cache
def _edition() -> str:
    catalogues = [path.read_bytes() for path in sorted(TRANSLATIONS.rglob("*.po"))]
    return hashlib.sha256(b"".join([*_files().values(), *catalogues])).hexdigest()[:10]


@lru_cache(maxsize=256)
def _compressed(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)
