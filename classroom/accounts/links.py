"""One-time links that make an account, or set a forgotten password."""

from sqlalchemy import delete, select

from classroom.accounts.actions import changing_accounts, free_name, new_account, recover
from classroom.accounts.models import AccountLink, Teacher
from classroom.accounts.passwords import hash_password
from classroom.db.engine import db
from classroom.services import now
from classroom.web.errors import NotFound
from classroom.web.tokens import fingerprint
from decks.i18n import _

LINK_DAYS = 7


def invite(admin: Teacher, name: str, token: str) -> bool:
    """Stores an invitation, and says whether it replaced one. Call it inside `changing_accounts()`."""
    return _new_link(admin, free_name(name), None, token)


def offer_reset(admin: Teacher, teacher: Teacher, token: str) -> bool:
    """Stores a password reset link, and says whether it replaced one. Call it inside `changing_accounts()`.

    The old password works until the link is used.
    """
    return _new_link(admin, teacher.name, teacher.id, token)


def open_links() -> list[AccountLink]:
    unused = select(AccountLink).where(AccountLink.expires_at > now())
    return list(db.session.scalars(unused.order_by(AccountLink.name)))


def find_link(token: str) -> AccountLink:
    link = db.session.scalar(select(AccountLink).filter_by(fingerprint=fingerprint(token)))
    if link is None or link.expires_at <= now():
        raise NotFound("no_such_link", _("This link has been used, or is too old. Ask for a new one."))
    return link


def use_link(token: str, name: str, password: str) -> Teacher:
    password_hash = hash_password(password)
    with changing_accounts():
        teacher_id = take_link(token)
        if teacher_id is None:
            return new_account(name, password_hash)
        return recover(db.session.get_one(Teacher, teacher_id), password_hash)


def take_link(token: str) -> int | None:
    """Uses a link up, and returns the id of the teacher it resets. Call it inside `changing_accounts()`."""
    link = find_link(token)
    teacher_id = link.teacher_id
    db.session.execute(delete(AccountLink).filter_by(fingerprint=link.fingerprint))
    return teacher_id


def _new_link(admin: Teacher, name: str, teacher_id: int | None, token: str) -> bool:
    """Stores the hash of a link's token, replacing any earlier link for the same person."""
    has_earlier = any(link.name == name for link in open_links())
    db.session.execute(
        delete(AccountLink).where((AccountLink.name == name) | (AccountLink.expires_at <= now()))
    )
    db.session.add(
        AccountLink(
            fingerprint=fingerprint(token),
            teacher_id=teacher_id,
            made_by=admin.id,
            name=name,
            expires_at=now() + LINK_DAYS * 24 * 3600,
        )
    )
    return has_earlier
