"""The types of the ASGI protocol."""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

OUTLET = "gofish.outlet"


class Outlet(Protocol):
    """Our own addition to a scope, under that name: the connection, for use without an `await`."""

    @property
    def has_left(self) -> bool: ...

    @property
    def can_write(self) -> bool: ...

    def write(self, piece: bytes) -> None:
        """More of a response's body."""
