"""Who is there. A device that pinged, polled or moved lately is; an open socket proves nothing."""

import threading
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from flask import current_app
from sqlalchemy import bindparam, select, update

from classroom.core.among import among
from classroom.core.codes import LENGTH
from classroom.core.rows import run, write
from classroom.core.settings import now
from classroom.core.writing import writing_rows
from classroom.rooms.models import Player, Room

AWAY_SECONDS = 25  # pages ping every eight
_STILL_GOOD_SECONDS = 13  # a stored time that is younger keeps its player online for long enough
_TIMER_LAG_SECONDS = 2
_NOTES_WORTH_A_WRITE = 100  # a school's pings, saved up for one large write, would hold up its moves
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
Welcome = Callable[[str, set[int]], None]
"""Gets a room's code, and the ids of its players who have come back."""


def is_online(player: Player) -> bool:
    return now() < player.seen_at + AWAY_SECONDS


def is_heard_from(player: Player) -> bool:
    """They have missed no ping, so their network works."""
    return now() < player.seen_at + _STILL_GOOD_SECONDS + _TIMER_LAG_SECONDS


def note_presence(code: str, device: str) -> Callable[[], None]:
    """It costs no query, as a school's tablets ping hundreds of times a second. Strangers match nobody.

    Returns a way to note it again.
    """
    take_note = partial(_notes().take, (code[:LENGTH], device))
    take_note()
    return take_note


def write_presence(welcome: Welcome) -> None:
    """Store the notes in one go, once any of them matters. Call it every second."""
    _notes().write(welcome)


class _Notes:
    def __init__(self) -> None:
        self._unwritten: dict[_Note, float | None] = {}  # when each was heard from; None is just now
        self._written: dict[_Note, float] = {}
        self._returned: dict[str, set[int]] = defaultdict(set)
        self._writer = threading.Lock()

    def take(self, note: _Note) -> None:
        if len(self._unwritten) < _MOST_NOTES:
            self._unwritten[note] = None

    def write(self, welcome: Welcome) -> None:
        with self._writer:
            moment = now()
            too_old = moment - _STILL_GOOD_SECONDS
            self._written = {note: at for note, at in self._written.items() if too_old < at <= moment}
            heard = self._dated(moment)
            if len(heard) >= _NOTES_WORTH_A_WRITE or not heard.keys() <= self._written.keys():
                self._store(heard)
            for code in list(self._returned):  # kept until it has worked: their next ping is no return
                welcome(code, self._returned[code])
                del self._returned[code]

    def _dated(self, moment: float) -> dict[_Note, float]:
        """No note stays later than now, even if the clock was set back."""
        for note in list(self._unwritten):
            self._unwritten[note] = min(self._unwritten[note] or moment, moment)
        return {note: at or moment for note, at in self._unwritten.copy().items()}

    def _store(self, heard: dict[_Note, float]) -> None:
        by_moment = defaultdict(list)
        with writing_rows():
            rows = run(_NOTED, devices=[device for _, device in heard], long_ago=now() - AWAY_SECONDS)
            for code, device, player_id, was_away in rows:
                if at := heard.get((code, device)):
                    by_moment[at].append(player_id)
                    if was_away:
                        self._returned[code].add(player_id)
            for at, ids in by_moment.items():
                write(_SEEN, ids=ids, heard=at, now=now())
        self._written.update(heard)
        for note in heard:
            if self._unwritten[note] is not None:  # or it has pinged again meanwhile
                del self._unwritten[note]


def _notes() -> _Notes:
    extensions: dict[str, _Notes] = current_app.extensions
    return extensions.get("presence") or extensions.setdefault("presence", _Notes())
