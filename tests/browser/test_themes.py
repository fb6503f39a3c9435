"""Table themes in the editor and on a tablet, and starting a quick game."""

import re

from playwright.sync_api import expect

from decks.model import TABLE_THEMES
from tests.browser.editing import press, saved_now
from tests.browser.screens import LAPTOP, PHONE, keep
from tests.library.decks import add
from tests.support.classes import keep_class


def test_she_sees_each_back_chooses_one_and_can_undo_that(screen_of, teacher):
    page = screen_of(teacher, f"/decks/{add(teacher)}/edit", LAPTOP)
    page.get_by_text("Colour and table theme").click()
    choices = page.get_by_role("group", name="Table theme", exact=True)
    expect(choices.get_by_role("button", pressed=True)).to_have_accessible_name("Sea")
    for theme in TABLE_THEMES:
        back = choices.get_by_role("button", name=theme).locator(".back")
        expect(back).to_have_css("background-image", re.compile(f"/{theme}/emblem.*/{theme}/tile"))
    press(page, "Garden")
    press(page, "Space")
    assert saved_now(page, teacher)["table_theme"] == "space"
    keep(page, "editor-theme")
    press(page, "Undo")
    expect(choices.get_by_role("button", pressed=True)).to_have_accessible_name("Garden")
    assert saved_now(page, teacher)["table_theme"] == "garden"


def test_one_tap_opens_pairs_for_her_class(screen_of, teacher):
    keep_class(teacher)
    page = screen_of(teacher, "/teacher", PHONE)
    tile = page.locator(".deck", has_text="Technology tools")
    tile.get_by_role("button", name="Quick game: Pairs 5 min").click()
    expect(page.get_by_text("7 words, about 5 minutes")).to_be_visible()
    expect(page.get_by_text("0 of 4 students")).to_be_visible()


def test_a_tablet_fetches_only_the_back_of_its_own_theme(tablet_of, teacher):
    lesson, fetched = teacher.start(3, deck="minibeasts-en"), []
    tablet = tablet_of(
        lesson.students[0], before=lambda page: page.on("request", lambda one: fetched.append(one.url))
    )
    expect(tablet.page.locator(".card.back").first).to_have_css("background-image", re.compile("/garden/"))
    tablet.page.wait_for_function(
        "() => performance.getEntries().some(({ name }) => /backs.*tile/.test(name))"
    )
    assert {url.split("/")[-2] for url in fetched if "/backs/" in url} == {"garden"}
