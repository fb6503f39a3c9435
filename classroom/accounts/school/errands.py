"""Sends a browser to the school's provider, with a note of what to do when it comes back."""

from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import msgspec
from flask import Flask, current_app, render_template, request, session
from flask.typing import ResponseReturnValue
from msgspec import Struct, field

from classroom.accounts.school.configuration import check_settings
from classroom.accounts.signing_in import this_sign_in
from classroom.services import now, services
from classroom.settings import Settings
from classroom.web.errors import Conflict
from decks.i18n import _

if TYPE_CHECKING:
    from classroom.accounts.school.provider import Provider

CALLBACK = "/login/school"
# Whoever finds the provider's page left open could finish the errand, so it does not last long.
ERRAND_SECONDS = 600


class _Errand(Struct, tag=True, kw_only=True):
    back: str
    """The page that says what went wrong."""
    started_at: float = field(default_factory=now)


class Enter(_Errand):
    then: str


class Join(_Errand):
    """Makes an account. Without an invitation, she came by the set-up link."""

    name: str
    invitation: str | None


class Link(_Errand):
    sign_in: str


class Confirm(_Errand):
    """Shows that it is she, before she chooses her first password."""

    sign_in: str


Errand = Enter | Join | Link | Confirm


def init_school_sign_in(app: Flask, settings: Settings) -> None:
    check_settings(settings)
    app.jinja_env.globals["has_school_sign_in"] = bool(settings.oidc_issuer)
    if settings.oidc_issuer:
        from classroom.accounts.school.provider import Provider

        app.extensions["school_provider"] = Provider(settings)


def provider() -> "Provider":
    found: Provider | None = current_app.extensions.get("school_provider")
    if found is None:
        raise Conflict("no_school_sign_in", _("School sign-in is not set up here."))
    return found


def send_on(errand: Errand) -> ResponseReturnValue:
    """Answers with a page that moves on by itself, as form-action forbids redirecting a form elsewhere."""
    school, home = provider(), services().settings.public_url or ""
    if urlsplit(request.host_url).hostname != urlsplit(home).hostname:  # the cookie would not come back
        raise Conflict("other_address", _("School sign-in works only at {address}", address=home))
    address = school.address(home + CALLBACK, msgspec.to_builtins(errand), afresh=isinstance(errand, Confirm))
    return render_template("accounts/leaving.html", address=address), {"Refresh": f"0; url={address}"}


def returning_errand() -> Errand | None:
    errand: Errand | None = msgspec.convert(provider().note(), Errand | None)
    return errand


def note_confirmed() -> None:
    session["confirmed"] = this_sign_in(), now()


def is_just_confirmed() -> bool:
    sign_in, moment = session.get("confirmed", ("", 0))
    return sign_in == this_sign_in() and is_recent(moment)


def is_recent(moment: float) -> bool:
    return abs(now() - moment) < ERRAND_SECONDS
