"""What a host can choose about a room, beside its deck and rules."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from classroom.core.errors import AgainstTheRules, BadRequest
from classroom.game import LEVELS as COMPUTER_LEVELS
from decks.wording import _

LEARNING_LEVELS = ("read", "choose", "write")
MAX_COMPUTERS = 5
_YES_OR_NO = (False, True)
_ALLOWED: dict[str, Sequence[object]] = {
    "minutes": range(241),
    "patience": (0, *range(20, 601)),
    "naming": ("typed", "given", "picked"),
    "level": LEARNING_LEVELS,
    "listens": _YES_OR_NO,
    "accents": _YES_OR_NO,
    "articles": _YES_OR_NO,
    "little": _YES_OR_NO,
    "checking": _YES_OR_NO,
}
NAMES = (*_ALLOWED, "bots")


class Options(Struct, frozen=True):
    minutes: int = 0
    """How long a round may take. 0 is no clock."""
    patience: int = 60
    """Seconds until a move is made for someone who does nothing. 0 is never."""
    naming: str = "typed"
    """Players type a name, are given an animal's, or pick an animal."""
    level: str = "read"
    listens: bool = False
    accents: bool = False
    articles: bool = False
    """Whether these must be right in a typed word."""
    little: bool = False
    """For children who cannot read: pictures and speech."""
    checking: bool = False
    """The closing check is open."""
    bots: Sequence[str] = ()
    """The level of each computer player in a private room."""

    def changed(self, changes: Mapping[str, Any]) -> Self:
        for name, value in changes.items():
            check_option(name, value)
        return replace(self, **changes)


def check_option(name: str, value: object) -> None:
    if name == "bots":
        if type(value) is not list or any(level not in COMPUTER_LEVELS for level in value):
            raise BadRequest(f'"bots" must be a list of these levels: {", ".join(COMPUTER_LEVELS)}.')
        if len(value) > MAX_COMPUTERS:
            message = _("A game has {n} computer players at most.", n=MAX_COMPUTERS)
            raise AgainstTheRules("cannot_deal", message)
    elif type(value) is not type(_ALLOWED[name][0]) or value not in _ALLOWED[name]:
        raise BadRequest(f'"{name}" cannot be set to that. docs/api.md gives its values.')
