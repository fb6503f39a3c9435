"""Which school account is which teacher's. Having one makes nobody a teacher, as pupils have them too."""

from sqlalchemy import delete, select

from classroom.accounts.actions import changing_accounts, new_account, require_no_accounts
from classroom.accounts.links import take_link
from classroom.accounts.models import NO_PASSWORD, Identity, SignIn, Teacher
from classroom.accounts.signing_in import SignInNeeded
from classroom.db.engine import db
from classroom.web.errors import Conflict
from classroom.web.tokens import new_token
from decks.i18n import _


def owner_of(identity: Identity) -> Teacher | None:
    return db.session.scalar(
        select(Teacher).join(Identity).filter_by(issuer=identity.issuer, subject=identity.subject)
    )


def join(identity: Identity, name: str, invitation: str | None) -> Teacher:
    """Makes an account without a password, by an invitation or as the first one."""
    with changing_accounts():
        if owner := owner_of(identity):  # a double click, or she had an account all along
            return owner
        if invitation:
            take_link(invitation)
        else:
            require_no_accounts()
        teacher = new_account(name, NO_PASSWORD + new_token())
        db.session.flush()
        _attach(identity, teacher.id)
        return teacher


def link(identity: Identity, sign_in: str) -> None:
    """Gives the identity to the teacher of a sign-in, unless that has ended meanwhile."""
    with changing_accounts():
        teacher_id = db.session.scalar(select(SignIn.teacher_id).filter_by(fingerprint=sign_in))
        if teacher_id is None:
            raise SignInNeeded
        if (owner := owner_of(identity)) and owner.id != teacher_id:
            raise Conflict("identity_taken", _("That school account is linked to another teacher."))
        _attach(identity, teacher_id)


def unlink(teacher_id: int) -> None:
    """Also ends her sign-ins, as any of them may have come by that school account."""
    with changing_accounts():
        db.session.execute(delete(Identity).filter_by(teacher_id=teacher_id))
        db.session.execute(delete(SignIn).filter_by(teacher_id=teacher_id))


def _attach(identity: Identity, teacher_id: int) -> None:
    db.session.execute(delete(Identity).filter_by(teacher_id=teacher_id))
    identity.teacher_id = teacher_id
    db.session.add(identity)
