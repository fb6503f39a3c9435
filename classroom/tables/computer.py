"""What the computer does when a table's time to look again has come. The room must be locked."""

from classroom.core.settings import now, world
from classroom.game import choose_ask, rank_of, seat_view
from classroom.rooms.actions import touch
from classroom.rooms.models import Room
from classroom.rooms.presence import is_heard_from, is_online
from classroom.tables.models import Table
from classroom.tables.moves import Answer, Ask, Play, Youngest, make_move
from classroom.tables.position import awaited, position_of
from classroom.tables.waiting import awaited_player, gone_at, idle_at, next_look

STAND_IN_LEVEL = "easy"
_DOUBT_SECONDS = 2


def attend(room: Room, table: Table) -> None:
    due = awaited(table, position_of(table))
    if due is None:
        table.due_at = None
        return
    player, idle = awaited_player(table, due), idle_at(room, table, due)
    others = [one for one in table.people if one is not player]
    if due.seat is not None and player is None:
        _move(room, table, due.seat, table.seats[due.seat].level or STAND_IN_LEVEL, made_by="computer")
    elif not any(map(is_online, others)):
        table.due_at = None  # until someone comes back: stand-ins must not play the game out
    elif not any(map(is_heard_from, others)):
        table.due_at = now() + _DOUBT_SECONDS  # the Wi-Fi may have just failed for all
    elif player and (player.stand_in or now() >= gone_at(table, player)):
        player.stand_in = player.stand_in or "offline"
        _move(room, table, due.seat, STAND_IN_LEVEL, made_by="stand-in")
    elif idle and now() >= idle:
        _move(room, table, due.seat, STAND_IN_LEVEL, made_by="stand-in")
    else:
        if idle and not table.nudged and now() >= (table.waiting_since + idle) / 2:
            table.nudged = True
            touch(room, (table.id,))
        table.due_at = next_look(room, table, due)


def _move(room: Room, table: Table, seat: int | None, level: str, made_by: str) -> None:
    position, random = position_of(table), world().random
    play: Play
    if seat is None or position.game is None:
        seat = table.seat_of(random.choice(table.people))
        play = Youngest(seat)
    else:
        view = seat_view(position.game, seat)
        if position.pending:
            play = Answer(has=position.pending[1] in map(rank_of, view.hand))
        else:
            play = Ask(*choose_ask(level, view, random))
    make_move(room, table, seat, table.version, play, made_by)
