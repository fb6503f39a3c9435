"""A kept class, and a list that is about to be kept, as JSON."""

from collections.abc import Sequence
from typing import Any

from classroom.classes.matching import Entry
from classroom.classes.models import KeptClass, Student
from classroom.classes.queries import students_in
from classroom.classes.short_names import screen_names


def class_view(kept: KeptClass) -> dict[str, Any]:
    students = sorted(students_in(kept.id), key=lambda student: student.id)
    return {"id": kept.id, "code": kept.code, "students": [{"id": s.id, "name": s.name} for s in students]}


def reading_view(
    entries: Sequence[Entry], matches: Sequence[Student | None], students: Sequence[Student]
) -> dict[str, Any]:
    names = _names_once_kept(entries, matches, students)
    return {
        "students": [_entry_view(*row) for row in zip(entries, matches, names, strict=True)],
        "not_listed": [student.name for student in students if student not in matches],
    }


def _names_once_kept(
    entries: Sequence[Entry], matches: Sequence[Student | None], students: Sequence[Student]
) -> list[str]:
    added = [entry for entry, known in zip(entries, matches, strict=True) if known is None]
    names = iter(screen_names([*students, *added]))
    kept = {student.id: next(names) for student in students}
    return [kept[known.id] if known else next(names) for known in matches]


def _entry_view(entry: Entry, known: Student | None, screen_name: str) -> dict[str, Any]:
    return {
        "name": entry.name,
        "first_name": (known or entry).first_name,
        "screen_name": screen_name,
        "born": entry.born.isoformat() if entry.born else None,
        "known": known is not None,
        "other_date": bool(known and known.born and entry.born and known.born != entry.born),
    }
