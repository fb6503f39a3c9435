"""What axe-core cannot judge: colours chosen at run time, zoom, movement and announcements."""

from itertools import product

import pytest
from PIL.ImageColor import getrgb
from playwright.sync_api import expect

from classroom.tables.names import MAX_TABLES, badge
from tests.browser.access import contrast
from tests.browser.screens import LAPTOP, PROJECTOR, give_cookies, keep, press
from tests.support.people import ok

ON_THE_WATER = ["ink", "ink-soft", "good-dark"]
_RESOLVE = """async (backgrounds) => {
    const { colours } = await import(document.querySelector("script[type=module]").src
        .replace("play/main", "lib/cards"));
    const theme = getComputedStyle(document.body);
    const resolve = (colour) => colour.replace(/var\\((.+)\\)/, (_, name) => theme.getPropertyValue(name));
    return backgrounds.map((background) => resolve(colours("deck", background)["on-deck"]));
}"""
_TYPE_SIZE = """(text) => {
    const sizes = [...document.querySelectorAll(text)].map((it) => parseFloat(getComputedStyle(it).fontSize));
    return Math.min(...sizes);
}"""


def test_text_can_be_read_on_the_water_and_on_any_table_or_deck_colour(teacher, tablet_of):
    page = tablet_of(teacher.open(1).students[0]).page

    def themed(name):
        return page.evaluate("(name) => getComputedStyle(document.body).getPropertyValue(name)", f"--{name}")

    pairs = [(themed(ink), themed(water)) for ink in ON_THE_WATER for water in ("water", "water-deep")]
    backgrounds = [badge(number).colour for number in range(1, MAX_TABLES + 1)]
    backgrounds += [f"#{bytes(parts).hex()}" for parts in product(range(0, 256, 15), repeat=3)]
    pairs += zip(page.evaluate(_RESOLVE, backgrounds), backgrounds, strict=True)
    assert [pair for pair in pairs if contrast(*map(getrgb, pair)) < 4.5] == []


@pytest.mark.parametrize(("size", "growth"), [(LAPTOP, 1.5), (PROJECTOR, 1.25)])
def test_zooming_enlarges_type_that_is_sized_by_the_window(teacher, new_page, site, size, growth):
    lesson, page = teacher.start(3), new_page(size)
    student = lesson.awaited()
    for person, path, texts in [
        (student, "j", [".talk h1", ".seat-name", ".card-word span"]),
        (teacher, "sessions", [".bar h1", ".table .who"]),
    ]:
        give_cookies(page, person.browser, site)
        sizes = []
        for zoom in (1, 2):
            page.set_viewport_size({"width": size[0] // zoom, "height": size[1] // zoom})
            page.goto(f"{site}/{path}/{lesson.code}")
            if person is teacher:
                press(page, "Scoreboard")
            sizes.append({text: zoom * page.evaluate(_TYPE_SIZE, text) for text in texts})
        keep(page, f"zoom-{path}-{size[0]}")
        assert all(sizes[1][text] / sizes[0][text] >= growth for text in texts), sizes


def test_cards_fly_unless_motion_is_reduced(teacher, tablet_of):
    lesson = teacher.start(3)
    tablet = tablet_of(lesson.students[0])
    tablet.page.evaluate("""() => {
        const { animate } = Element.prototype;
        window.flights = 0;
        Element.prototype.animate = function (...how) { flights++; return animate.apply(this, how); };
    }""")
    for motion, flies in [("reduce", False), ("no-preference", True)]:
        tablet.page.emulate_media(reduced_motion=motion)
        for _ask_and_answer in range(2):
            student = lesson.awaited()
            tablet.wait_for(ok(student.send(student.legal_move()))["version"])
        assert tablet.page.evaluate("flights > 0") == flies


def test_the_cards_of_a_book_land_on_it(teacher, tablet_of):
    lesson = teacher.start(3, ranks=6)
    tablet = tablet_of(lesson.students[0])
    tablet.page.emulate_media(reduced_motion="no-preference")
    tablet.page.evaluate("""() => {  // Each card stays where its flight ends.
        const { animate } = Element.prototype;
        Element.prototype.animate = function (frames) {
            animate.call(this, frames, { fill: "forwards" });
            return {};
        };
    }""")
    books = tablet.page.locator(".book")
    dealt = books.count()
    while books.count() == dealt:
        student = lesson.awaited()
        tablet.wait_for(ok(student.send(student.legal_move()))["version"])
    places = "(all) => all.map((it) => it.getBoundingClientRect())"
    cards = tablet.page.locator(".flying").evaluate_all(places)
    assert 4 in [
        sum(all(abs(card[side] - book[side]) < 5 for side in ("x", "y", "width")) for card in cards)
        for book in books.evaluate_all(places)
    ]


def test_cards_in_flight_leave_with_the_table(teacher, tablet_of):
    lesson = teacher.start(3)
    tablet = tablet_of(lesson.students[0])
    tablet.page.emulate_media(reduced_motion="no-preference")
    tablet.page.evaluate("() => { Element.prototype.animate = () => ({}); }")  # They never land.
    for _ask_and_answer in range(2):
        student = lesson.awaited()
        tablet.wait_for(ok(student.send(student.legal_move()))["version"])
    expect(tablet.page.locator(".flying")).not_to_have_count(0)
    ok(lesson.post("pause"))
    expect(tablet.page.locator(".flying")).to_have_count(0)


def test_a_screen_reader_is_told_whose_turn_it_is_and_what_is_asked(teacher, tablet_of):
    lesson = teacher.start(3)
    asker = lesson.awaited()
    move = asker.legal_move()
    asked, word = lesson.at(move["seat"]), asker.view()["deck"]["words"][move["rank"]]
    mine, theirs = tablet_of(asker), tablet_of(asked)
    told = theirs.page.locator("#announcer")
    expect(told).to_contain_text(f"{asker.name}’s turn")
    expect(theirs.page.get_by_role("button", name=asker.name)).to_have_accessible_name(
        f"{asker.name} {len(asker.view()['hand'])} cards Asking"
    )

    mine.choose(word["word"], asked.name)
    chosen = mine.page.get_by_role("button", pressed=True)
    expect(chosen).to_contain_text([asked.name, word["word"]])
    mine.send("ask")
    sentence = f"{asked.name}, do you have any {word['plural']}?"
    expect(told).to_have_text(f"{asker.name} asks you. Answer out loud! {sentence}")
    expect(told.locator("[lang=en]")).to_have_text(sentence)  # in the deck's voice, whatever the page's
    ok(asked.send(asked.legal_move()))
    expect(told).to_contain_text(f"{asker.name} asked you for {word['plural']}:")
