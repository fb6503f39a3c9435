"""A room and its tables for a move or a view, the work that a school does all day: see core/rows.py."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import bindparam, select

from classroom.core.among import among
from classroom.core.drivers.base import Rows
from classroom.core.drivers.writer import recall, remember
from classroom.core.rows import Shape, run, save
from classroom.rooms.models import Player, Room
from classroom.tables.models import Seat, Table

_ROOM, _TABLE, _SEAT, _PLAYER = Shape(Room, without="deck"), Shape(Table), Shape(Seat), Shape(Player)
_SEAT_AT, _PLAYER_AT = len(_TABLE.columns), len(_TABLE.columns) + len(_SEAT.columns)

_BY_ID = select(*_ROOM.columns).where(Room.id == bindparam("id"))
_LOCKED = select(*_ROOM.columns).where(Room.code == bindparam("code")).with_for_update()
_EVERYONE = select(*_PLAYER.columns).where(Player.room_id == bindparam("room")).order_by(Player.id)
_SEATED = select(*_TABLE.columns, *_SEAT.columns, *_PLAYER.columns).select_from(
    Table.__table__.outerjoin(Seat.__table__).outerjoin(Player.__table__)
)
_ALL = _SEATED.where(Table.room_id == bindparam("room"), Table.current).order_by(Table.number, Seat.position)
_SOME = _ALL.where(among(Table.id, "ids"))
_ONE = _SEATED.where(Table.id == bindparam("id")).order_by(Seat.position)
_DEVICES_TABLE = (
    select(Seat.table_id)
    .join(Player)
    .join(Table)
    .where(Player.room_id == bindparam("room"), Player.device == bindparam("device"), Table.current)
    .correlate(None)
)
_OF_DEVICE = _SEATED.where(Table.id == _DEVICES_TABLE.scalar_subquery()).order_by(Seat.position)


def read_room(room_id: int) -> Room | None:
    return next(map(_ROOM.of, run(_BY_ID, id=room_id)), None)


def read_players(room: Room) -> list[Player]:
    """With those who are absent or were removed."""
    return [_PLAYER.of(row) for row in run(_EVERYONE, room=room.id)]


def read_tables(room: Room, only: Collection[int] | None = None) -> list[Table]:
    return _tables(run(_ALL, room=room.id) if only is None else run(_SOME, room=room.id, ids=list(only)))


def read_place(room: Room, device: str) -> tuple[Table, Player] | None:
    known = recall((room.id, device))
    for table in [known] if known else _tables(run(_OF_DEVICE, room=room.id, device=device)):
        for player in table.people:
            if player.device == device:
                return table, player
    return None


def read_table(table_id: int) -> Table | None:
    return next(iter(_tables(run(_ONE, id=table_id))), None)


def lock_room(code: str) -> Room | None:
    """The one with this very code. On SQLite, the write itself is the lock."""
    return recall(code) or next(map(_ROOM.of, run(_LOCKED, code=code)), None)


def save_place(room: Room, table: Table) -> None:
    """Writes what changed, and keeps them for the next move.

    A kept player's `seen_at` grows old, which only makes the timer look at the table a little sooner.
    """
    people = table.people
    save(room, table, *table.seats, *people)
    remember({room.code: room} | {(room.id, player.device): table for player in people})


def _tables(found: Rows) -> list[Table]:
    tables = []
    for _, group in groupby(found, key=lambda row: row[0]):
        rows = list(group)
        seats = [_seat(row[_SEAT_AT:_PLAYER_AT], row[_PLAYER_AT:]) for row in rows if row[_SEAT_AT]]
        tables.append(_TABLE.of(rows[0][:_SEAT_AT], seats=seats))
    return tables


def _seat(seat: Collection[Any], player: Sequence[Any]) -> Seat:
    return _SEAT.of(seat, player=_PLAYER.of(player) if player[0] else None)
