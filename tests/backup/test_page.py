"""The administrator's buttons, on a real server."""

import re

import httpx
import pytest

from classroom.backup.requested import request_restore
from classroom.settings import Settings
from tests.backup.conftest import SAMPLE
from tests.formats import sample
from tests.library.decks import add
from tests.support.people import PASSWORD, submit
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.fixture
def server(tmp_path, database_url):
    """On PostgreSQL there are two workers, which must both stop for a restore."""
    server = Server(tmp_path / "data", "--workers", "2" if database_url else "1", database_url=database_url)
    server.start()
    yield server
    server.kill()


def upload(teacher, data, password=PASSWORD):
    token = re.search(r'name="csrf_token" value="([^"]+)"', teacher.browser.get("/backups").text)[1]
    form = {"csrf_token": token, "password": password}
    return teacher.browser.post("/backups/restore", data=form, files={"backup": ("backup.zip", data)})


def outcome(teacher, response):
    """Follows the page that waits for the restore, and returns its last state."""
    assert response.headers["Location"] == "/backups/restoring", response.text

    def finished():
        try:
            page = teacher.browser.get("/backups/restoring", follow_redirects=True)
        except httpx.TransportError:  # the server closed this connection as it stopped
            return None
        return "Refresh" not in page.headers and page.text

    return eventually(finished)


def has_deck(teacher, slug):
    return teacher.browser.get(f"/decks/{slug}/export.json").status_code == 200


@pytest.mark.both_databases
def test_a_backup_is_downloaded_and_restored_and_that_can_be_undone(server):
    teacher = server.new_teacher()
    earlier, lesson = add(teacher, title="Earlier"), teacher.start(3, ranks=6)
    backup = submit(teacher.browser, "/backups", "/backups/download", password=PASSWORD)
    assert re.fullmatch(
        r"attachment; filename=go-fish-backup-[\d-]{10}\.zip", backup.headers["Content-Disposition"]
    )
    later = add(teacher, title="Later")

    assert "The backup is restored" in outcome(teacher, upload(teacher, backup.content))
    teacher = server.school.teacher("Ms Jansen")
    assert (has_deck(teacher, earlier), has_deck(teacher, later)) == (True, False)
    assert lesson.play_out()

    go_back = re.search(r"/backups/copies/\d+/restore", teacher.browser.get("/backups").text)[0]
    outcome(teacher, submit(teacher.browser, "/backups", go_back, password=PASSWORD))
    teacher = server.school.teacher("Ms Jansen")
    assert has_deck(teacher, later)
    for erase in re.findall(r"/backups/copies/\d+/erase", teacher.browser.get("/backups").text) * 2:
        assert submit(teacher.browser, "/backups", erase, password=PASSWORD).status_code == 303
    assert list(server.data_dir.glob("*.zip")) == []
    assert server.errors() == ""


def test_a_wrong_file_or_password_stops_no_lesson(server):
    teacher, whole = server.new_teacher(), SAMPLE.read_bytes()
    for data in (
        b"",
        b"cat = kat",
        whole[:-200],
        (SAMPLE.parent / "deck.zip").read_bytes(),
        b"x" * 3_000_000,
    ):
        assert "is not a Go Fish backup" in upload(teacher, data).text
    assert "not your present password" in upload(teacher, whole, "a guess").text
    guessed = submit(teacher.browser, "/backups", "/backups/download", password="a guess")
    assert "not your present password" in guessed.text
    assert list(server.data_dir.glob("*restor*")) == []


def test_a_restore_that_a_crash_cut_off_is_done_at_the_next_start(server):
    server.new_teacher("Mr Before")
    server.kill()
    with SAMPLE.open("rb") as file:
        request_restore(Settings(server.data_dir), file)
    server.start()
    assert "Go back to this" in server.school.teacher(sample.TEACHER).browser.get("/backups").text


@pytest.mark.both_databases
def test_a_restore_that_fails_leaves_the_data_and_says_why(server):
    teacher = server.new_teacher()
    slug = add(teacher)
    server.kill()
    (server.data_dir / "restore-next.zip").write_bytes(b"damaged while it waited")
    server.start()
    assert has_deck(teacher, slug)
    assert "The last restore failed" in teacher.browser.get("/backups").text
    assert list(server.data_dir.glob("*.zip")) == []
