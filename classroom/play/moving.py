"""A student's move, as the API takes it."""

from typing import Any

from classroom.core.api import field_of
from classroom.core.errors import BadRequest
from classroom.learning.attempts import require_said
from classroom.rooms.models import Player, Room
from classroom.tables.models import Table
from classroom.tables.moves import Answer, Ask, Play, Youngest, make_move


def play_move(room: Room, table: Table, player: Player, move: dict[str, Any]) -> None:
    """The room must be locked."""
    version, play = field_of(move, "version", int), _play(move)
    if isinstance(play, Ask):
        require_said(room, table, player, version, play.rank)
    make_move(room, table, table.seat_of(player), version, play, made_by="student")


def _play(move: dict[str, Any]) -> Play:
    match field_of(move, "move", str):
        case "youngest":
            return Youngest(field_of(move, "seat", int))
        case "ask":
            return Ask(field_of(move, "seat", int), field_of(move, "rank", int))
        case "answer":
            return Answer(field_of(move, "has", bool))
    raise BadRequest('"move" must be "youngest", "ask" or "answer".')
