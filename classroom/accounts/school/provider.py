"""Talks to the school's provider. This alone imports Authlib, and is imported only if sign-in is set up."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.base_client import InvalidIDTokenError
from authlib.integrations.flask_client import FlaskIntegration, FlaskOAuth2App
from flask import request, session

from classroom.accounts.models import Identity
from classroom.accounts.school.configuration import GOOGLE, tenant_of
from classroom.db.engine import db
from classroom.settings import Settings
from classroom.web.errors import NotYours, Refusal, TooFast, UnknownCaller
from classroom.web.names import visible_text
from decks.i18n import _

# Anyone can start a sign-in, so a provider that hangs must not hold all of the gateway's threads.
MAX_PROVIDER_CALLS = 4
TIMEOUT_SECONDS = 8
_FRESH_SECONDS = 300

log = logging.getLogger(__name__)


class ProviderFailed(Refusal):
    status = 503

    def __init__(self) -> None:
        super().__init__(
            "provider_failed",
            _("School sign-in is not working just now. Use a password or try later. Tell IT if it lasts."),
        )


class Provider:
    """Authlib keeps each sign-in's state, nonce and PKCE verifier in the browser's signed cookie."""

    def __init__(self, settings: Settings) -> None:
        self._issuer, self._domain = settings.oidc_issuer, settings.oidc_domain.lower()
        self._places = threading.BoundedSemaphore(MAX_PROVIDER_CALLS)
        self._client = FlaskOAuth2App(
            FlaskIntegration("school"),
            client_id=settings.oidc_client_id,
            client_secret=settings.oidc_client_secret,
            issuer=self._issuer,
            server_metadata_url=f"{self._issuer.rstrip('/')}/.well-known/openid-configuration",
            client_kwargs={
                "scope": "openid email profile",
                "code_challenge_method": "S256",
                "default_timeout": TIMEOUT_SECONDS,
            },
        )

    def address(self, callback: str, note: object, *, afresh: bool) -> str:
        """Returns where to send the browser. `note` is kept until it comes back."""
        # A pupil may be signed in on this browser, so she always picks the account. Google has no "login".
        wishes = {"prompt": "login" if afresh and self._issuer != GOOGLE else "select_account"}
        if self._domain:
            wishes["hd"] = self._domain
        with self._calling():
            made = self._client.create_authorization_url(callback, **wishes)
        self._client.save_authorize_data(redirect_uri=callback, note=note, **made)
        return str(made["url"])

    def note(self) -> object:
        """Returns the note of the sign-in that this request ends, if this browser started it."""
        kept = self._client.framework.get_state_data(session, request.args.get("state"))
        return kept["note"] if kept else None

    def identity(self, *, afresh: bool) -> Identity:
        """Exchanges this request's code for an ID token, and returns whose it is."""
        if "error" in request.args:
            raise UnknownCaller(
                "not_allowed", _("That sign-in was cancelled, or the school did not allow it.")
            )
        # Google spells its issuer in two ways.
        issuers = [GOOGLE, GOOGLE.removeprefix("https://")] if self._issuer == GOOGLE else [self._issuer]
        with self._calling():
            token = self._client.authorize_access_token(claims_options={"iss": {"values": issuers}})
            claims = token["userinfo"]
        if not self._is_of_the_school(claims):
            raise NotYours("other_school", _("That account is not one of this school’s."))
        if afresh and claims["iat"] - (claims.get("auth_time") or claims["iat"]) > _FRESH_SECONDS:
            raise _not_confirmed()
        label = claims.get("email") or claims.get("preferred_username") or claims.get("name") or ""
        return Identity(issuer=self._issuer, subject=str(claims["sub"]), label=visible_text(str(label)[:200]))

    def _is_of_the_school(self, claims: dict[str, Any]) -> bool:
        if tenant := tenant_of(self._issuer):
            return claims.get("tid") == tenant
        return not self._domain or str(claims.get("hd")).lower() == self._domain

    @contextmanager
    def _calling(self) -> Iterator[None]:
        db.session.rollback()  # holds no connection while it waits
        if not self._places.acquire(blocking=False):
            raise TooFast("busy", _("The app is busy. Try again in a moment."))
        try:
            yield
        except InvalidIDTokenError as error:
            log.warning("School sign-in refused an ID token: %s", error)
            raise _not_confirmed() from error
        # The errors of requests are OSErrors. The others come of an answer that is not OpenID Connect.
        except (AuthlibBaseError, OSError, ValueError, LookupError, RuntimeError) as error:
            # A provider's own description may quote the request, so only the error's name is logged.
            log.warning("School sign-in failed: %s", getattr(error, "error", None) or type(error).__name__)
            raise ProviderFailed from error
        finally:
            self._places.release()


def _not_confirmed() -> Refusal:
    return UnknownCaller("not_confirmed", _("That sign-in could not be confirmed. Try again."))
