"""The latest things that happened at a table, as one seat saw them."""

from functools import partial
from typing import Any, NamedTuple

from msgspec import Raw

from classroom.core.cache import Cache
from classroom.core.encoded import encoded
from classroom.core.writing import after_commit
from classroom.game import Answered, Booked, Drew, Event, Game, WentOut, seat_view
from classroom.tables.models import Table

LATEST_EVENTS = 16


class Seen(NamedTuple):
    table_id: int
    happened: int
    """How many events the game had. While that stays the same, so does the hand."""
    hand: tuple[int, ...]
    events: list[Raw]


_seen: Cache[Seen] = Cache("seen", size=4096)


def seen_from(table: Table, game: Game, seat: int) -> Seen:
    """A move adds an event or two, or none, so the others are kept from the last time."""
    place, happened = (table.room_id, table.number, seat), len(game.events)
    known = _seen.get(place)
    if known is None or known.table_id != table.id or known.happened > happened:
        known = Seen(table.id, 0, (), [])
    elif known.happened == happened:
        return known
    view = seat_view(game, seat, latest=min(happened - known.happened, LATEST_EVENTS))
    numbered = enumerate(view.events, view.skipped + 1)
    new = [encoded({"number": number} | _event(event)) for number, event in numbered]
    seen = Seen(table.id, happened, view.hand, (known.events + new)[-LATEST_EVENTS:])
    after_commit(partial(_seen.put, place, seen))
    return seen


def _event(event: Event) -> dict[str, Any]:
    match event:
        case Answered(seat, asked, rank, given):
            return {"event": "answered", "seat": seat, "asked": asked, "rank": rank, "given": given}
        case Drew(seat, why, count, ranks):
            return {"event": "drew", "seat": seat, "why": why, "count": count, "ranks": ranks}
        case Booked(seat, rank):
            return {"event": "booked", "seat": seat, "rank": rank}
        case WentOut(seat):
            return {"event": "out", "seat": seat}
