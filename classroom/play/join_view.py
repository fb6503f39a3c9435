"""What a device is told about a room before it has joined."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from classroom.rooms.actions import everyone_in
from classroom.rooms.creatures import creature_of
from classroom.rooms.joining import claims_in
from classroom.rooms.models import Room
from classroom.rooms.names import animals_for
from classroom.rooms.schemas import ClaimView, claim_view
from classroom.rooms.settings import is_joinable
from classroom.web.names import MAX_NAME_LENGTH, name_key


class NameChoice(Struct):
    name: str
    picture: str | None
    taken: bool
    creature: str | None = None


class JoinView(Struct):
    state: Literal["in", "removed", "ended", "claiming", "locked", "open", "invited"]
    claim: ClaimView | UnsetType = UNSET
    name: str | UnsetType = UNSET
    """The name of the player whom a personal QR code invites."""
    naming: str | UnsetType = UNSET
    names: list[NameChoice] | UnsetType = UNSET
    longest: int | UnsetType = UNSET


def join_view(room: Room, device: str | None) -> JoinView:
    players = {player.id: player for player in everyone_in(room)}
    mine = next((player for player in players.values() if device and player.device == device), None)
    if mine:
        return JoinView("removed" if mine.removed else "in")
    if room.ended_at is not None:
        return JoinView("ended")
    for claim in claims_in(room):
        if claim.device == device:
            return JoinView("claiming", claim=claim_view(room, claim, players[claim.player_id].name))
    if not is_joinable(room):
        return JoinView("locked")
    naming, names = "listed" if room.class_id else room.options.naming, []
    if naming == "listed":
        listed = sorted((one for one in players.values() if not one.removed), key=lambda one: one.name_key)
        names = [NameChoice(one.name, None, one.device is not None, creature_of(one)) for one in listed]
    elif naming == "picked":
        taken = {player.name_key for player in players.values()}
        names = [
            NameChoice(name, picture, name_key(name) in taken) for name, picture in animals_for(room).items()
        ]
    return JoinView("open", naming=naming, names=names, longest=MAX_NAME_LENGTH)
