"""Parts of a view that are the same move after move are turned into JSON once."""

from typing import Any

from flask.json.provider import DefaultJSONProvider
from msgspec import Raw
from msgspec.json import decode, encode


def encoded(value: object) -> Raw:
    return Raw(encode(value))


class JSONWithEncoded(DefaultJSONProvider):
    @staticmethod
    def default(value: Any) -> Any:
        return decode(value) if isinstance(value, Raw) else DefaultJSONProvider.default(value)
