"""Everything that happens because time passes. The times are in the database, so a restart loses none."""

from contextlib import suppress
from functools import cache

from sqlalchemy import bindparam, func, select, update

from classroom.core.database import GIVING_TIME_LOCK, db, is_postgres
from classroom.core.drivers.base import Statement
from classroom.core.errors import NotFound
from classroom.core.rows import reading_rows, run
from classroom.core.settings import now
from classroom.core.writing import writing, writing_rows
from classroom.rooms.access import locked_room
from classroom.rooms.hosting import pass_on_hosting, without_their_host
from classroom.rooms.models import Room
from classroom.rooms.presence import write_presence
from classroom.tables.attendance import welcome_back
from classroom.tables.computer import attend
from classroom.tables.models import Table
from classroom.tables.quick import lock_room, read_table, save_place
from classroom.tables.rounds import call_time

_TABLES_AT_A_TIME = 50  # pings are stored in between, or a long queue would make everyone seem away

_OUT_OF_TIME = select(Room.code).where(Room.ends_at <= bindparam("now"), Room.paused_at.is_(None))
_DUE = (
    select(Room.code, Table.id)
    .join(Table)
    .where(Table.due_at <= bindparam("by"))
    .order_by(Table.due_at)
    .limit(bindparam("most"))
)
_NEXT_LOOK = select(func.min(Table.due_at))


def do_what_is_due(by: float | None = None) -> float | None:
    """Returns when a table must next be looked at. Each step checks again: another worker may be first."""
    by = by or now()  # if the database hangs below, what fell due meanwhile is left for the next call
    write_presence(_welcome)
    with reading_rows():
        ((hosts_away, time_up, next_look),) = run(_glance(), now=now())
    if hosts_away:
        _replace_hosts()
    if time_up:
        _stop_clocks()
    if hosts_away or time_up or (next_look is not None and next_look <= by):
        _attend_tables(by)
        with reading_rows():
            ((next_look,),) = run(_NEXT_LOOK)
    return float(next_look) if next_look else None


@cache
def _glance() -> Statement:
    """One query, as it runs every second of the day and nearly always finds nothing."""
    return select(without_their_host().exists(), _OUT_OF_TIME.exists(), _NEXT_LOOK.scalar_subquery())


def _welcome(code: str, player_ids: set[int]) -> None:
    with writing_rows():
        if room := lock_room(code):
            welcome_back(room, player_ids)


def _replace_hosts() -> None:
    for code in db.session.scalars(without_their_host()).all():
        with suppress(NotFound), locked_room(code) as room:
            if db.session.scalar(without_their_host().where(Room.id == room.id)):
                pass_on_hosting(room)


def _stop_clocks() -> None:
    for code in db.session.scalars(_OUT_OF_TIME, {"now": now()}).all():
        with suppress(NotFound), locked_room(code) as room:
            if room.ends_at is not None and room.ends_at <= now() and room.paused_at is None:
                call_time(room)


def _attend_tables(by: float) -> None:
    with reading_rows():
        due = run(_DUE, by=by, most=_TABLES_AT_A_TIME)
    for code, table_id in due:
        with writing_rows():
            room, table = lock_room(code), read_table(table_id)
            if room and table and table.due_at is not None and table.due_at <= now():
                attend(room, table)
                save_place(room, table)


def give_everyone_time() -> None:
    """After the server was off or asleep, nobody could have moved, so no wait so far counts."""
    with writing():
        if is_postgres():  # or a worker would skip what another is still changing, and act on the old times
            db.session.execute(select(func.pg_advisory_xact_lock(GIVING_TIME_LOCK)))
        waiting = select(Table.id).where(Table.due_at.is_not(None)).with_for_update(skip_locked=True)
        db.session.execute(update(Table).where(Table.id.in_(waiting)).values(waiting_since=now()))
