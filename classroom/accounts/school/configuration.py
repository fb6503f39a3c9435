"""Checks the --oidc settings at start-up, without contacting the provider."""

import re
from contextlib import suppress
from importlib.util import find_spec
from urllib.parse import urlsplit

from classroom.settings import Settings, StartupError

GOOGLE = "https://accounts.google.com"
_MICROSOFT_HOST = re.compile(r"(^|\.)(microsoftonline\.\w+|microsoft\.com|windows\.net|live\.com)$")
_TENANT = re.compile(r"/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/v2\.0$")
_PERSONAL_ACCOUNTS = "9188040d-6c67-4c5b-b112-36a304b66dad"  # the tenant behind "consumers"


def check_settings(settings: Settings) -> None:
    needed = {
        "--oidc-issuer": settings.oidc_issuer,
        "--oidc-client-id": settings.oidc_client_id,
        "--oidc-client-secret": settings.oidc_client_secret,
    }
    if not (any(needed.values()) or settings.oidc_domain):
        return
    needed["--public-url"] = settings.public_url or ""
    if missing := [_with_variable(flag) for flag, value in needed.items() if not value]:
        raise StartupError(f"School sign-in also needs {' and '.join(missing)}.")
    _check_school(settings.oidc_issuer, settings.oidc_domain)
    if not (find_spec("authlib") and find_spec("requests")):
        raise StartupError("School sign-in needs the extra oidc. In the app's folder: pip install '.[oidc]'")


def tenant_of(issuer: str) -> str | None:
    """Returns the tenant ID in an issuer of Microsoft Entra."""
    found = _TENANT.search(issuer)
    return found[1] if found else None


def _check_school(issuer: str, domain: str) -> None:
    """Refuses settings that would let in the accounts of other organisations, or nobody's."""
    host, tenant = _host_of(issuer), tenant_of(issuer)
    if _MICROSOFT_HOST.search(host) and tenant in (None, _PERSONAL_ACCOUNTS):
        raise StartupError(
            "--oidc-issuer must be https://login.microsoftonline.com/TENANT-ID/v2.0, with the school's own "
            "tenant ID in lower case. Common, organizations and consumers are not limited to the school."
        )
    if tenant and domain:
        raise StartupError("Leave out --oidc-domain: with Microsoft, the issuer's tenant is the school.")
    if host == urlsplit(GOOGLE).hostname:
        if issuer != GOOGLE:
            raise StartupError(f"For Google, --oidc-issuer must be exactly {GOOGLE}")
        if not domain:
            raise StartupError(f"Google also needs {_with_variable('--oidc-domain')}: the school's domain.")
    if domain and not re.fullmatch(r"[\w-]+(\.[\w-]+)+", domain, re.ASCII):
        raise StartupError("--oidc-domain must be one domain, such as school.example")


def _host_of(issuer: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(issuer)
        schemes = ("https", "http") if parts.hostname in ("localhost", "127.0.0.1", "::1") else ("https",)
        if parts.hostname and parts.scheme in schemes and not (parts.query or parts.fragment):
            return parts.hostname
    raise StartupError(f"--oidc-issuer must be an https address, such as {GOOGLE}")


def _with_variable(flag: str) -> str:
    return f"{flag} (GOFISH_{flag[2:].upper().replace('-', '_')})"
