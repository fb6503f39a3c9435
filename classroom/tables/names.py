"""What tables and seats are called, so that children can find each other."""

from collections.abc import Mapping
from functools import cache

from classroom.core.languages import in_language
from classroom.rooms.names import COMPUTER_NAMES
from classroom.tables.models import Table
from decks.wording import N_, _, reader_language

ROBOT = "openmoji/1F916.svg"
MAX_TABLES = 99
_TABLES = (
    (N_("Red Crab"), "#c8372d", "1F980"),
    (N_("Blue Whale"), "#1d63b8", "1F433"),
    (N_("Green Turtle"), "#237a3b", "1F422"),
    (N_("Purple Octopus"), "#7a3fb0", "1F419"),
    (N_("Orange Fish"), "#b8500a", "1F420"),
    (N_("Pink Shrimp"), "#c42f80", "1F990"),
    (N_("Black Penguin"), "#24292e", "1F427"),
    (N_("Yellow Duck"), "#f2c230", "1F986"),
    (N_("Brown Otter"), "#7a4b28", "1F9A6"),
    (N_("Grey Shark"), "#626d78", "1F988"),
)


def badge(number: int, language: str | None = None) -> dict[str, str | int]:
    """The name, colour and animal of table `number`, counted from 1."""
    return dict(_badge(number, language or reader_language()))


@cache
def _badge(number: int, language: str) -> Mapping[str, str | int]:
    lap, index = divmod(number - 1, len(_TABLES))
    name, colour, animal = _TABLES[index]
    with in_language(language):
        name = _(name)
    return {
        "number": number,
        "name": f"{name} {lap + 1}" if lap else name,
        "colour": colour,
        "picture": f"openmoji/{animal}.svg",
    }


def sitters(table: Table) -> list[dict[str, object]]:
    """Who is in each seat."""
    computers = iter(COMPUTER_NAMES)
    return [
        {"name": person.name, "bot": False, "picture": person.picture}
        if (person := seat.person)
        else {"name": next(computers), "bot": True, "picture": ROBOT}
        for seat in table.seats
    ]
