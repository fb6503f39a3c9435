"""Players who come, go and come back, and what that means for their table. The room must be locked."""

from collections.abc import Collection

from sqlalchemy import select

from classroom.db.engine import db
from classroom.rooms.access import player_on, require_open, require_welcome
from classroom.rooms.actions import everyone_in, touch
from classroom.rooms.creatures import give_back_creature
from classroom.rooms.hosts import NO_HOST
from classroom.rooms.joining import give_device, make_way, new_player, require_joinable
from classroom.rooms.models import Player, Room
from classroom.rooms.names import player_called
from classroom.rooms.presence import is_online
from classroom.services import now
from classroom.tables.models import Seat
from classroom.tables.queries import current_tables, table_of
from classroom.tables.seating import sit_down, take_free_seat
from classroom.tables.seats import arrange, free_places, unused_computer, vacate
from classroom.tables.waiting import wait_anew_for
from classroom.web.errors import Conflict
from decks.i18n import _


def join(room: Room, device: str, typed_name: str) -> Player:
    require_open(room)
    if player := player_on(device, room):
        require_welcome(player)
        return player
    require_joinable(room)
    is_a_name = room.class_id is not None or room.options.naming == "typed"
    player = player_called(room, typed_name) if is_a_name else None
    if player is None or not _is_free(room, player):
        if player and room.class_id:
            raise Conflict("name_taken", _("Someone has already tapped “{name}”.", name=player.name))
        player = new_player(room, typed_name)
    else:
        make_way(room)
    hand_over(room, player, device)
    return player


def _is_free(room: Room, player: Player) -> bool:
    """Whether giving this name is enough to become the player.

    A name on a class's list shows as free, so it is. A typed name that holds cards takes the teacher's word.
    """
    if player.device or player.removed:
        return False
    table = None if room.class_id else table_of(room, player)
    return table is None or table.status != "playing" or table.paper


def allow_claim(room: Room, player: Player, device: str) -> None:
    """Hands the player to the device that claimed them.

    A private room's host is also an opponent, so cannot hand over the cards of someone who is still online.
    """
    table = table_of(room, player)
    is_playing = table is not None and table.status == "playing" and is_online(player)
    if room.is_private and is_playing and player.device != room.host_device:
        message = _(
            "{name} is still playing on another device. Close the game there, and wait half a minute.",
            name=player.name,
        )
        raise Conflict("still_playing", message)
    hand_over(room, player, device)


def hand_over(room: Room, player: Player, device: str) -> None:
    require_open(room)
    if (before := player_on(device, room)) and before is not player:
        require_welcome(before)
        release_player(room, before)
        db.session.flush()
    if room.is_private and player.device == room.host_device:
        room.host_device = device
    give_device(room, player, device)
    _find_place(room, player)


def release_player(room: Room, player: Player) -> None:
    """Marks the player as absent, and frees their name. In a class, a running game keeps their seat."""
    if room.is_private and player.device == room.host_device:
        room.host_device = NO_HOST
    player.device, player.joined_at, player.seen_at = None, None, 0
    give_back_creature(room, player)
    if room.is_private and (seat := _give_up_seat(room, player)):
        seat.player = None  # or anyone could type the name to see these cards
    vacate(table_of(room, player), player)
    has_played = db.session.scalar(select(Seat.table_id).filter_by(player_id=player.id).limit(1))
    if player.student_id is None and not has_played:
        db.session.delete(player)
    touch(room)


def remove(room: Room, player: Player) -> None:
    """Removes the player. In a running game, a computer player takes their seat under its own name."""
    if player.device is not None and player.device == room.host_device:
        raise Conflict("is_host", _("The host cannot be removed."))
    if not player.removed:
        table = table_of(room, player)
        player.left_table = table.id if table else None
        _give_up_seat(room, player)
    player.removed_at = now()
    touch(room)


def restore(room: Room, player: Player) -> None:
    if player.removed:
        if player.joined_at is not None:
            make_way(room)
        player.removed_at = None
        if player.is_here and room.ended_at is None:
            _find_place(room, player)
    touch(room)


def set_stand_in(room: Room, player: Player, reason: str | None) -> None:
    if player.stand_in != reason:
        player.stand_in = reason
        table = table_of(room, player)
        if table:
            wait_anew_for(room, table, table.seat_of(player))
        touch(room, (table.id,) if table else ())


def welcome_back(room: Room, player_ids: set[int]) -> None:
    """Gives players who are back online their turns again, in one notification, as all may return at once."""
    relieved = [one for one in everyone_in(room) if one.id in player_ids and one.stand_in == "offline"]
    changed = []
    for player in relieved:
        player.stand_in = None
        if table := table_of(room, player):
            wait_anew_for(room, table, table.seat_of(player))
            changed.append(table.id)
    if relieved:
        touch(room, tuple(changed))


def take_register(room: Room, present: Collection[int]) -> None:
    """Takes attendance for the players without a tablet: exactly those in `present` are here."""
    require_open(room)
    for player in everyone_in(room):
        if player.device is None and not player.removed:
            if player.id not in present:
                player.joined_at = None
                vacate(table_of(room, player), player)
            elif player.joined_at is None:
                player.joined_at = now()
    touch(room)


def _give_up_seat(room: Room, player: Player) -> Seat | None:
    """Takes the player off their table, unless its game is over. Returns the seat if a computer takes it."""
    table = table_of(room, player)
    if table is None or table.is_open or table.status == "over":
        vacate(table, player)
        return None
    seat = table.seats[table.seat_of(player)]
    seat.computer, seat.wins, seat.taken_over = unused_computer(table), 0, False
    seat.pearls, seat.guessed_ask, seat.guess = 0, None, None  # or a latecomer would inherit them
    wait_anew_for(room, table, seat.position)
    return seat


def _find_place(room: Room, player: Player) -> None:
    """Seats the player where they sat, or where they were removed from, or else in a free seat."""
    if table := table_of(room, player):
        wait_anew_for(room, table, table.seat_of(player))
        touch(room)
        return
    tables = current_tables(room)
    left = next((one for one in tables if one.id == player.left_table and one.status != "over"), None)
    player.left_table = None
    if left and (seat := next((seat for seat in left.seats if seat.player is player), None)):
        sit_down(room, left, seat, player)
    elif left and left.is_open and free_places(left) > 0:
        arrange(left, [*left.people, player])
        touch(room)
    else:
        take_free_seat(room, player, tables)
