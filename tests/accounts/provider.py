"""A real OpenID Connect provider on loopback, and what people do there."""

import html
import re
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import flask
import httpx
from werkzeug.serving import make_server

from tests.support.missing import program

TENANT = "0a1b2c3d-0000-1111-2222-333344445555"
SECRET = "hush-hush"
# The last oidc-provider-mock for Python 3.11 needs an older Authlib than ours, so it has its own environment.
_PACKAGES = ("--with", "oidc-provider-mock==0.3.4", "--with", "authlib==1.6.12")
_ENTRA_PATH = f"/{TENANT}/v2.0"


@contextmanager
def serving_provider():
    python = [program("uv", "uv"), "run", "--quiet", "--no-project", "--isolated", *_PACKAGES, "python"]
    command = [*python, "-I", Path(__file__).with_name("serve_provider.py"), _ENTRA_PATH]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            with Provider(f"http://127.0.0.1:{int(process.stdout.readline())}").running() as provider:
                yield provider
        finally:
            process.terminate()


class Provider:
    """Passes requests on to the mock. `before_request` can hold one up, or answer in its place."""

    def __init__(self, mock_url):
        front = flask.Flask(__name__)
        front.before_request(self._pass_on)
        self._mock_url, self._server = mock_url, make_server("127.0.0.1", 0, front, threaded=True)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.entra = self.url + _ENTRA_PATH
        self.settings = {"oidc_issuer": self.url, "oidc_client_id": "gofish", "oidc_client_secret": SECRET}
        self.client = httpx.Client(trust_env=False, timeout=30)
        self.token_requests, self.before_request = [], lambda: None

    def _pass_on(self):
        request, body = flask.request, flask.request.get_data()
        if request.path == "/oauth2/token":
            self.token_requests.append(request.form.to_dict())
        if (instead := self.before_request()) is not None:
            return instead
        address = self._mock_url + request.full_path
        reply = self.client.request(request.method, address, content=body, headers=dict(request.headers))
        return reply.content, reply.status_code, reply.headers.multi_items()

    @contextmanager
    def running(self):
        thread = threading.Thread(target=self._server.serve_forever, args=[0.05])
        thread.start()
        try:
            yield self
        finally:
            self.client.close()
            self._server.shutdown()
            thread.join()

    def answer(self, leaving, subject, **claims):
        """Signs in where the app's page leads, and returns the address that leads back."""
        self.client.put(f"{self.url}/users/{subject}", json={"email": f"{subject}@school.example"} | claims)
        return self.client.post(address_on(leaving), data={"sub": subject}).headers["Location"]


def address_on(leaving):
    assert leaving.status_code == 200, leaving.text
    return leaving.headers["Refresh"].removeprefix("0; url=")


def asked_by(leaving):
    return dict(parse_qsl(urlsplit(address_on(leaving)).query))


def problem_on(page):
    return html.unescape(" ".join(re.findall(r'role="alert">([^<]+)<', page.text)))
