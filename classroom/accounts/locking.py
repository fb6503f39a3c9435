"""One change at a time to what a teacher owns."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select

from classroom.accounts.models import Teacher
from classroom.core.database import db
from classroom.core.writing import writing


@contextmanager
def writing_for(teacher_id: int) -> Iterator[None]:
    """A transaction that holds her row, which settles a double click. Rows that refer to her do not wait."""
    with writing():
        db.session.execute(select(Teacher.id).filter_by(id=teacher_id).with_for_update(key_share=True))
        yield
