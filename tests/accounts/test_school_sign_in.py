import hashlib
import socket
import threading
from base64 import urlsafe_b64encode
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from classroom.accounts.actions import reset_password, setup_token
from classroom.accounts.school.errands import ERRAND_SECONDS
from classroom.accounts.school.provider import MAX_PROVIDER_CALLS
from classroom.app import Settings, create_app
from classroom.backup import restore, save
from tests.accounts.provider import SECRET, TENANT, asked_by, problem_on
from tests.accounts.test_colleagues import is_signed_in, link_in, press
from tests.support.people import PASSWORD, School, submit

HOME = "http://school.test"


@pytest.fixture
def start(make_app, provider):
    return lambda **settings: School(make_app(**{"public_url": HOME} | provider.settings | settings))


@pytest.fixture
def app(start, database_url, premigrate):
    if database_url is None:
        premigrate()
    return start().app


@pytest.fixture
def go(provider):
    """Sends a form, signs in at the provider, and returns the page on which the browser ends up."""

    def round_trip(browser, subject, page="/login", action=None, claims=None, **fields):
        leaving = submit(browser, page, action, school="1", **fields)
        return browser.get(provider.answer(leaving, subject, **claims or {}), follow_redirects=True)

    return round_trip


@pytest.fixture
def link(go):
    return lambda browser, subject, **claims: go(
        browser, subject, "/account", "/account/school/link", claims, current=PASSWORD
    )


@pytest.fixture
def linked(teacher, link):
    assert "jansen@school.example" in link(teacher.browser, "jansen").text
    return teacher


@pytest.fixture
def invitation(teacher):
    return link_in(press(teacher, "invite", name="Mr Smit"))


@pytest.fixture
def smit(school, invitation, go):
    """The browser of a teacher who has no password."""
    browser = school.browser()
    assert go(browser, "smit", invitation, name="Mr Smit").url.path == "/teacher"
    return browser


@pytest.fixture
def gets_in(school, go):
    def tries(subject):
        go(browser := school.browser(), subject)
        return is_signed_in(browser)

    return tries


@pytest.mark.both_databases
def test_a_teacher_links_her_account_and_signs_in_either_way(school, linked, go):
    page = go(school.browser(), "jansen", "/login?next=/classes", claims={"email": "married@school.example"})
    assert (page.url.path, "Ms Jansen" in page.text) == ("/classes", True)
    assert is_signed_in(school.teacher("Ms Jansen").browser)


def test_a_pupil_is_no_teacher_even_with_her_e_mail_address(school, linked, go):
    page = go(pupil := school.browser(), "pupil", claims={"email": "jansen@school.example"})
    assert "No teacher here" in problem_on(page)
    assert not is_signed_in(pupil)


def test_the_same_subject_at_another_issuer_is_somebody_else(linked, start, provider, go):
    page = go(start(oidc_issuer=provider.entra).browser(), "jansen", claims={"tid": TENANT})
    assert "No teacher here" in problem_on(page)


def test_the_code_is_exchanged_with_its_pkce_verifier(school, linked, provider):
    leaving = submit(browser := school.browser(), "/login", school="1")
    browser.get(provider.answer(leaving, "jansen"))
    digest = hashlib.sha256(provider.token_requests[-1]["code_verifier"].encode()).digest()
    assert asked_by(leaving)["code_challenge"] == urlsafe_b64encode(digest).decode().rstrip("=")
    assert asked_by(leaving)["code_challenge_method"] == "S256"


@pytest.mark.parametrize(
    "wrong", [{"nonce": "other"}, {"aud": "other-app"}, {"iss": "https://other.example"}, {"exp": 1}], ids=str
)
def test_a_wrong_id_token_is_refused(school, linked, go, wrong, caplog):
    page = go(browser := school.browser(), "jansen", claims=wrong)
    assert "could not be confirmed" in problem_on(page)
    assert not is_signed_in(browser)
    assert next(iter(wrong)) in caplog.text.partition("refused an ID token")[2]


def test_an_answer_counts_only_with_its_state_in_the_browser_that_asked(school, linked, provider):
    hers, other = school.browser(), school.browser()
    back = provider.answer(submit(hers, "/login", school="1"), "jansen")
    submit(other, "/login", school="1")
    for browser, address in [
        (other, back),
        (hers, back.replace("state=", "state=x")),
        (hers, "/login/school"),
    ]:
        assert browser.get(address).status_code == 409
        assert not is_signed_in(browser)
    assert hers.get(back).headers["Location"] == "/teacher"
    assert hers.get(back).headers["Location"] == "/teacher"  # the Back button
    submit(hers, "/account", "/logout")
    assert hers.get(back).status_code == 409


@pytest.mark.parametrize(
    ("claim", "right", "wrong"), [("hd", "school.example", "other.example"), ("tid", TENANT, TENANT[::-1])]
)
def test_only_the_schools_domain_or_tenant_gets_in(teacher, start, provider, go, link, claim, right, wrong):
    school = start(oidc_domain="School.example") if claim == "hd" else start(oidc_issuer=provider.entra)
    link(school.teacher("Ms Jansen").browser, "jansen", **{claim: right})
    for claims in ({}, {claim: wrong}):
        assert "not one of this school’s" in problem_on(go(school.browser(), "jansen", claims=claims))
    assert go(school.browser(), "jansen", claims={claim: right}).url.path == "/teacher"


def test_a_cancelled_or_slow_sign_in_says_so(school, linked, provider, clock):
    leaving = submit(browser := school.browser(), "/login", school="1")
    denied = f"/login/school?error=access_denied&state={asked_by(leaving)['state']}"
    assert "cancelled" in problem_on(browser.get(denied, follow_redirects=True))
    clock.seconds += ERRAND_SECONDS
    assert "too long" in problem_on(browser.get(provider.answer(leaving, "jansen"), follow_redirects=True))
    assert not is_signed_in(browser)


@pytest.mark.parametrize("wanted", ["//other.example", "https://other.example", "/\\other.example"])
def test_signing_in_leads_to_no_other_site(school, linked, provider, wanted):
    leaving = submit(browser := school.browser(), f"/login?next={wanted}", school="1")
    assert browser.get(provider.answer(leaving, "jansen")).headers["Location"] == "/teacher"


def test_another_address_of_the_server_points_to_the_public_one(app, teacher):
    assert HOME in problem_on(submit(School(app, "http://localhost").browser(), "/login", school="1"))


@pytest.mark.both_databases
def test_an_invitation_makes_one_account_even_after_a_double_click(school, teacher, invitation, provider):
    his, pupil = school.browser(), school.browser()
    assert "already a teacher" in problem_on(submit(his, invitation, school="1", name="ms jansen"))
    first, second, late = (submit(one, invitation, school="1", name="Mr Smit") for one in (his, his, pupil))
    for leaving in (first, second):
        assert his.get(provider.answer(leaving, "smit")).headers["Location"] == "/teacher"
    assert his.get("/colleagues").status_code == 403
    assert pupil.get(provider.answer(late, "pupil"), follow_redirects=True).status_code == 404
    assert not is_signed_in(pupil)
    assert teacher.browser.get("/colleagues").text.count("@school.example") == 1


def test_the_set_up_link_makes_one_administrator(app, school, provider):
    with app.app_context():
        page = f"/setup/{setup_token()}"
    hers, late = school.browser(), school.browser()
    leaving = [submit(one, page, school="1", name=name) for one, name in [(hers, "Ms Jansen"), (late, "Bo")]]
    hers.get(provider.answer(leaving[0], "jansen"))
    late.get(provider.answer(leaving[1], "pupil"))
    assert (hers.get("/colleagues").status_code, is_signed_in(late)) == (200, False)
    assert submit(hers, "/backups", "/backups/download", password="").status_code == 401


def test_linking_takes_her_password_and_an_account_that_is_free(teacher, smit, link):
    submit(teacher.browser, "/account", "/account/school/link", current="wrong horse")
    assert "not your present password" in problem_on(teacher.browser.get("/account"))
    assert "another teacher" in problem_on(link(teacher.browser, "smit"))


def test_linking_that_is_left_halfway_ends_with_her_sign_in(teacher, provider, gets_in):
    leaving = submit(teacher.browser, "/account", "/account/school/link", current=PASSWORD)
    submit(teacher.browser, "/account", "/logout")
    teacher.browser.get(provider.answer(leaving, "pupil"))
    assert not gets_in("pupil")


def test_unlinking_takes_her_password_and_ends_her_other_sign_ins(school, linked, go, gets_in):
    go(other := school.browser(), "jansen")
    submit(linked.browser, "/account", "/account/school/unlink", current="wrong horse")
    assert gets_in("jansen")
    for _click in range(2):
        submit(linked.browser, "/account", "/account/school/unlink", current=PASSWORD)
    assert (is_signed_in(linked.browser), is_signed_in(other), gets_in("jansen")) == (True, False, False)


def test_a_teacher_without_a_password_keeps_her_way_in(school, smit, gets_in):
    for password in ("", "!", PASSWORD):
        assert submit(school.browser(), "/login", name="Mr Smit", password=password).status_code == 401
    submit(smit, "/account", "/account/school/unlink", current="")
    assert "Choose a password" in problem_on(smit.get("/account"))
    assert gets_in("smit")


def test_she_chooses_a_first_password_only_just_after_showing_who_she_is(school, smit, go, clock, gets_in):
    def confirm(subject, **claims):
        return problem_on(go(smit, subject, "/account", "/account/school/confirm", claims))

    def choose():
        return submit(smit, "/account", password=PASSWORD).status_code

    assert "not the school account" in confirm("pupil")
    assert "could not be confirmed" in confirm("smit", auth_time=1)
    assert choose() == 401
    assert confirm("smit") == ""
    clock.seconds += ERRAND_SECONDS
    assert choose() == 401
    confirm("smit")
    assert (choose(), choose()) == (303, 401)
    assert is_signed_in(school.teacher("Mr Smit").browser)
    assert gets_in("smit")


@pytest.mark.both_databases
def test_a_removed_colleague_stays_out_until_he_is_invited_again(school, teacher, smit, go, gets_in):
    press(teacher, "2/remove")
    assert (is_signed_in(smit), gets_in("smit")) == (False, False)
    go(smit, "smit", link_in(press(teacher, "invite", name="Mr Smit")), name="Mr Smit")
    assert gets_in("smit")


def test_a_reset_password_is_the_only_way_in(app, school, linked, smit, gets_in):
    reset = link_in(press(linked, "2/reset"))
    assert "unlinks your school account" in school.browser().get(reset).text
    assert submit(school.browser(), reset, school="1", name="Bo", password=PASSWORD).status_code == 303
    with app.app_context():
        reset_password("Ms Jansen", PASSWORD)
    assert (gets_in("smit"), gets_in("jansen")) == (False, False)


def test_a_backup_carries_identities(smit, tmp_path, database_url, start, go):
    save(Settings(tmp_path / "data", database_url), tmp_path / "backup")
    restore(Settings(tmp_path / "copy"), tmp_path / "backup")
    copy = create_app(
        replace(start().app.extensions["services"].settings, data_dir=tmp_path / "copy", database_url=None)
    )
    assert "Mr Smit" in go(School(copy).browser(), "smit").text


def test_without_the_provider_the_app_starts_and_passwords_work(teacher, start):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        school = start(oidc_issuer=f"http://127.0.0.1:{closed.getsockname()[1]}")
        page = submit(school.browser(), "/login", school="1")
    assert (page.status_code, "not working just now" in problem_on(page)) == (503, True)
    assert is_signed_in(school.teacher("Ms Jansen").browser)


@pytest.mark.parametrize(
    "answer",
    [("Down", 502), "<p>A filter", {}, ({"error": "invalid_client", "error_description": SECRET}, 401)],
    ids=str,
)
def test_a_provider_that_fails_halfway_is_reported(school, linked, provider, gets_in, caplog, answer):
    back = provider.answer(submit(browser := school.browser(), "/login", school="1"), "jansen")
    provider.before_request = lambda: answer
    assert "not working just now" in problem_on(browser.get(back, follow_redirects=True))
    assert ("School sign-in failed" in caplog.text, SECRET in caplog.text) == (True, False)
    provider.before_request = lambda: None
    assert gets_in("jansen")


def test_a_provider_that_hangs_holds_only_a_few_threads(school, teacher, provider):
    arrived, released = threading.Semaphore(0), threading.Event()

    def hang():
        arrived.release()
        released.wait(5)

    def begin():
        return submit(school.browser(), "/login", school="1").status_code

    provider.before_request = hang
    with ThreadPoolExecutor(MAX_PROVIDER_CALLS) as pool:
        waiting = [pool.submit(begin) for _call in range(MAX_PROVIDER_CALLS)]
        assert all(arrived.acquire(timeout=5) for _call in waiting)
        assert begin() == 429
        released.set()
    assert {call.result() for call in waiting} == {200}
