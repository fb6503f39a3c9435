"""The way in, as a device that has not joined sees it."""

from typing import Any

from classroom.core.names import MAX_NAME_LENGTH, name_key
from classroom.rooms.actions import everyone_in
from classroom.rooms.joining import claims_in
from classroom.rooms.models import Room
from classroom.rooms.names import animals_for
from classroom.rooms.settings import is_joinable
from classroom.rooms.views import claim_view


def door_view(room: Room, device: str | None) -> dict[str, Any]:
    """`state` is "in", "removed", "ended", "claiming", "locked" or "open"."""
    players = {player.id: player for player in everyone_in(room)}
    mine = next((player for player in players.values() if device and player.device == device), None)
    if mine:
        return {"state": "removed" if mine.removed else "in"}
    if room.ended_at is not None:
        return {"state": "ended"}
    for claim in claims_in(room):
        if claim.device == device:
            return {"state": "claiming", "claim": claim_view(room, claim, players[claim.player_id].name)}
    if not is_joinable(room):
        return {"state": "locked"}
    naming, names = "listed" if room.class_id else room.options.naming, []
    if naming == "listed":
        listed = sorted((one for one in players.values() if not one.removed), key=lambda one: one.name_key)
        names = [{"name": one.name, "picture": None, "taken": one.device is not None} for one in listed]
    elif naming == "picked":
        taken = {player.name_key for player in players.values()}
        names = [
            {"name": name, "picture": picture, "taken": name_key(name) in taken}
            for name, picture in animals_for(room).items()
        ]
    return {"state": "open", "naming": naming, "names": names, "longest": MAX_NAME_LENGTH}
