"""What the launchers run, from the source."""

import signal
import socket
import sqlite3
from contextlib import closing

import pytest

from classroom.accounts.actions import add_teacher
from classroom.cli.storage import stored_data
from tests.portable.window import Window
from tests.support.people import PASSWORD, submit
from tests.support.server import GOFISH, clean_environment
from tests.translations.messages import ROOT


@pytest.fixture
def data(tmp_path):
    """Her own data folder. It remembers a free port, as other tests may be using the usual one."""
    folder = tmp_path / "own data"
    folder.mkdir()
    with socket.create_server(("", 0)) as free:
        (folder / "port").write_text(str(free.getsockname()[1]))
    return folder


@pytest.fixture
def double_click(tmp_path, data):
    windows = []

    def start(*flags, folder="Go Fish", typed="", **variables):
        environment = clean_environment(GOFISH_DATA_DIR=str(data), LC_ALL="C.UTF-8") | variables
        command = [*GOFISH, "launch", tmp_path / folder, "--no-browser", *flags]
        windows.append(Window(command, environment, typed))
        return windows[-1]

    yield start
    for window in windows:
        if not window.process.stdout.closed:
            window.close()


def sign_in(window, name, password):
    return window.school.browser().post("/api/v1/login", json={"name": name, "password": password}).is_success


def test_two_double_clicks_at_once_give_one_app_and_both_open_it(double_click):
    both = [window.read() for window in [double_click(), double_click()]]
    first, second = sorted(both, key=lambda window: "running already" in window.text)
    assert "To stop Go Fish, close it" in first.text
    assert (second.process.wait(), second.port, second.page) == (0, first.port, first.page)
    second.make_account()
    assert double_click().read().page == "/teacher"


def test_a_port_in_use_is_passed_over_and_the_new_one_is_kept(double_click, data):
    before = int((data / "port").read_text())
    with socket.create_server(("127.0.0.1", before)):
        window = double_click().read()
    assert window.port > before
    assert "Print QR codes again" in window.text
    window.close()
    again = double_click().read()
    assert (again.port, "QR codes again" in again.text) == (window.port, False)


def test_closing_the_window_leaves_the_database_in_one_file(double_click, data):
    window = double_click(LC_ALL="nl_NL.UTF-8").read()
    assert "Go Fish draait" in window.text
    window.make_account().start(3)
    window.process.send_signal(signal.SIGHUP)
    assert window.process.wait() == 0
    assert list(data.glob("*-wal")) == []


def test_data_on_a_stick_outlasts_the_folder_that_unzipping_made(double_click, tmp_path, data):
    window = double_click("--data-beside", folder="stick/go-fish-windows/Go Fish").read()
    window.make_account()
    window.close()
    assert (tmp_path / "stick" / "Go Fish data" / "gofish.sqlite3").exists()
    assert not (data / "gofish.sqlite3").exists()
    assert double_click(folder="stick/Go Fish 2").read().page == "/teacher"


def test_a_click_on_the_sticks_launcher_does_not_hide_her_own_data(double_click, data):
    with stored_data(data, None):
        add_teacher("Ms Jansen", PASSWORD)
    mistake = double_click("--data-beside").read()
    mistake.make_account("Mr Stick")
    with closing(double_click("--forgot-password").read()) as forgot:
        assert "Mr Stick" in mistake.school.browser().get(forgot.page).text
    mistake.close()
    assert sign_in(double_click().read(), "Ms Jansen", PASSWORD)


def test_a_stick_that_cannot_be_written_is_explained_in_her_language(double_click, tmp_path):
    (tmp_path / "locked").touch()  # not even root can make a folder in a file
    window = double_click("--data-beside", folder="locked/Go Fish", LC_ALL="nl_NL.UTF-8").read()
    assert (window.process.wait(), "Probeer een andere stick" in window.text) == (1, True)


def test_a_forgotten_password_gets_a_link_that_works_once(double_click, data):
    with stored_data(data, None):
        add_teacher("Ms Jansen", "long forgotten")
    window = double_click("--forgot-password").read()
    assert submit(window.school.browser(), window.page, password=PASSWORD).status_code == 303
    assert window.school.browser().get(window.page).status_code == 404
    assert sign_in(window, "Ms Jansen", PASSWORD)

    with stored_data(data, None):
        add_teacher("Mr Smit", "long forgotten")
    second = double_click("--forgot-password", typed="7\n2\n").read()
    assert "1 Ms Jansen 2 Mr Smit" in second.text
    submit(window.school.browser(), second.page, password="his new password")
    assert sign_in(window, "Mr Smit", "his new password")
    assert sign_in(window, "Ms Jansen", PASSWORD)


def test_a_newer_zip_does_not_migrate_the_database_of_an_app_that_is_running(double_click, data):
    double_click().read()
    with closing(sqlite3.connect(data / "gofish.sqlite3")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '0005_school_accounts'")
    newer = double_click().read()
    assert (newer.process.wait(), "An older Go Fish is running" in newer.text) == (1, True)


@pytest.mark.parametrize(("system", "words"), [("Windows", "Windows may ask"), ("Darwin", "Mac may ask")])
def test_the_firewalls_question_is_explained_before_it_comes_and_only_once(
    double_click, tmp_path, system, words
):
    """The wait for reading is cut short, and says whether the port was bound by then."""
    (tmp_path / "sitecustomize.py").write_text(f"""
import platform, socket, time
platform.system = lambda: {system!r}
def sleep(seconds, real=time.sleep):
    if seconds < 10:
        return real(seconds)
    socket.create_server(("", int(open({str(tmp_path / "own data" / "port")!r}).read()))).close()
    print("The port is still free.")
time.sleep = sleep
""")
    window = double_click(PYTHONPATH=f"{tmp_path}:{ROOT}").read()
    assert window.text.index(words) < window.text.index("The port is still free.")
    window.close()
    assert words not in double_click(PYTHONPATH=f"{tmp_path}:{ROOT}").read().text
