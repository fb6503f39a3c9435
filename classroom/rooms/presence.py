"""Who is there. A device that pinged, polled or moved lately is; an open socket proves nothing."""

import threading
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from flask import current_app
from sqlalchemy import bindparam, select, update

from classroom.core.among import among
from classroom.core.codes import LENGTH
from classroom.core.rows import run
from classroom.core.settings import now
from classroom.core.writing import writing_rows
from classroom.rooms.models import Player, Room

AWAY_SECONDS = 25  # pages ping every eight
_STILL_GOOD_SECONDS = 13  # a stored time that is younger keeps its player online for long enough
_MOST_NOTES = 10_000

_WAS_AWAY = (Player.seen_at <= bindparam("long_ago")) | (Player.stand_in == "offline")
_NOTED = (
    select(Room.code, Player.device, Player.id, _WAS_AWAY).join(Room).where(among(Player.device, "devices"))
)
# Another worker may have stored a later ping. A time to come is from before the clock was set back.
_IS_OUTDATED = (Player.seen_at < bindparam("heard")) | (Player.seen_at > bindparam("now"))
# No room is locked, so waiting for a row could deadlock. The next ping makes up for one that is skipped.
_FREE = (
    select(Player.id)
    .where(among(Player.id, "ids"), _IS_OUTDATED)
    .with_for_update(skip_locked=True, key_share=True)
)
_SEEN = update(Player).where(Player.id.in_(_FREE)).values(seen_at=bindparam("heard"))

_Note = tuple[str, str]
"""A room's code and a device."""


class _Notes(NamedTuple):
    unwritten: dict[_Note, float | None]
    """When each was heard from. None is just now."""
    written: dict[_Note, float]
    writer: threading.Lock


def is_online(player: Player) -> bool:
    return now() < player.seen_at + AWAY_SECONDS


def note_presence(code: str, device: str) -> Callable[[], None]:
    """It costs no query, as a school's tablets ping hundreds of times a second. Strangers match nobody.

    Returns a way to note it again.
    """
    notes, note = _notes().unwritten, (code[:LENGTH], device)

    def take_note() -> None:
        if len(notes) < _MOST_NOTES:
            notes[note] = None

    take_note()
    return take_note


def write_presence() -> list[tuple[str, int]]:
    """Store the notes in one go, once any of them matters. Call it every second.

    Returns the room code and id of each player who has come back.
    """
    unwritten, written, writer = _notes()
    with writer:
        return _write_if_needed(unwritten, written, now())


def _write_if_needed(
    unwritten: dict[_Note, float | None], written: dict[_Note, float], moment: float
) -> list[tuple[str, int]]:
    for note in list(unwritten):
        unwritten[note] = min(unwritten[note] or moment, moment)
    heard = {note: at or moment for note, at in unwritten.copy().items()}
    too_old = moment - _STILL_GOOD_SECONDS
    if all(too_old < written.get(note, too_old) <= moment for note in heard):
        return []
    back = _store(heard)
    for note in heard:
        if unwritten[note] is not None:  # or it has pinged again meanwhile
            del unwritten[note]
    for note in [note for note, at in written.items() if not too_old < at <= moment]:
        del written[note]
    written.update(heard)
    return back


def _store(heard: dict[_Note, float]) -> list[tuple[str, int]]:
    by_moment, back = defaultdict(list), []
    with writing_rows():
        rows = run(_NOTED, devices=[device for _, device in heard], long_ago=now() - AWAY_SECONDS)
        for code, device, player_id, was_away in rows:
            if at := heard.get((code, device)):
                by_moment[at].append(player_id)
                back += [(code, player_id)] if was_away else []
        for at, ids in by_moment.items():
            run(_SEEN, ids=ids, heard=at, now=now())
    return back


def _notes() -> _Notes:
    notes: _Notes = current_app.extensions.setdefault("presence", _Notes({}, {}, threading.Lock()))
    return notes
