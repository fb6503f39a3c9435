"""The services of deploy/compose.yaml, run as plain processes.

Commands, environments and health checks are read from the real files. Only paths and ports are changed.
"""

import json
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psycopg

from tests.hosting.guide import swap
from tests.support.missing import program
from tests.support.people import School
from tests.support.waiting import eventually

DEPLOY = Path(__file__).parents[2] / "deploy"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text().replace("\\\n", "")


def compose(**settings):
    """What Compose makes of the file, with these settings and no others."""
    command = [program("docker-compose", "conda-forge: docker-compose"), "--env-file", os.devnull]
    return subprocess.run(
        [*command, "config", "--format", "json"], cwd=DEPLOY, env=settings, capture_output=True, text=True
    )


def services(**settings):
    done = compose(**settings)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


class Containers(School):
    def __init__(self, folder, postgres_programs):
        self.folder = folder
        self._ports = dict(zip(("https", "http", "app", "database"), _free_ports(4), strict=True))
        self._host = f"127.0.0.1:{self._ports['https']}"
        super().__init__(url=f"https://{self._host}")
        self.authority = folder / "caddy/pki/authorities/local/root.crt"
        self._services = services(GOFISH_HOST=self._host, GOFISH_ONLINE_PICTURES="0", GOFISH_WORKERS="2")
        self._path = os.pathsep.join([str(Path(sys.executable).parent), str(DEPLOY), postgres_programs])
        for name in ("backups", "certificate", "database"):
            (folder / name).mkdir()
        # PostgreSQL refuses root.
        self._database_user = "nobody" if os.geteuid() == 0 else None
        if self._database_user:
            folder.chmod(0o711)
            shutil.chown(folder / "database", self._database_user)

    def browser(self, cookies=None):
        trust = ssl.create_default_context(cafile=self.authority)
        return httpx.Client(base_url=self.url, verify=trust, trust_env=False, timeout=60)

    def log(self, service):
        return (self.folder / f"{service}.log").read_text()

    def run(self, service, *command, **options):
        """As `docker compose run` does."""
        command = [self._here(word) for word in command]
        return subprocess.run(command, capture_output=True, text=True, **self._inside(service), **options)

    def is_healthy(self, service):
        if check := self._services[service].get("healthcheck"):
            command = ["sh", "-c", check["test"][1]]
        else:
            command = json.loads(re.search(r"^HEALTHCHECK .*? CMD (.+)", DOCKERFILE, re.MULTILINE)[1])
        return self.run(service, *command).returncode == 0

    @contextmanager
    def up(self, service, *command):
        command = command or [self._here(word) for word in self._services[service]["command"]]
        with (self.folder / f"{service}.log").open("w") as log:
            process = subprocess.Popen(
                command, stdout=log, stderr=log, start_new_session=True, **self._inside(service)
            )
        try:
            yield lambda check: self._wait(service, process, check)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGINT if service == "database" else signal.SIGTERM)
            process.wait(timeout=30)

    @contextmanager
    def database(self):
        """The first and last step are those of PostgreSQL's image."""
        settings = self._services["database"]["environment"]
        user, method = settings["POSTGRES_USER"], settings["POSTGRES_HOST_AUTH_METHOD"]
        self.run("database", "initdb", "-U", user, "-A", method, "-E", "UTF8", "--no-sync", check=True)
        here = ["-h", "127.0.0.1", "-k", self.folder / "database", "-c", "fsync=off"]
        with self.up("database", *self._services["database"]["command"], *here) as wait:
            wait(lambda: self.is_healthy("database"))
            self.run("database", "createdb", "-U", user, user, check=True)
            yield

    @contextmanager
    def gofish(self):
        with self.up("app") as wait:
            wait(lambda: "Ctrl-C" in self.log("app") and self.is_healthy("app"))
            yield

    @contextmanager
    def caddy(self):
        """It listens on loopback alone, and `local_certs` keeps it from every public authority."""
        ports = f"http_port {self._ports['http']}\nhttps_port {self._ports['https']}"
        places = {
            "skip_install_trust": f"skip_install_trust\nlocal_certs\ndefault_bind 127.0.0.1\n{ports}",
            "load /certificate": f"load {self.folder}/certificate",
            "app:8000": f"127.0.0.1:{self._ports['app']}",
        }
        (self.folder / "Caddyfile").write_text(swap((DEPLOY / "Caddyfile").read_text(), places))
        with self.up("caddy", program("caddy", "conda-forge: caddy"), "run") as wait:
            wait(self._answers)
            yield

    def _answers(self):
        with suppress(httpx.ConnectError, FileNotFoundError, ssl.SSLError), self.browser() as browser:
            return browser.get("/healthz")

    def _wait(self, service, process, check):
        eventually(lambda: process.poll() is not None or check())
        assert process.poll() is None, self.log(service)

    def _inside(self, service):
        image = {"GOFISH_DATA_DIR": re.search(r"GOFISH_DATA_DIR=(\S+)", DOCKERFILE)[1]}
        given = image | self._services[service]["environment"]
        environment = {name: self._here(value) for name, value in given.items()} | {
            "PATH": f"{self._path}{os.pathsep}{os.defpath}",
            "PGDATA": f"{self.folder}/database/data",
            "PGHOST": f"{self.folder}/database",
            "PGPORT": str(self._ports["database"]),
            **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder)),
        }
        user = self._database_user if service == "database" else None
        return {"env": environment, "cwd": self.folder, "user": user}

    def _here(self, text):
        places = {
            "/run/postgresql": f"{self.folder}/database",
            "/var/lib/gofish": f"{self.folder}/data",
            "/backups": f"{self.folder}/backups",
            "0.0.0.0": "127.0.0.1",
            "8000": str(self._ports["app"]),
        }
        return re.sub(rf"(?<!\d)({'|'.join(map(re.escape, places))})\b", lambda found: places[found[0]], text)


@contextmanager
def containers(postgres):
    """With only the database up. Its folder is not pytest's, which the database's user cannot enter."""
    with psycopg.connect(f"{postgres.url}/postgres") as connection:
        (programs,) = connection.execute("SELECT setting FROM pg_config WHERE name = 'BINDIR'").fetchone()
    with tempfile.TemporaryDirectory() as folder:
        made = Containers(Path(folder), programs)
        with made.database():
            yield made


def _free_ports(count):
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]
