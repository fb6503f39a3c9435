"""Making accounts and setting passwords."""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager

from flask import current_app
from sqlalchemy import delete, select, text

from classroom.accounts.models import AccountLink, Identity, SignIn, Teacher
from classroom.accounts.passwords import hash_password
from classroom.db.engine import db, is_postgres
from classroom.db.transactions import transaction
from classroom.services import now
from classroom.web.errors import Conflict, NotFound
from classroom.web.names import MAX_TYPED_LENGTH, name_key, tidy_name
from decks.i18n import _

MAX_TEACHER_NAME_LENGTH = 100


def setup_token() -> str | None:
    """The secret in the link that makes the first account, or None once there is one."""
    if _has_accounts():
        return None
    return hmac.new(current_app.config["SECRET_KEY"].encode(), b"setup", "sha256").hexdigest()[:32]


@contextmanager
def changing_accounts() -> Iterator[None]:
    """Opens a transaction that serialises account changes.

    The lock ensures that there is only one first teacher, and always an administrator.
    """
    with transaction():
        if is_postgres():
            db.session.execute(text("LOCK TABLE teachers IN SHARE ROW EXCLUSIVE MODE"))
        yield


def add_teacher(name: str, password: str, *, only_if_first: bool = False) -> Teacher:
    password_hash = hash_password(password)
    with changing_accounts():
        if only_if_first:
            require_no_accounts()
        return new_account(name, password_hash)


def require_no_accounts() -> None:
    if _has_accounts():
        raise Conflict("already_set_up", _("This link has been used. Sign in instead."))


def change_password(name: str, password: str) -> Teacher:
    password_hash = hash_password(password)
    with changing_accounts():
        return set_password(find_teacher(name), password_hash)


def reset_password(name: str, password: str) -> Teacher:
    password_hash = hash_password(password)
    with changing_accounts():
        return recover(find_teacher(name), password_hash)


def recover(teacher: Teacher, password_hash: str) -> Teacher:
    """Makes a new password the only way in, as an intruder may have linked his own school account.

    Call it inside `changing_accounts()`.
    """
    db.session.execute(delete(Identity).filter_by(teacher_id=teacher.id))
    return set_password(teacher, password_hash)


def new_account(name: str, password_hash: str) -> Teacher:
    """Adds a teacher; the first one is the administrator. Call it inside `changing_accounts()`."""
    name = free_name(name)
    teacher = Teacher(
        name=name,
        name_key=name_key(name),
        password_hash=password_hash,
        created_at=now(),
        is_admin=not _has_accounts(),
    )
    db.session.add(teacher)
    return teacher


def set_password(teacher: Teacher, password_hash: str) -> Teacher:
    """Sets the password, ends the teacher's sign-ins and deletes every link made for her or by her.

    Call it inside `changing_accounts()`.
    """
    teacher.password_hash = password_hash
    db.session.flush()  # waits for the row lock of a sign-in in progress, so that it is deleted too
    db.session.execute(delete(SignIn).filter_by(teacher_id=teacher.id))
    db.session.execute(
        delete(AccountLink).where(
            (AccountLink.teacher_id == teacher.id) | (AccountLink.made_by == teacher.id)
        )
    )
    return teacher


def free_name(typed: str) -> str:
    name = tidy_name(typed, MAX_TEACHER_NAME_LENGTH)
    if teacher_called(name):
        raise Conflict(
            "name_taken", _("There is already a teacher called {name}. Choose another name.", name=name)
        )
    return name


def find_teacher(name: str) -> Teacher:
    teacher = teacher_called(name)
    if teacher is None:
        names = ", ".join(db.session.scalars(select(Teacher.name).order_by(Teacher.name)))
        if not names:
            raise NotFound(
                "no_such_teacher",
                f"There is no teacher called {name}, nor any other. Check --data-dir and --database-url.",
            )
        raise NotFound("no_such_teacher", f"There is no teacher called {name}. The accounts are: {names}.")
    return teacher


def teacher_called(name: str) -> Teacher | None:
    if len(name) > MAX_TYPED_LENGTH:
        return None
    return db.session.scalar(select(Teacher).where(Teacher.name_key == name_key(name)))


def _has_accounts() -> bool:
    return db.session.scalar(select(Teacher.id).limit(1)) is not None


@contextmanager
def locked_teacher(teacher_id: int) -> Iterator[None]:
    """Opens a transaction that locks the teacher's row, so that neither a double click nor erasing can race.

    Whatever adds to her things or erases them takes this lock first, then rooms by id, then a class and its
    students. It does not block writes to rows that refer to her.
    """
    with transaction():
        lock_teacher(teacher_id)
        yield


def lock_teacher(teacher_id: int) -> None:
    if not db.session.scalar(select(Teacher.id).filter_by(id=teacher_id).with_for_update(key_share=True)):
        raise NotFound("no_such_teacher", _("That account has been removed."))
