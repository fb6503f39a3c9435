from pathlib import Path
from urllib.parse import urlsplit

import pytest
from flask import request, send_file

from classroom.server.sockets import listen
from tests.engines.browsers import firefox, webkit
from tests.engines.page import SITE, Page
from tests.support.in_process import serving
from tests.support.network import Network


@pytest.fixture
def listener():
    with listen("127.0.0.1", 0) as socket:
        yield socket


@pytest.fixture
def app(make_app, premigrate, listener):
    """The real server, with watch.js in its pages. The test fails if it crashes or lacks a file."""
    premigrate()
    app, faults = make_app(public_url=SITE), []
    app.add_url_rule("/watch.js", "watch", lambda: send_file(Path(__file__).with_name("watch.js")))

    @app.after_request
    def watch(response):
        is_file = request.path.startswith(("/static/", "/pictures/"))
        if response.status_code == 500 or (response.status_code == 404 and is_file):
            faults.append(request.path)
        if response.mimetype == "text/html":
            response.data = response.data.replace(
                b"</title>", b'</title><script src="/watch.js"></script>', 1
            )
        return response

    with serving(app, listener):
        yield app
    assert faults == []


@pytest.fixture
def network(app, listener):
    with Network(listener.getsockname()[1]) as running:
        yield running


@pytest.fixture(params=[firefox, webkit], ids=lambda start: start.__name__)
def page(request, network, tmp_path, monkeypatch):
    """The test fails if a script throws or breaks the security policy.

    The network is the browser's proxy. So every address leads to the server, none to the internet, and
    pages get what plain http on a LAN gets.
    """
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    home = tmp_path / "home"
    home.mkdir()
    with request.param(home, f"127.0.0.1:{urlsplit(network.url).port}") as driver:
        page = Page(driver, request.param.__name__)
        yield page
        assert page.evaluate("() => faults()") == []
