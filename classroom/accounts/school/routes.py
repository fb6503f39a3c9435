from collections.abc import Callable

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from classroom.accounts.models import Identity, Teacher
from classroom.accounts.rate_limit import check_own_password
from classroom.accounts.school import errands, identities
from classroom.accounts.school.errands import Confirm, Enter, Errand, Join, Link
from classroom.accounts.signing_in import (
    SignInNeeded,
    current_teacher,
    require_teacher,
    sign_in,
    this_sign_in,
)
from classroom.web.errors import Conflict, NotYours, Refusal
from decks.i18n import _

pages = Blueprint("school", __name__)


@pages.get(errands.CALLBACK)
def callback() -> ResponseReturnValue:
    if errand := errands.returning_errand():
        return _or_back_to(errand.back, lambda: redirect(_finish(errand), 303))
    if current_teacher():  # the Back button brought her here again
        return redirect(url_for("desk.page"), 303)
    return render_template("accounts/unknown_sign_in.html"), 409


@pages.post("/account/school/link")
def link() -> ResponseReturnValue:
    teacher, back = require_teacher(), url_for("accounts.account")

    def start() -> ResponseReturnValue:
        check_own_password(teacher, request.form["current"])
        return errands.send_on(Link(back=back, sign_in=this_sign_in()))

    return _or_back_to(back, start)


@pages.post("/account/school/unlink")
def unlink() -> ResponseReturnValue:
    teacher, back = require_teacher(), url_for("accounts.account")

    def act() -> ResponseReturnValue:
        check_own_password(teacher, request.form["current"])  # which proves that she keeps a way in
        identities.unlink(teacher.id)
        sign_in(teacher)
        return redirect(back, 303)

    return _or_back_to(back, act)


@pages.post("/account/school/confirm")
def confirm() -> ResponseReturnValue:
    require_teacher()
    back = url_for("accounts.account")
    return _or_back_to(back, lambda: errands.send_on(Confirm(back=back, sign_in=this_sign_in())))


def _or_back_to(page: str, act: Callable[[], ResponseReturnValue]) -> ResponseReturnValue:
    try:
        return act()
    except Refusal as refusal:
        flash(refusal.message)
        return redirect(page, 303)


def _finish(errand: Errand) -> str:
    """Does what she left for, and returns the page that comes next."""
    if not errands.is_recent(errand.started_at):
        raise Conflict("too_late", _("That sign-in took too long. Try again."))
    if isinstance(errand, Link | Confirm) and errand.sign_in != this_sign_in():
        raise SignInNeeded
    identity = errands.provider().identity(afresh=isinstance(errand, Confirm))
    match errand:
        case Enter():
            sign_in(_teacher_with(identity))
            return errand.then
        case Join():
            sign_in(identities.join(identity, errand.name, errand.invitation))
            return url_for("desk.page")
        case Link():
            identities.link(identity, errand.sign_in)
        case Confirm():
            if identities.owner_of(identity) != require_teacher():
                raise NotYours("other_identity", _("That is not the school account that is linked here."))
            errands.note_confirmed()
    return errand.back


def _teacher_with(identity: Identity) -> Teacher:
    if teacher := identities.owner_of(identity):
        return teacher
    raise NotYours(
        "not_a_teacher",
        _(
            "No teacher here uses that school account. Sign in with your password and link it on your "
            "account page, or ask your administrator for an invitation."
        ),
    )
