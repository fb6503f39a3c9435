"""Text for people, in the language of whoever reads it. Whoever knows that language calls `speaking`."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

Catalogue = Mapping[str, tuple[str, ...]]
"""Each English message with its translation: one form, or a singular and a plural."""

_reader: ContextVar[tuple[str, Catalogue]] = ContextVar("reader", default=("en", {}))


@contextmanager
def speaking(language: str, catalogue: Catalogue) -> Iterator[None]:
    token = _reader.set((language, catalogue))
    try:
        yield
    finally:
        _reader.reset(token)


def reader_language() -> str:
    return _reader.get()[0]


def _(message: str, /, **values: object) -> str:
    """The message translated, with each {slot} that is named in `values` filled in."""
    return _fill(_reader.get()[1].get(message, (message,))[0], values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Like `_`, for a message about a number, which fills {n}."""
    return _fill(_reader.get()[1].get(singular, (singular, plural))[n != 1], {"n": n, **values})


def N_(message: str, /) -> str:  # noqa: N802 - gettext's name
    """Marks a constant for the catalogue. Pass it to `_` where it is shown."""
    return message


def _fill(message: str, values: Mapping[str, object]) -> str:
    if not values:
        return message
    # One pass, so that a value which looks like a slot stays as it is.
    return re.sub(r"\{(\w+)\}", lambda slot: str(values.get(slot[1], slot[0])), message)
