"""Who is there. A device that pinged, polled or moved lately is; an open socket proves nothing."""

from collections.abc import Callable

from flask import current_app
from sqlalchemy import bindparam, select, update

from classroom.core.codes import LENGTH
from classroom.core.rows import run
from classroom.core.settings import now
from classroom.core.writing import writing
from classroom.rooms.models import Player, Room

AWAY_SECONDS = 25  # pages ping every eight
_MOST_NOTES = 10_000

_WAS_AWAY = (Player.seen_at <= bindparam("long_ago")) | (Player.stand_in == "offline")
_NOTED = (
    select(Room.code, Player.device, Player.id, _WAS_AWAY)
    .join(Room)
    .where(Player.device.in_(bindparam("devices", expanding=True)))
)
# No room is locked, so waiting for a row could deadlock. The next ping makes up for one that is skipped.
_FREE = (
    select(Player.id)
    .where(Player.id.in_(bindparam("ids", expanding=True)))
    .with_for_update(skip_locked=True, key_share=True)
)
_SEEN = update(Player).where(Player.id.in_(_FREE)).values(seen_at=bindparam("now"))


def is_online(player: Player) -> bool:
    return now() < player.seen_at + AWAY_SECONDS


def note_presence(code: str, device: str) -> Callable[[], None]:
    """It costs no query, as a school's tablets ping hundreds of times a second. Strangers match nobody.

    Returns a way to note it again.
    """
    notes, note = _unwritten(), (code[:LENGTH], device)

    def take_note() -> None:
        if len(notes) < _MOST_NOTES:
            notes.add(note)

    take_note()
    return take_note


def write_presence() -> list[tuple[str, int]]:
    """Store the notes in one go. Returns the room code and id of each player who has come back."""
    notes = _unwritten().copy()
    if not notes:
        return []
    with writing():
        rows = run(_NOTED, devices=[device for _, device in notes], long_ago=now() - AWAY_SECONDS)
        seen = [
            (code, player_id, is_back) for code, device, player_id, is_back in rows if (code, device) in notes
        ]
        run(_SEEN, ids=[player_id for _, player_id, _ in seen], now=now())
    _unwritten().difference_update(notes)
    return [(code, player_id) for code, player_id, is_back in seen if is_back]


def _unwritten() -> set[tuple[str, str]]:
    notes: set[tuple[str, str]] = current_app.extensions.setdefault("presence", set())
    return notes
