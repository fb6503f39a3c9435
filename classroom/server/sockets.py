"""Binds the port, with a message that a teacher can act on if that fails."""

import errno
import socket
from contextlib import suppress

from classroom.settings import EVERY_ADDRESS, StartupError

BACKLOG = 4096


def listen(host: str, port: int) -> socket.socket:
    try:
        if host == EVERY_ADDRESS and port:
            _require_free_localhost(port)
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        raise StartupError(_explain(error, host, port)) from error
    # Each connection inherits this. Without it, a reply's last packet waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_from(host: str, first_port: int) -> socket.socket:
    """Takes the first free port from this one on. Windows may reserve hundreds in a row."""
    for port in range(max(first_port, 1024), 65536):
        with suppress(StartupError):
            return listen(host, port)
    return listen(host, 0)


def _require_free_localhost(port: int) -> None:
    """We can bind every address while another program holds localhost, and her browser would reach that."""
    socket.create_server(("127.0.0.1", port)).close()
    try:
        socket.create_server(("::1", port), family=socket.AF_INET6).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:  # any other error means that the computer has no IPv6
            raise


def _explain(error: OSError, host: str, port: int) -> str:
    other_port = f"--port {port + 1 if 1024 <= port < 65535 else 8000}"
    if error.errno == errno.EADDRINUSE:
        return (
            f"Port {port} is already in use. If Go Fish is running in another window, use that one. "
            f"Otherwise choose another port: add {other_port} to the command."
        )
    if error.errno == errno.EACCES:
        return f"This computer does not allow port {port}. Choose another: add {other_port} to the command."
    return f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host, or leave it out."
