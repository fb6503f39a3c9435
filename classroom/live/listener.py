"""One open stream. It holds only the newest view, so a slow reader costs nothing."""

import asyncio
from typing import NamedTuple

from msgspec import Raw

from classroom.core.asgi import Outlet


class Rendered(NamedTuple):
    revision: int
    deck: Raw
    rest: bytes
    """The view's other fields, as a JSON object."""


class Listener:
    def __init__(self, outlet: Outlet, repeats_deck: bool) -> None:
        self._outlet, self._repeats_deck = outlet, repeats_deck
        self._view = Rendered(0, Raw(), b"")
        self._deck_sent: Raw | None = None
        self._is_new = asyncio.Event()
        self._is_caught_up = self._is_closed = False

    def offer(self, view: Rendered) -> None:
        if view.revision < self._view.revision or view == self._view:
            return
        self._view = view
        if self._is_caught_up and self._outlet.can_write:  # this tablet need not wait for the others' views
            self._outlet.write(self._event())
        else:
            self._wake()

    def close(self) -> None:
        self._is_closed = True
        self._wake()

    async def next(self) -> bytes | None:
        """The next event that could not be written at once. None when the stream is to end."""
        self._is_caught_up = not self._is_new.is_set()
        await self._is_new.wait()
        self._is_new.clear()
        return None if self._is_closed else self._event()

    def _wake(self) -> None:
        self._is_caught_up = False
        self._is_new.set()

    def _event(self) -> bytes:
        _, deck, rest = self._view
        if deck == self._deck_sent and not self._repeats_deck:
            return b"data: %b\n\n" % rest
        self._deck_sent = deck
        return b'data: {"deck":%b,%b\n\n' % (deck, rest[1:])
