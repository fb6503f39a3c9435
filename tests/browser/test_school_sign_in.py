"""A browser enforces form-action and SameSite, here with the app under a sub-path."""

import pytest
from playwright.sync_api import expect

from classroom.accounts.actions import setup_token
from tests.accounts.conftest import provider, running_provider  # noqa: F401
from tests.browser.access import Tour
from tests.browser.screens import TABLET, keep
from tests.support.in_process import serving
from tests.support.people import PASSWORD


@pytest.fixture
def app(make_app, listener, site, provider):  # noqa: F811
    with serving(make_app(public_url=f"{site}/fish", **provider.settings), listener) as served:
        yield served


def test_a_teacher_starts_with_her_school_account_and_adds_a_password(app, site, new_page):
    page = new_page(TABLET, reduced_motion="reduce")
    page.route("https://**", lambda route: route.abort())  # the mock's page names a style sheet online
    tour = Tour(page, f"{site}/fish", app)

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def go_as(subject, button):
        press(button)
        page.get_by_placeholder("sub").fill(subject)
        press("Authorize")

    def stop(name, shows):
        tour.stop(f"school-{name}", shows)
        keep(page, f"school-{name}")

    with app.app_context():
        tour.go(f"/setup/{setup_token()}")
    stop("setup", "[name=school]")
    page.get_by_label("Your name").fill("Ms Jansen")
    go_as("jansen@school.example", "Use my school account")
    expect(page).to_have_url(f"{site}/fish/teacher")

    press("Sign out")
    tour.go("/account")
    press("Use my school account")
    expect(page.get_by_placeholder("sub")).to_be_visible()
    page.go_back()
    go_as("pupil@school.example", "Use my school account")
    stop("refused", "text=No teacher here")
    go_as("jansen@school.example", "Use my school account")
    stop("no-password", "text=It is your only way in")

    go_as("jansen@school.example", "Confirm that it is me")
    stop("first-password", "#password")
    page.locator("#password").fill(PASSWORD)
    press("Save my password")
    page.locator("#school-current").fill(PASSWORD)
    press("Unlink my school account")
    stop("unlinked", "text=Link it, and")
    page.locator("#school-current").fill(PASSWORD)
    go_as("other@school.example", "Link my school account")
    stop("linked", "text=other@school.example")
    tour.go("/colleagues")
    stop("colleagues", "text=other@school.example")
    assert tour.faults == {}
