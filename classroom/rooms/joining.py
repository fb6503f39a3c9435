"""Joining a room, and claiming a player from a new device. Changes need the room's row to be locked."""

import hmac

from sqlalchemy import bindparam, delete, select

from classroom.db.engine import db
from classroom.game import Rules
from classroom.rooms.access import player_on, require_open, require_welcome
from classroom.rooms.actions import everyone_in, players_in, touch
from classroom.rooms.creatures import creature_of, free_creature
from classroom.rooms.models import Claim, Player, Room
from classroom.rooms.names import ANIMAL_COUNT, give_animal, give_name, player_called
from classroom.rooms.settings import is_joinable
from classroom.services import now
from classroom.web.errors import AgainstTheRules, Conflict, NotFound, NotYours, TooFast
from classroom.web.tokens import new_token
from decks.i18n import _

_CLAIMS = select(Claim).where(Claim.room_id == bindparam("room")).order_by(Claim.id)

MAX_PLAYERS = 250
MAX_CLAIMS = ANIMAL_COUNT  # each claim shows a different animal


def require_joinable(room: Room) -> None:
    require_open(room)
    if not is_joinable(room):
        raise NotYours("locked", _("Joining is closed. Ask your teacher."))


def new_player(room: Room, typed_name: str, *, by_host: bool = False) -> Player:
    if room.class_id and not by_host:
        raise AgainstTheRules("not_on_list", _("That name is not on the class list. Ask your teacher."))
    if len(everyone := everyone_in(room)) >= MAX_PLAYERS:
        raise _full(MAX_PLAYERS)
    make_way(room)
    player = Player(room_id=room.id, creature=free_creature(room, set(map(creature_of, everyone))))
    if by_host or room.options.naming == "typed":
        give_name(room, player, typed_name)
    else:
        give_animal(room, player, typed_name if room.options.naming == "picked" else None)
    db.session.add(player)
    return player


def make_way(room: Room) -> None:
    """Refuses one more friend in a private room that is full, or else has a computer player make way."""
    if room.is_private:
        most, here = Rules.from_json(room.rules).player_counts[-1], len(players_in(room))
        if here >= most:
            raise _full(most)
        room.options = room.options.changed({"bots": list(room.options.bots[: most - here - 1])})


def _full(most: int) -> Conflict:
    return Conflict("room_full", _("This game is full: {n} players have joined.", n=most))


def give_device(room: Room, player: Player, device: str) -> None:
    """Binds the player to this device, in place of any earlier one."""
    is_a_swap = player.device is not None
    player.device, player.seat_key, player.seen_at = device, None, now()
    player.joined_at, player.stand_in = player.joined_at or now(), None
    db.session.flush()
    settled = (Claim.device == device) | (Claim.player_id == player.id)
    db.session.execute(delete(Claim).where(Claim.room_id == room.id, settled))
    touch(room, None if is_a_swap or room.is_private else ())


def claim(room: Room, device: str, name: str) -> None:
    require_joinable(room)
    mine = player_on(device, room)
    require_welcome(mine)
    player = player_called(room, name)
    if mine or player is None or player.removed:
        raise Conflict("nothing_to_claim", _("There is no such place to ask for."))
    drop_claim(room, device)
    waiting = claims_in(room)
    if len(waiting) >= MAX_CLAIMS:
        raise TooFast("too_many_claims", _("Too many are waiting. Ask your teacher."))
    _add_claim(player, device, shown=set(map(animal_number, waiting)))


def animal_number(claim: Claim) -> int:
    return claim.id % ANIMAL_COUNT


def _add_claim(player: Player, device: str, shown: set[int]) -> None:
    """Adds a claim whose animal is not in `shown`. The id decides the animal, so it retries with new ids."""
    while True:
        db.session.add(drawn := Claim(room_id=player.room_id, player_id=player.id, device=device))
        db.session.flush()
        if animal_number(drawn) not in shown:
            return
        db.session.delete(drawn)
        db.session.flush()


def drop_claim(room: Room, device: str) -> None:
    db.session.execute(delete(Claim).filter_by(room_id=room.id, device=device))
    touch(room, None if room.is_private else ())


def claims_in(room: Room) -> list[Claim]:
    return list(db.session.scalars(_CLAIMS, {"room": room.id}))


def seat_key(player: Player) -> str:
    player.seat_key = player.seat_key or new_token()
    return player.seat_key


def player_with_key(room: Room, key: str) -> Player:
    for player in everyone_in(room):
        if player.seat_key and hmac.compare_digest(player.seat_key.encode(), key.encode(errors="replace")):
            require_welcome(player)
            return player
    raise NotFound("no_such_key", _("That personal code has been used. Ask your teacher for a new one."))
