"""The portable app's window: a launcher that runs, and what it has said."""

import re
import subprocess
from contextlib import suppress
from uuid import uuid4

import psutil

from tests.support.people import PASSWORD, School, submit

_LAST_WORDS = re.compile(r"Everything is saved|Alles is opgeslagen")


class Window:
    def __init__(self, command, environment, typed=""):
        self.mark = uuid4().hex  # what the launcher starts inherits this, even where it gets another parent
        self.process = subprocess.Popen(
            command,
            env=environment | {"TEST_WINDOW": self.mark},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.process.stdin.write(typed)
        self.process.stdin.close()
        self.text = ""

    def read(self):
        """Waits until the app is running, or the launcher has ended."""
        for line in self.process.stdout:
            self.text = " ".join([self.text, *line.split()])
            if _LAST_WORDS.search(self.text):
                break
        if link := re.search(r"http://localhost:(\d+)(/\S+)", self.text):
            self.port, self.page = int(link[1]), link[2]
            self.school = School(url=f"http://127.0.0.1:{self.port}")
        return self

    def make_account(self, name="Ms Jansen"):
        assert submit(self.school.browser(), self.page, name=name, password=PASSWORD).status_code == 303
        return self.school.teacher(name)

    def close(self):
        """Ends the launcher and all that it started. Returns what it still said."""
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get("TEST_WINDOW") == self.mark:
                    process.terminate()
        with self.process:
            return self.process.stdout.read()
