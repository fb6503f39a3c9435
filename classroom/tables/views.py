"""A table as anyone may see it: the part that players' views and the board share."""

from typing import Any

from classroom.game import table_view
from classroom.rooms.groups import LARGEST
from classroom.rooms.models import Room
from classroom.tables.models import Table
from classroom.tables.names import sitters
from classroom.tables.position import Position, awaited


def public_view(room: Room, table: Table, position: Position) -> dict[str, Any]:
    seen, due = table_view(position.game) if position.game else None, awaited(table, position)
    return {
        "status": "paused" if table.status == "playing" and room.paused_at is not None else table.status,
        "version": table.version,
        "pond": seen.pond if seen else len(table.cards),
        "seats": [
            sitter
            | {
                "cards": seen.hand_sizes[seat.position] if seen else 0,
                "books": seen.books[seat.position] if seen else [],
                "out": seen.out[seat.position] if seen else False,
                "stand_in": bool(seat.person and seat.person.stand_in),
                "wins": seat.wins,
                "wants_more": seat.wants_more,
                "score": seat.score,
            }
            for seat, sitter in zip(table.seats, sitters(table), strict=True)
        ],
        "turn": seen.turn if seen else None,
        "waiting_for": due and {"seat": due.seat, "move": due.move},
        "nudged": table.nudged,
        "winners": winners_of(table, position),
        "stopped": table.stopped,
        "paper": paper_view(table),
    }


def paper_view(table: Table) -> dict[str, Any] | None:
    """How to begin with printed cards. The last two of five share a hand."""
    if not table.paper:
        return None
    return {"first": table.first, "deal": table.rules.get("hand_size"), "shared": len(table.seats) > LARGEST}


def clock_view(room: Room) -> dict[str, Any]:
    """Moments, not time left: a view changes only when the room does."""
    is_set = room.options.minutes > 0
    return {"set": is_set, "ends_at": room.ends_at, "paused_at": room.paused_at, "time_up": room.time_up}


def winners_of(table: Table, position: Position) -> list[int]:
    if position.game:
        return list(position.game.winners)
    scores = [seat.score for seat in table.seats if seat.score is not None]
    return [seat for seat, score in enumerate(scores) if score == max(scores)]
