"""Rate-limits password checks, without letting a student lock the teacher out.

A student shares her IP address and knows her name, so he can exhaust the limit for strangers. She has
separate limits that he cannot reach: one for each browser she has signed in on, and one for her spare code.
The browser's cookie and the spare code are HMACs keyed with her password hash, so they need no storage and
expire when the password changes.
"""

import hmac

from flask import Response, after_this_request, request

from classroom.accounts.actions import teacher_called
from classroom.accounts.models import Teacher
from classroom.accounts.passwords import matches
from classroom.db.engine import db
from classroom.db.transactions import transaction
from classroom.web.assets import YEAR
from classroom.web.codes import ALPHABET, normal_code
from classroom.web.errors import TooFast, UnknownCaller
from classroom.web.rate_limit import RateLimit, client_network, give_back, spend, used_up
from classroom.web.tokens import new_token
from decks.i18n import _

COOKIE = "gofish_known"
TEACHERS_PER_BROWSER = 20
TRIES, SECONDS_PER_TRY = 10, 60
ADDRESSES_AT_ONCE = 3


class WrongPassword(UnknownCaller):
    def __init__(self) -> None:
        super().__init__("wrong_password", _("That name and password do not match."))


class TooManyTries(TooFast):
    def __init__(self) -> None:
        super().__init__(
            "too_many_tries", _("Too many wrong passwords were tried. Wait a minute, or use your spare code.")
        )


def authenticate(name: str, password: str, spare: str = "") -> Teacher:
    teacher = teacher_called(name)
    allowances = next((some for some in _allowances(teacher, spare) if not used_up(*some)), None)
    if allowances is None:
        raise TooManyTries
    teacher_id = teacher.id if teacher else None
    password_hash = teacher.password_hash if teacher and teacher.has_password else None
    with transaction():  # count the try first, or concurrent guesses would all be checked
        if not spend(*allowances):
            raise TooManyTries
    if password_hash is None or not matches(password_hash, password):
        raise WrongPassword
    with transaction():
        give_back(*allowances)
        teacher = db.session.get(Teacher, teacher_id)
        if teacher is None or teacher.password_hash != password_hash:
            raise WrongPassword
    return teacher


def check_own_password(teacher: Teacher, password: str) -> None:
    """Asks a teacher who is signed in for her password again, as her laptop often stands open."""
    if not teacher.has_password:
        raise UnknownCaller("no_password", _("Choose a password on your account page first."))
    try:
        authenticate(teacher.name, password, spare_code(teacher))
    except WrongPassword as refusal:
        raise UnknownCaller(refusal.error, _("That is not your present password.")) from refusal


def spare_code(teacher: Teacher) -> str:
    """Returns the code that gives the teacher extra tries at her password. It signs nobody in by itself."""
    letters = "".join(ALPHABET[byte % len(ALPHABET)] for byte in _signed(teacher, "spare code")[:12])
    return f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"


def remember_browser(teacher: Teacher) -> None:
    hers = _her_mark(teacher) or _mark(teacher, new_token(6))
    marks = [hers, *(mark for mark in _marks() if mark != hers)][:TEACHERS_PER_BROWSER]

    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(
            COOKIE,
            ".".join(marks),
            max_age=YEAR,
            httponly=True,
            samesite="Lax",
        )
        return response


def _allowances(teacher: Teacher | None, spare: str) -> list[list[RateLimit]]:
    """Returns the groups of rate limits that this try can be charged to, the most personal first."""

    def own(whose: str, times: int = 1) -> RateLimit:
        account = teacher.password_hash if teacher else "nobody"  # a new password resets the limits
        return RateLimit(f"password {account} {whose}", TRIES * times, SECONDS_PER_TRY / times)

    ways = []
    if teacher and (mark := _her_mark(teacher)):
        ways.append([own(f"browser {mark}")])
    if teacher and hmac.compare_digest(normal_code(spare), normal_code(spare_code(teacher))):
        ways.append([own("spare code")])
    return [*ways, [own(f"address {client_network()}"), own("strangers", ADDRESSES_AT_ONCE)]]


def _marks() -> list[str]:
    marks = request.cookies.get(COOKIE, "").split(".")[:TEACHERS_PER_BROWSER]
    return [mark for mark in marks if len(mark) == 32 and mark.isascii()]


def _her_mark(teacher: Teacher) -> str | None:
    return next((mark for mark in _marks() if hmac.compare_digest(mark, _mark(teacher, mark[:8]))), None)


def _mark(teacher: Teacher, browser: str) -> str:
    return browser + _signed(teacher, f"browser {browser}").hex()[:24]


def _signed(teacher: Teacher, text: str) -> bytes:
    return hmac.digest(teacher.password_hash.encode(), text.encode(), "sha256")
