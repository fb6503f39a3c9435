"""Clients that take connections and give nothing back, on a server that may open only 256 files."""

import socket
import sys
from contextlib import ExitStack, suppress

import pytest

from tests.support.people import ok, stream_request
from tests.support.server import GOFISH, Server
from tests.support.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Needs ulimit, and 600 files of its own")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limited = ("sh", "-c", 'ulimit -n 256 && exec "$@"', "sh", *GOFISH)
    server = Server(tmp_path_factory.mktemp("crowds") / "data", command=limited)
    server.start()
    try:
        server.teacher = server.new_teacher()
        yield server
    finally:
        server.stop()
    assert server.errors() == ""


@pytest.fixture
def connect(server):
    with ExitStack() as opened:

        def send(request, source="127.0.0.1"):
            connection = opened.enter_context(socket.socket())
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            connection.settimeout(30)
            connection.bind((source, 0))
            connection.connect(("127.0.0.1", server.port))
            with suppress(ConnectionError):
                connection.sendall(request.encode())
            return connection

        yield send


def others_play_on(lesson, views):
    for _ in range(6):
        mover = lesson.awaited()
        moved = ok(mover.send(mover.legal_move()))
    until(views, lambda view: view["version"] == moved["version"])


@pytest.mark.parametrize(
    "beginning",
    ["", "GET /heal", "POST /api/v1/login HTTP/1.1\r\nHost: x\r\nContent-Length: 50\r\n\r\n{"],
    ids=["nothing", "half a line", "half a body"],
)
def test_connections_that_fall_silent_harm_nobody_even_at_the_same_address(server, connect, beginning):
    lesson = server.teacher.start(3)
    with lesson.students[0].stream() as views:
        for _ in range(600):
            connect(beginning)
        assert connect("GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n").recv(12) == b"HTTP/1.1 200"
        others_play_on(lesson, views)


def test_hundreds_of_streams_that_are_never_read_harm_nobody(server, connect):
    lesson = server.teacher.start(3)
    with lesson.students[0].stream() as views:
        for _ in range(300):
            connect(stream_request(lesson.students[1]), source="127.0.0.2")
        assert connect("GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n").recv(12) == b"HTTP/1.1 200"
        others_play_on(lesson, views)


def test_headers_without_end_are_cut_off(connect):
    connection = connect("GET /healthz HTTP/1.1\r\nX-Long: " + "x" * 70_000)
    assert connection.recv(12) == b"HTTP/1.1 400"
