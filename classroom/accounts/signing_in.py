"""Who is signed in on this browser."""

from contextlib import suppress
from dataclasses import dataclass

from flask import Flask, Request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_login import LoginManager, current_user, login_user, logout_user
from itsdangerous import BadSignature
from sqlalchemy import delete, select

from classroom.accounts.models import SignIn, Teacher
from classroom.accounts.rate_limit import WrongPassword, remember_browser
from classroom.db.engine import db
from classroom.db.transactions import transaction
from classroom.services import now
from classroom.web.errors import NotYours, UnknownCaller
from classroom.web.tokens import fingerprint, new_token
from decks.i18n import _

SIGN_IN_SECONDS = 30 * 24 * 3600

login_manager = LoginManager()
login_manager.session_protection = None  # a laptop's IP address changes from classroom to classroom


class SignInNeeded(UnknownCaller):
    def __init__(self) -> None:
        super().__init__("not_signed_in", _("Sign in as a teacher first."))


class UntimedSessions(SecureCookieSessionInterface):
    """Ignores a cookie's age, which is negative once the clock is set back. `SignIn` rows expire instead."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        serializer, cookie = self.get_signing_serializer(app), request.cookies.get(self.get_cookie_name(app))
        if serializer and cookie:
            with suppress(BadSignature):
                return self.session_class(serializer.loads(cookie))
        return self.session_class()


@dataclass(frozen=True)
class _SignedIn:
    """The user object that Flask-Login expects."""

    token: str
    teacher: Teacher
    is_active = is_authenticated = True

    def get_id(self) -> str:
        return self.token


def sign_in(teacher: Teacher) -> None:
    token, password_hash = new_token(), teacher.password_hash
    unchanged = select(Teacher).filter_by(id=teacher.id, password_hash=password_hash)
    with transaction():
        # Checking a password is slow, so it may have been changed in the meantime.
        if db.session.scalar(unchanged.with_for_update(read=True)) is None:
            raise WrongPassword
        _end_this_sign_in()
        db.session.execute(delete(SignIn).where(SignIn.expires_at < now()))
        db.session.add(
            SignIn(fingerprint=fingerprint(token), teacher_id=teacher.id, expires_at=now() + SIGN_IN_SECONDS)
        )
    session.permanent = True
    login_user(_SignedIn(token, teacher))
    remember_browser(teacher)


def sign_out() -> None:
    if current_user.is_authenticated:
        with transaction():
            _end_this_sign_in()
    logout_user()


def current_teacher() -> Teacher | None:
    teacher: Teacher | None = getattr(current_user, "teacher", None)
    return teacher


def this_sign_in() -> str:
    """Returns the fingerprint of this browser's sign-in."""
    require_teacher()
    return fingerprint(current_user.token)


def require_teacher() -> Teacher:
    teacher = current_teacher()
    if teacher is None:
        raise SignInNeeded
    return teacher


def require_admin() -> Teacher:
    teacher = require_teacher()
    if not teacher.is_admin:
        raise NotYours("not_admin", _("Only an administrator can do that."))
    return teacher


def _end_this_sign_in() -> None:
    if current_user.is_authenticated:
        db.session.execute(delete(SignIn).where(SignIn.fingerprint == this_sign_in()))


def _load(token: str) -> _SignedIn | None:
    teacher = db.session.scalar(
        select(Teacher)
        .join(SignIn)
        .where(SignIn.fingerprint == fingerprint(token), SignIn.expires_at > now())
    )
    return _SignedIn(token, teacher) if teacher else None


login_manager.user_loader(_load)
