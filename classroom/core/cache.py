"""A small memory of things derived from the database. Losing it costs only time."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from flask import current_app

T = TypeVar("T")


class Cache(Generic[T]):
    """Keeps the latest `size` entries, apart for each app."""

    def __init__(self, name: str, size: int) -> None:
        self._name = f"cache:{name}"
        self._size = size
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> T | None:
        return self._entries().get(key)

    def put(self, key: Hashable, value: T) -> T:
        with self._lock:
            entries = self._entries()
            entries[key] = value
            entries.move_to_end(key)
            if len(entries) > self._size:
                entries.popitem(last=False)
        return value

    def _entries(self) -> OrderedDict[Hashable, T]:
        extensions: dict[str, OrderedDict[Hashable, T]] = current_app.extensions
        return extensions.get(self._name) or extensions.setdefault(self._name, OrderedDict())
