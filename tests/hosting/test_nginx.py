"""The guide's deployment: two workers on PostgreSQL, behind nginx, with https and under /gofish."""

import io
import re
from random import Random
from urllib.parse import urljoin

import pytest
import zxingcpp
from PIL import Image

from classroom.backup.routes import MAX_BACKUP_BYTES
from classroom.web.heavy import MAX_WAITING
from decks.files.bundle import MAX_BUNDLE_BYTES
from printables.workers import MAX_SECONDS
from tests.hosting.guide import GUIDE, deployed, restore_on_the_page
from tests.support.people import PASSWORD, ok, submit
from tests.support.waiting import until

FORGED = {"Host": "evil.test", "X-Forwarded-Host": "evil.test", "X-Forwarded-Prefix": "/evil"}


@pytest.fixture(scope="module")
def site(postgres, tmp_path_factory):
    with deployed(postgres, tmp_path_factory.mktemp("nginx")) as site:
        yield site


def test_the_qr_code_holds_the_public_address_whatever_the_headers_say(site):
    code = site.teacher("Ms Jansen").open().code
    picture = site.browser().get(f"/j/{code}/qr.png", headers=FORGED).content
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    assert found.text == f"{site.url}/j/{code}"
    assert "evil" not in site.browser().get(f"/j/{code}", headers=FORGED).text


def test_redirects_stay_under_the_sub_path(site):
    browser = site.browser()
    login = browser.get("/teacher", headers=FORGED).headers["Location"]
    assert login == "/gofish/login?next=/teacher"
    browser.headers["Referer"] = urljoin(site.url, login)
    signed_in = submit(browser, urljoin(site.url, login), name="Ms Jansen", password=PASSWORD)
    assert signed_in.headers["Location"] == "/gofish/teacher"
    assert browser.get(site.url).status_code == 200


def test_every_cookie_is_for_https_and_the_sub_path_alone(site):
    teacher = site.teacher("Ms Jansen")
    ok(teacher.browser.post(f"{teacher.open().path}/join", json={"name": "Noor"}))
    teacher.browser.get("/?language=nl")
    cookies = teacher.browser.cookies
    assert set(cookies) >= {"gofish_teacher", "gofish_device", "gofish_language"}
    assert {(cookie.path, cookie.secure) for cookie in cookies.jar} == {("/gofish", True)}


def test_streams_are_not_held_back(site):
    lesson = site.teacher("Ms Jansen").start(3)
    student = lesson.awaited()
    with student.stream() as views:
        assert next(views) == student.view()
        moved = ok(student.send(student.legal_move()))
        assert until(views, lambda view: view["version"] == moved["version"]) == moved


def test_a_large_request_is_refused_in_the_apps_words(site):
    refused = site.browser().post("/api/v1/login", json={"name": "x" * 2_000_000})
    assert (refused.status_code, refused.json()["error"]) == (413, "too_large")


def test_a_photo_too_large_for_memory_goes_up_and_comes_back(site):
    browser, photo = site.teacher("Ms Jansen").browser, io.BytesIO()
    Image.frombytes("RGB", (900, 900), Random(0).randbytes(3 * 900 * 900)).save(photo, "PNG")
    upload = {"content": photo.getvalue(), "headers": {"Content-Type": "application/octet-stream"}}
    assert site.browser().post("/api/v1/editor/photos?name=a.png", **upload).status_code == 401
    address = f"/pictures/{ok(browser.post('/api/v1/editor/photos?name=a.png', **upload))['picture']}"
    head, whole = browser.head(address), browser.get(address)
    assert (head.status_code, int(head.headers["Content-Length"])) == (200, len(whole.content))
    assert Image.open(io.BytesIO(whole.content)).format == "JPEG"


def test_nginx_lets_the_largest_deck_file_through():
    assert int(re.search(r"client_max_body_size (\d+)m;", GUIDE)[1]) * 2**20 > MAX_BUNDLE_BYTES


def test_nginx_lets_the_largest_backup_through_to_the_restore_alone(site):
    def status_line(path):
        head = f"POST /gofish{path} HTTP/1.1\r\nHost: school\r\nContent-Length: {MAX_BACKUP_BYTES}\r\n\r\n"
        with site.connection() as connection:
            connection.sendall(head.encode() + bytes(100_000))
            return connection.recv(100).decode().splitlines()[0]

    # The app turns a stranger away at once, so nginx has not waited to store the whole file.
    assert status_line("/backups/restore").split()[1] == "303"
    assert status_line("/backups/download").split()[1] == "413"


def test_a_backup_is_downloaded_and_restored(site):
    teacher = site.teacher("Ms Jansen")
    teacher.browser.headers["Referer"] = f"{site.url}/backups"
    backup = submit(teacher.browser, "/backups", "/backups/download", password=PASSWORD).content
    later = teacher.open()
    restore_on_the_page(teacher, backup)
    assert site.teacher("Ms Jansen").browser.get(later.path).status_code == 404


def test_nginx_waits_for_the_last_pdf_of_a_full_queue():
    steps = 3  # one to find fonts, and two of Typst
    assert int(re.search(r"proxy_read_timeout (\d+)m;", GUIDE)[1]) * 60 > MAX_WAITING * steps * MAX_SECONDS


def test_nginx_logs_no_one_time_link(site):
    assert site.browser().get("/setup/one-time-link").status_code == 404
    assert site.browser().get(f"{site.origin}/elsewhere").status_code == 404
    assert "/elsewhere" in site.logs()
    assert "one-time-link" not in site.logs()
