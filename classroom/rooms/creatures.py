"""The sea creature that is a player's face: a species and a colour, such as "narwhal-pink"."""

from collections.abc import Container, Sequence
from functools import cache

from sqlalchemy import select

from classroom.classes.models import Student
from classroom.db.engine import db
from classroom.rooms.actions import everyone_in
from classroom.rooms.models import Player, Room
from classroom.web.assets import static_bytes
from classroom.web.errors import AgainstTheRules, Conflict
from decks.i18n import _

# None of these is a table's animal. static/js/play/picker.js lists the same species and colours.
SPECIES = (
    *("seahorse", "starfish", "jellyfish", "pufferfish", "narwhal", "seal"),
    *("ray", "axolotl", "squid", "snail", "anglerfish", "walrus"),
)
ROBOT = "robot"
# A body's main colour, its shade and its tint. The drawings are made in the first palette.
PALETTES = {
    "orange": ("#ff8a5c", "#e0633a", "#ffd0b8"),
    "pink": ("#ff94bd", "#e2669a", "#ffdbe9"),
    "yellow": ("#ffcf45", "#e6a321", "#fff2bd"),
    "green": ("#72cf7c", "#43a55f", "#d6f4c8"),
    "blue": ("#5db8f2", "#358cd1", "#cfecff"),
    "purple": ("#b496f2", "#8b69d4", "#e7dcff"),
}
_COLOURS = tuple(PALETTES)
# In this order, those who follow each other differ in both species and colour.
_CREATURES = tuple(
    f"{species}-{_COLOURS[(place + lap) % len(_COLOURS)]}"
    for lap in range(len(_COLOURS))
    for place, species in enumerate(SPECIES)
)
DRAWN = frozenset([*_CREATURES, *(f"{ROBOT}-{colour}" for colour in _COLOURS)])


def creature_of(player: Player) -> str:
    """Players from before there were creatures have none stored."""
    return player.creature or _CREATURES[player.id % len(_CREATURES)]


def robot(number: int) -> str:
    return f"{ROBOT}-{_COLOURS[-1 - number % len(_COLOURS)]}"


def free_creature(room: Room, taken: Container[str | None]) -> str:
    """A room of more than 72 has doubles."""
    start = room.id % len(_CREATURES)
    return _first_free(_CREATURES[start:] + _CREATURES[:start], taken) or _CREATURES[start]


def pick_creature(room: Room, player: Player, wanted: str) -> None:
    """If another player has it, the next colour that is free is given."""
    if wanted not in _CREATURES:
        raise AgainstTheRules("no_such_creature", _("Tap one of the creatures."))
    species, colour = wanted.split("-")
    start = _COLOURS.index(colour)
    taken = {creature_of(one) for one in everyone_in(room) if one is not player}
    given = _first_free([f"{species}-{one}" for one in _COLOURS[start:] + _COLOURS[:start]], taken)
    if given is None and not taken.issuperset(_CREATURES):
        raise Conflict("creature_taken", _("All of those are taken. Pick another creature."))
    player.creature = given or wanted


def keep_creatures(players: Sequence[Player]) -> None:
    """A kept class remembers a creature from the deal on. Until then, anyone may have tapped that name."""
    picked = {player.student_id: player.creature for player in players if player.student_id}
    for student in db.session.scalars(select(Student).where(Student.id.in_(picked))) if picked else ():
        student.creature = picked[student.id] or student.creature


def give_back_creature(room: Room, player: Player) -> None:
    """Undoes a pick that was made under a name which is now free again."""
    kept = db.session.scalar(select(Student.creature).filter_by(id=player.student_id))
    if kept and kept not in map(creature_of, everyone_in(room)):
        player.creature = kept


@cache
def drawing(creature: str) -> bytes:
    """A strip of four faces: calm, glad, surprised and cheering."""
    species, colour = creature.split("-")
    picture = static_bytes(f"img/creatures/{species}.svg")
    for drawn, wanted in zip(PALETTES[_COLOURS[0]], PALETTES[colour], strict=True):
        picture = picture.replace(drawn.encode(), wanted.encode())
    return picture


def _first_free(creatures: Sequence[str], taken: Container[str | None]) -> str | None:
    return next((creature for creature in creatures if creature not in taken), None)
