import subprocess
import sys

import pytest

from classroom.app import Settings
from classroom.settings import StartupError
from tests.accounts.provider import SECRET, TENANT, asked_by
from tests.support.people import School, submit
from tests.support.server import Server

GOOGLE, MICROSOFT = "https://accounts.google.com", "https://login.microsoftonline.com/{}/v2.0"
WHOLE = {"public_url": "https://gofish.test", "oidc_client_id": "gofish", "oidc_client_secret": SECRET}
WHOLE |= {"oidc_issuer": MICROSOFT.format(TENANT)}
SHARED_TENANTS = ["common", "organizations", "consumers", "9188040d-6c67-4c5b-b112-36a304b66dad"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"oidc_issuer": ""}, r"needs --oidc-issuer \(GOFISH_OIDC_ISSUER\)\."),
        (
            {"oidc_client_id": "", "oidc_client_secret": ""},
            "GOFISH_OIDC_CLIENT_ID.*GOFISH_OIDC_CLIENT_SECRET",
        ),
        ({"public_url": None}, "needs --public-url"),
        *(({"oidc_issuer": MICROSOFT.format(name)}, "own tenant ID") for name in SHARED_TENANTS),
        ({"oidc_domain": "school.example"}, "Leave out --oidc-domain"),
        ({"oidc_issuer": GOOGLE}, "needs --oidc-domain"),
        ({"oidc_issuer": f"{GOOGLE}/"}, "exactly"),
        ({"oidc_issuer": GOOGLE, "oidc_domain": "*"}, "one domain"),
        ({"oidc_issuer": "http://id.school.example"}, "https"),
        ({"oidc_issuer": "https://["}, "https"),
    ],
)
def test_half_a_configuration_or_an_open_one_is_refused(make_app, change, message):
    with pytest.raises(StartupError, match=message):
        make_app(**WHOLE | change)


@pytest.mark.parametrize("change", [{}, {"oidc_issuer": GOOGLE, "oidc_domain": "school.example"}])
def test_starting_and_showing_the_page_contact_nobody(teacher, make_app, monkeypatch, change):
    monkeypatch.setattr("requests.Session.send", lambda *_, **__: pytest.fail("It made a request."))
    assert "Use my school account" in School(make_app(**WHOLE | change)).browser().get("/login").text


def test_a_missing_extra_is_named(make_app, monkeypatch):
    monkeypatch.setitem(sys.modules, "authlib", None)
    with pytest.raises(StartupError, match=r"\[oidc\]"):
        make_app(**WHOLE)


def test_a_laptop_needs_none_of_it(teacher):
    assert "school account" not in teacher.browser.get("/login").text + teacher.browser.get("/account").text
    assert submit(teacher.browser, "/login", school="1").status_code == 409
    code = "import sys, classroom.app; sys.exit('authlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_secret_is_not_in_the_settings_repr(tmp_path):
    assert SECRET not in repr(Settings(tmp_path, **WHOLE))


@pytest.mark.parametrize("is_on", [True, False])
def test_serve_reads_the_variables_and_empty_ones_mean_off(tmp_path, premigrate, provider, is_on):
    premigrate()
    server = Server(tmp_path / "data", "--public-url", "http://127.0.0.1")
    for name, value in (provider.settings | {"oidc_domain": "school.example"}).items():
        server.environment[f"GOFISH_{name.upper()}"] = value if is_on else ""
    server.start()
    try:
        leaving = submit(server.new_teacher().browser, "/login", school="1")
    finally:
        server.stop()
    assert asked_by(leaving)["hd"] == "school.example" if is_on else leaving.status_code == 409
    assert SECRET not in server.welcome + server.errors()
