"""A throwaway PostgreSQL server."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.support.missing import missing


class Cluster:
    def __init__(self, port, run, fsync):
        self._port, self._run, self._fsync = port, run, fsync
        self.url = f"postgresql://postgres@127.0.0.1:{port}"
        self._numbers = itertools.count()

    def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", f"{options} -c fsync={self._fsync}")

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    @contextmanager
    def stopped(self):
        """As in a crash: it has to recover when it starts again."""
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def new_database(self, like="template1"):
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {like}")
        yield f"{self.url}/{name}"
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def execute(self, statement):
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            return connection.execute(statement).rowcount


@contextmanager
def running_postgres(fsync="off"):
    programs = _programs()
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # PostgreSQL refuses root
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        cluster = Cluster(port, run, fsync)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if not initdb:
        missing("PostgreSQL", "install it, with initdb on PATH (Debian: apt install postgresql)")
    return Path(initdb).resolve().parent
