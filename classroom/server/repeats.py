"""Replies that are given again without Flask: a class's scripts and pictures, and a school's pings."""

from collections import OrderedDict
from typing import IO

from classroom.core.asgi import Scope
from classroom.server.wsgi import Reply

_BYTES_KEPT = 8 * 1024 * 1024
_BYTES_BESIDE_BODY = 1500
_LONGEST_POST = 8


def key_of(scope: Scope, body: IO[bytes], length: int) -> int | None:
    """The same for requests that get the same reply, if any may be repeated. A hash, as headers are long."""
    if scope["query_string"] or length > _LONGEST_POST:
        return None
    if scope["method"] == "GET":
        return hash((scope["path"], dict(scope["headers"]).get(b"accept-encoding")))
    sent = body.read()
    body.seek(0)
    return hash((scope["method"], scope["path"], sent, *scope["headers"]))


class Repeats:
    def __init__(self) -> None:
        self._replies: OrderedDict[int | None, Reply] = OrderedDict()
        self._bytes = 0

    def answer(self, key: int | None) -> Reply | None:
        reply = self._replies.get(key)
        if reply and reply.repeat:
            self._replies.move_to_end(key)
            reply.repeat()
        return reply

    def keep(self, key: int | None, reply: Reply) -> None:
        if key is None or reply.repeat is None or reply.status != 200:
            return
        if key not in self._replies:
            self._replies[key] = reply
            self._bytes += _size(reply)
        while self._bytes > _BYTES_KEPT:  # not all at once, or a whole school's pings would go to Flask
            self._bytes -= _size(self._replies.popitem(last=False)[1])


def _size(reply: Reply) -> int:
    return len(reply.body) + _BYTES_BESIDE_BODY
