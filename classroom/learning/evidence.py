"""Which attempts say something about what a student knows."""

from collections.abc import Iterable, Iterator

from sqlalchemy import bindparam, select

from classroom.core.rows import run
from classroom.learning.attempts import ATTEMPT, is_settled
from classroom.learning.models import Attempt
from classroom.rooms.models import Player

_OF_PLAYER = select(*ATTEMPT.columns).filter_by(player_id=bindparam("player")).order_by(Attempt.id)


def attempts_of(player: Player) -> list[Attempt]:
    return [ATTEMPT.of(row) for row in run(_OF_PLAYER, player=player.id)]


def first_tries(attempts: Iterable[Attempt]) -> Iterator[Attempt]:
    """Of attempts in the order they were made, each student's first at a word in a game or the check.

    Recalling and hearing are counted apart. Neither counts once the app has had to give the word away.
    """
    tried, revealed = set(), set()
    for attempt in attempts:
        meeting = (attempt.player_id, attempt.table_id, attempt.word)
        skill = (meeting, attempt.kind == "listen")
        if skill not in tried and meeting not in revealed and attempt.verdict != "shown":
            yield attempt
        tried.add(skill)
        if attempt.verdict != "right" and is_settled(attempt):
            revealed.add(meeting)


def is_own_mistake(attempt: Attempt) -> bool:
    """A classmate may have mumbled, so mishearing one is not held against the listener."""
    return attempt.verdict in ("wrong", "near") and attempt.speaker != "student"


def words_to_practise(attempts: Iterable[Attempt]) -> list[int]:
    """From one student's attempts."""
    return sorted({attempt.word for attempt in first_tries(attempts) if is_own_mistake(attempt)})
