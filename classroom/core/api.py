"""What every route of the JSON API shares."""

from typing import Any, TypeVar
from urllib.parse import urlsplit

from flask import Blueprint, request
from flask_wtf import CSRFProtect

from classroom.core.errors import BadRequest, NotYours
from classroom.core.settings import world

T = TypeVar("T")
PREFIX = "/api/v1"
_KINDS: dict[type, str] = {int: "a whole number", str: "text", bool: "true or false", list: "a list"}

csrf = CSRFProtect()


def api_blueprint(name: str) -> Blueprint:
    blueprint = Blueprint(f"{name}_api", __name__, url_prefix=PREFIX)
    # No form token is needed: another site's page cannot send JSON here, or hide its Origin.
    csrf.exempt(blueprint)
    blueprint.before_request(_check_write)
    return blueprint


def body() -> dict[str, Any]:
    try:
        document = request.get_json(silent=True)
    except RecursionError:
        document = None
    if not isinstance(document, dict):
        raise BadRequest("Send a JSON object, with Content-Type: application/json.")
    return document


def field(name: str, kind: type[T], default: T | None = None) -> T:
    """A field of the request's body. Without a default it is required."""
    return field_of(body(), name, kind, default)


def field_of(document: dict[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    value = document.get(name)
    if value is None:
        value = default
    if type(value) is not kind:
        raise BadRequest(f'"{name}" must be {_KINDS.get(kind, "an object")}.')
    return value


def optional(name: str, kind: type[T]) -> T | None:
    return None if body().get(name) is None else field(name, kind)


def list_field(name: str, kind: type[T]) -> list[T]:
    items = field(name, list)
    if any(type(item) is not kind for item in items):
        raise BadRequest(f'Each of "{name}" must be {_KINDS[kind]}.')
    return items


def require_own_origin() -> None:
    ours = {request.host.lower(), urlsplit(world().settings.public_url or request.host_url).netloc.lower()}
    if request.origin is not None and request.origin.lower().partition("://")[2] not in ours:
        raise NotYours("foreign_origin", "This request came from another site.")


def _check_write() -> None:
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    require_own_origin()
    body()
