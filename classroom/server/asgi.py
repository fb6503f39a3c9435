"""The types of the ASGI protocol, and a complete, buffered response."""

from collections.abc import Awaitable, Callable
from typing import IO, Any, NamedTuple

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: IO[bytes]
    """Whoever sends the reply closes it."""

    def header(self, name: str) -> bytes | None:
        return dict(self.headers).get(name.lower().encode())
