"""A device is known by a token in a cookie of its own, apart from any teacher's sign-in."""

from collections.abc import Mapping

from flask import Response, after_this_request, request

from classroom.core.assets import YEAR
from classroom.core.tokens import fingerprint, new_token

COOKIE = "gofish_device"


def this_device() -> str | None:
    return device_in(request.cookies)


def device_in(cookies: Mapping[str, str]) -> str | None:
    token = cookies.get(COOKIE)
    return fingerprint(token) if token else None


def remember_device() -> str:
    """This device, which is given a token if it has none."""
    token = request.cookies.get(COOKIE) or new_token()

    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(COOKIE, token, max_age=YEAR, httponly=True, samesite="Lax")
        return response

    return fingerprint(token)
