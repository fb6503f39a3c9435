"""A school's server from deploy/: the app with two workers, PostgreSQL on its socket, Caddy, and backups."""

import re
import shlex
from datetime import date, timedelta

import pytest

from tests.hosting.containers import containers
from tests.hosting.guide import GUIDE, restore_on_the_page
from tests.support.certificates import make_certificate
from tests.support.people import PASSWORD, ok, submit
from tests.support.waiting import until

OLD = [f"nightly-{date(2020, 1, 1) + timedelta(days)}.zip" for days in range(16)]


@pytest.fixture(scope="module")
def school(postgres):
    with containers(postgres) as school, school.gofish(), school.caddy():
        link = re.search(rf"{school.url}/setup/\w+", school.log("app"))[0]
        browser = school.browser()
        browser.headers["Referer"] = link
        assert submit(browser, link, name="Ms Jansen", password=PASSWORD).headers["Location"] == "/teacher"
        yield school
        assert "Traceback" not in school.log("app")


@pytest.fixture
def fresh(postgres):
    with containers(postgres) as school:
        yield school


def backups(school):
    return sorted(path.name for path in (school.folder / "backups").iterdir())


def test_a_lesson_is_played_and_printed(school):
    teacher = school.teacher("Ms Jansen")
    lesson = teacher.start(4)
    assert lesson.board()["site_url"] == school.url
    assert {cookie.secure for cookie in teacher.browser.cookies.jar} == {True}
    student = lesson.awaited()
    with student.stream() as views:
        assert next(views) == student.view()
        moved = ok(student.send(student.legal_move()))
        assert until(views, lambda view: view["version"] == moved["version"]) == moved
    lesson.play_out()
    assert {student.view()["status"] for student in lesson.students} == {"over"}
    assert teacher.browser.get(f"/sessions/{lesson.code}/print.pdf").content.startswith(b"%PDF")


def test_the_nights_backup_replaces_the_oldest_and_is_restored_on_the_page(school):
    teacher = school.teacher("Ms Jansen")
    before = teacher.open()
    for name in (*OLD, "before-update.zip"):
        (school.folder / "backups" / name).touch()
    with school.up("backup") as wait:
        wait(lambda: OLD[2] not in backups(school))
    *others, newest = backups(school)
    assert others == ["before-update.zip", *OLD[3:]]
    assert f"The newest {len(OLD[3:]) + 1} are kept" in GUIDE
    again = school.run("backup", "nightly-backup", "/backups")
    assert (again.returncode, again.stdout) == (0, "")

    after = teacher.open()
    restore_on_the_page(teacher, (school.folder / "backups" / newest).read_bytes())
    browser = school.teacher("Ms Jansen").browser
    assert [browser.get(lesson.path).status_code for lesson in (before, after)] == [200, 404]
    assert school.is_healthy("app")


def test_a_backup_that_fails_deletes_none_and_one_that_works_restores_by_the_guide(fresh):
    assert not fresh.is_healthy("backup")
    with fresh.up("backup") as wait:
        wait(lambda: "There is nothing to back up" in fresh.log("backup"))
    for name in OLD:
        (fresh.folder / "backups" / name).touch()
    assert fresh.run("backup", "nightly-backup", "/backups").returncode == 1
    assert backups(fresh) == OLD

    fresh.run("app", "gofish", "teacher", "add", "Mr Smit", "--password-stdin", input=PASSWORD, check=True)
    fresh.run("backup", "nightly-backup", "/backups", check=True)
    assert fresh.is_healthy("backup")
    fresh.run("database", *shlex.split(re.search(r"compose exec database (.+)", GUIDE)[1]), check=True)
    restore = re.search(r"compose run --rm backup (gofish restore .+)", GUIDE)[1]
    fresh.run("backup", *restore.replace("FILE.zip", backups(fresh)[-1]).split(), check=True)
    assert fresh.run("app", "gofish", "teacher", "spare-code", "Mr Smit").returncode == 0


def test_a_schools_own_certificate_is_used_and_a_stopped_app_logs_no_link(fresh):
    make_certificate(fresh.folder)
    fresh.authority = fresh.folder / "crt"
    both = fresh.authority.read_text() + (fresh.folder / "key").read_text()
    (fresh.folder / "certificate" / "school.pem").write_text(both)
    with fresh.caddy():
        assert fresh.browser().get("/setup/one-time-link").status_code == 502
    assert not fresh.is_healthy("app")
    assert not (fresh.folder / "caddy" / "certificates").exists()
    assert "connection refused" in fresh.log("caddy")
    assert "one-time-link" not in fresh.log("caddy")
