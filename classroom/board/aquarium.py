"""What a whole round has made together: a fish for each book, and pearls towards one goal."""

from collections import defaultdict
from collections.abc import Sequence
from threading import Lock

from cachetools import LRUCache, cached
from msgspec import Struct
from sqlalchemy import bindparam, select

from classroom.db.engine import db
from classroom.game import FACES, Booked, Rules
from classroom.game.pace import SECONDS_PER_ASK, slowest_minutes
from classroom.learning.levels import level_of
from classroom.rooms.models import Room
from classroom.rooms.settings import LARGEST
from classroom.services import services
from classroom.tables.models import Table
from classroom.tables.moves import listens
from classroom.tables.position import position_of

# An ordinary table needs this share of the slowest table's time.
ORDINARY_PACE = 0.6
# Those who guess at three asks in four, and are right two times in three, earn 0.5. So the goal comes late.
PEARLS_PER_CHANCE = 0.4

_EARLIER = (
    select(Table)
    .where(Table.room_id == bindparam("room"), Table.round == bindparam("round"), ~Table.current)
    .order_by(Table.id)
)


class Aquarium(Struct):
    fish: dict[int, list[int | None]]
    """For each table's number, the rank of every book of this round, oldest first. None has no picture."""
    pearls: int
    goal: int | None
    """The pearls that fill the chest, or None if nobody can earn any."""
    recalling: bool
    """Whether the class must now recall or hear words, so that a new book's picture could help them."""


def aquarium(room: Room, tables: Sequence[Table]) -> Aquarium:
    """`tables` are the current ones. The games that they have replaced in this round still count."""
    earlier = list(db.session.scalars(_EARLIER, {"room": room.id, "round": room.round}).unique())
    recalling = _is_class_recalling(room, tables)
    hides_pairs = recalling or _is_anyone_recalling(room, tables)
    words_before: dict[int, list[int | None]] = defaultdict(list)
    for table in earlier:
        ranks = _books(table) if table.paper else _books_for_good(table)
        words_before[table.number] += [None if rank is None else table.words[rank] for rank in ranks]
    fish = {
        table.number: [
            *(
                table.words.index(word) if word in table.words else None
                for word in words_before[table.number]
            ),
            *(_out_of_play(table) if hides_pairs and table.status == "playing" else _books(table)),
        ]
        for table in tables
    }
    pearls = sum(seat.pearls for table in [*earlier, *tables] for seat in table.seats)
    return Aquarium(fish, pearls, _goal(room, tables), recalling)


def _is_class_recalling(room: Room, tables: Sequence[Table]) -> bool:
    """A student's own level is left out, or every new fish would betray that someone has one."""
    options = room.options
    is_playing = any(table.status == "playing" and not table.paper for table in tables)
    return options.checking or (is_playing and (options.level != "read" or options.listens))


def _is_anyone_recalling(room: Room, tables: Sequence[Table]) -> bool:
    return any(
        level_of(room, player) != "read" or listens(room, player)
        for table in tables
        if table.status == "playing" and not table.paper
        for player in table.people
    )


def _books(table: Table) -> list[int | None]:
    """Of a game on paper only the number of books is known."""
    if game := position_of(table).game:
        return [event.rank for event in game.events if isinstance(event, Booked)]
    return [None] * sum(seat.score or 0 for seat in table.seats[:LARGEST])


@cached(LRUCache(1024), key=lambda table: (services(), table.id), lock=Lock())
def _books_for_good(table: Table) -> list[int | None]:
    """A game that has been replaced never changes, so it is replayed only once."""
    return _books(table)


def _out_of_play(table: Table) -> list[int | None]:
    """In Pairs a first book leaves two cards in play, whose word someone may still have to name."""
    ranks = _books(table)
    return [rank if ranks.count(rank) * table.rules["book"] == FACES else None for rank in ranks]


def _goal(room: Room, tables: Sequence[Table]) -> int | None:
    dealt = [table for table in tables if table.status != "lobby" and not table.paper]
    chances = sum(_chances(room, table) for table in dealt) if room.options.guesses else 0
    return max(1, round(chances * PEARLS_PER_CHANCE / 5)) * 5 if chances else None


def _chances(room: Room, table: Table) -> float:
    """Estimates how often the table's students will be neither asking nor asked."""
    minutes = slowest_minutes(Rules.from_json(table.rules), len(table.words)) * ORDINARY_PACE
    asks = min(minutes, room.options.minutes or minutes) * 60 / SECONDS_PER_ASK
    students = sum(seat.computer is None for seat in table.seats)
    return asks * students * (len(table.seats) - 2) / len(table.seats)
