"""nginx and the service's flags, as docs/hosting.md gives them."""

import re
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.support.certificates import make_certificate
from tests.support.missing import program
from tests.support.people import PASSWORD, School
from tests.support.server import Server
from tests.support.waiting import eventually

GUIDE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
_AROUND = """daemon off; master_process off; pid nginx.pid; events {}
http { access_log access.log; client_body_temp_path a; proxy_temp_path b;
       fastcgi_temp_path c; uwsgi_temp_path d; scgi_temp_path e; include gofish.conf; }"""


class Site(School):
    """The school's address, with a certificate that its browsers trust."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.folder, self.origin = folder, f"https://127.0.0.1:{self.port}"
        super().__init__(url=f"{self.origin}/gofish")
        self._nginx = program("nginx", "Debian: apt install nginx")
        make_certificate(folder)
        self._trust = ssl.create_default_context(cafile=folder / "crt")

    def browser(self, cookies=None):
        return httpx.Client(base_url=self.url, verify=self._trust, trust_env=False, timeout=30)

    def connection(self):
        plain = socket.create_connection(("127.0.0.1", self.port), timeout=30)
        return self._trust.wrap_socket(plain, server_hostname="127.0.0.1")

    def flags(self):
        line = re.search(r"^ExecStart=\S+ serve (.+)", GUIDE, re.MULTILINE)[1]
        return swap(line, {"--port 8000": "", "https://school.example": self.origin}).split()

    @contextmanager
    def in_front_of(self, server):
        places = {
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/ssl/school.example.crt": "crt",
            "/etc/ssl/private/school.example.key": "key",
            "/var/log/nginx/": "",
        }
        config = re.search(r"```nginx\n(.+?)```", GUIDE, re.DOTALL)[1]
        (self.folder / "gofish.conf").write_text(swap(config, places))
        (self.folder / "nginx.conf").write_text(_AROUND)
        nginx = subprocess.Popen([self._nginx, "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"])
        try:
            eventually(lambda: nginx.poll() is not None or self._is_up())
            assert nginx.poll() is None, self.logs()
            yield
        finally:
            nginx.terminate()
            nginx.wait()

    def logs(self):
        return "".join(path.read_text() for path in self.folder.glob("*.log"))

    def _is_up(self):
        with suppress(httpx.ConnectError), self.browser() as browser:
            return browser.get("/healthz").status_code == 200


@contextmanager
def deployed(postgres, folder):
    site = Site(folder)
    with postgres.new_database() as url:
        server = Server(site.folder / "data", *site.flags(), database_url=url)
        server.start()
        try:
            server.new_teacher()
            with site.in_front_of(server):
                yield site
        finally:
            server.stop()
    assert server.errors() == ""


def restore_on_the_page(teacher, backup):
    """Uploads the backup as the administrator's browser does, and waits until the server is back."""
    browser = teacher.browser
    token = re.search(r'name="csrf_token" value="([^"]+)"', browser.get("/backups").text)[1]
    sent = browser.post(
        "/backups/restore",
        data={"csrf_token": token, "password": PASSWORD},
        files={"backup": ("backup.zip", backup)},
        headers={"Referer": f"{teacher.school.url}/backups"},
    )
    assert sent.status_code == 303, sent.text

    def is_back():
        page = browser.get("/backups/restoring")
        return page.status_code == 200 and "Refresh" not in page.headers

    eventually(is_back)


def swap(text, changes):
    for theirs, ours in changes.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    return text
