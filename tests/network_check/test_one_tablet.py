import html
import io
import re
from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp
from PIL import Image

from classroom.accounts.actions import add_teacher
from classroom.web import addresses
from tests.support.people import PASSWORD, School, ok, refusal

WIFI, CABLE, TABLET = "192.168.1.20", "10.0.0.7", "192.168.1.55"


@pytest.fixture(autouse=True)
def two_adapters(monkeypatch):
    found = [addresses.Address(WIFI, "Wi-Fi"), addresses.Address(CABLE, "Ethernet")]
    monkeypatch.setattr(addresses, "_this_machine", lambda _period: found)


def start(teacher, **query):
    return re.search(r'data-code="(\w+)"', teacher.browser.get("/connection", params=query).text)[1]


def visit(app, code, source=TABLET):
    return app.test_client().get(f"/test/{code.lower()}", environ_base={"REMOTE_ADDR": source})


def outcome(teacher, code):
    return ok(teacher.browser.get(f"/api/v1/connection/{code}"))["outcome"]


def test_a_tablet_is_confirmed_on_both_screens_by_any_worker(make_app, teacher):
    code = start(teacher)
    (qr,) = zxingcpp.read_barcodes(
        Image.open(io.BytesIO(teacher.browser.get(f"/connection/{code}/qr.png").content))
    )
    assert qr.text == f"http://{WIFI}:8000/test/{code}"
    assert outcome(teacher, code) == "waiting"
    assert "It works!" in visit(make_app(), code).text
    assert outcome(teacher, code) == "reached"
    assert outcome(teacher, start(teacher)) == "waiting"


def test_the_laptop_itself_proves_nothing(app, teacher):
    code = start(teacher)
    for source in ("127.0.0.1", "::1", "::ffff:127.0.0.1", WIFI, CABLE):
        assert "This is your own computer" in visit(app, code, source).text
    assert outcome(teacher, code) == "own_device"
    assert "Last successful test" not in teacher.browser.get("/connection").text
    visit(app, code)
    visit(app, code, WIFI)
    assert outcome(teacher, code) == "reached"
    assert "Last successful test" in teacher.browser.get("/connection").text


@pytest.mark.usefixtures("teacher")
def test_behind_a_proxy_only_her_own_browser_is_left_out(make_app):
    app = make_app(public_url="https://fish.school.test")
    teacher = School(app).teacher("Ms Jansen")
    code = start(teacher)
    assert "This is your own computer" in teacher.browser.get(f"/test/{code}").text
    assert "It works!" in visit(app, code, "127.0.0.1").text


def test_she_can_copy_or_mail_each_note_for_it(teacher):
    page = teacher.browser.get("/connection").text
    copied = [html.unescape(text) for text in re.findall(r'data-copy="([^"]+)"', page)]
    links = [urlsplit(html.unescape(link)) for link in re.findall(r'href="(mailto:[^"]+)"', page)]
    assert [parse_qs(link.query)["body"][0] for link in links] == copied
    about_her_laptop, about_a_server = copied
    assert f"http://{WIFI}:8000" in about_her_laptop
    assert "docs/hosting.md" in about_a_server
    assert "for Chromebooks, and for homework" in page


@pytest.mark.usefixtures("teacher")
def test_a_schools_server_does_not_advise_getting_one(make_app):
    school = School(make_app(public_url="http://school.test", proxies=1))
    page = school.teacher("Ms Jansen").browser.get("/connection").text
    assert "What to ask IT" in page
    assert "school server" not in page


def test_the_address_that_worked_is_used_until_she_chooses_another(app, teacher, clock):
    def address(lesson):
        return lesson.board()["site_url"].removeprefix("http://").removesuffix(":8000")

    prepared, running = teacher.open(), teacher.open(1)
    clock.seconds += 60
    code = start(teacher, address=CABLE)
    assert address(prepared) == WIFI
    visit(app, code)
    clock.seconds += 60
    following = teacher.open()
    assert [address(lesson) for lesson in (prepared, running, following)] == [CABLE, WIFI, CABLE]
    ok(following.post("address", ip=WIFI))
    assert address(teacher.open()) == WIFI


def test_only_this_machines_addresses_can_be_tried(teacher):
    assert f"{WIFI}:8000/test/" in teacher.browser.get("/connection?address=elsewhere.test").text


def test_a_test_is_its_teachers_and_lasts_a_day(app, school, teacher, clock):
    with app.app_context():
        add_teacher("Mr Smit", PASSWORD)
    code = start(teacher)
    assert refusal(school.teacher("Mr Smit").browser.get(f"/api/v1/connection/{code}"))[0] == 404
    assert school.browser().get("/connection").headers["Location"].startswith("/login")
    clock.seconds += 25 * 3600
    assert visit(app, code).status_code == 404
