"""What a student who must recall the words can see, and the closing check beside the rest of the lesson."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, PHONE, PHONE_SIDEWAYS, PROJECTOR, TABLET, keep, off_screen, press
from tests.learning.games import PAIRS, answer, ask, dealt, own_deck
from tests.library.decks import add
from tests.reports.lessons import checking, take_check, words_of
from tests.support.people import ok

COLOURS = {"red": "rood", "blue": "blauw", "green": "groen", "yellow": "geel"}
COLOURS |= {"black": "zwart", "white": "wit", "pink": "roze", "purple": "paars"}
_NOTE_FLYING = """() => {
    window.flown = [];
    new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach((node) =>
        node.matches(".flying.card") && flown.push(node.matches(".back")))))
        .observe(document.body, { childList: true });
}"""


def told(page):
    """All that can be read, pointed at or heard from a screen reader."""
    html = page.locator("#screen").inner_html() + page.locator("#announcer").inner_html()
    return set(re.findall(r"\w+", re.sub(r' (src|class)="[^"]*"', "", html)))


@pytest.mark.parametrize("has_pictures", [True, False])
def test_pairs_tell_an_onlooker_no_word_that_is_still_in_play(app, teacher, tablet_of, has_pictures):
    deck = "technology-tools" if has_pictures else own_deck(teacher, COLOURS)
    lesson, (first, second, third) = dealt(app, teacher, PAIRS, "pairs", deck)
    tablet, words = tablet_of(third, TABLET if has_pictures else PHONE), words_of(lesson)
    tablet.shows("You made a book!")
    assert told(tablet.page).isdisjoint(words)

    tablet.page.emulate_media(reduced_motion="no-preference")
    tablet.page.evaluate(_NOTE_FLYING)
    ask(first, second, 0)
    answer(second)
    tablet.shows(f"{first.name} made a book!")
    expect(tablet.page.locator(".seat .book.back")).to_have_count(1)
    assert set(tablet.page.evaluate("flown")) == {True}
    keep(tablet.page, f"pairs-onlooker-{has_pictures}")
    tablet_of(first).shows(f"You made a book: {words[0]}!")

    ok(lesson.post("stop", round=1))
    expect(tablet.page.locator(".result .book[title]")).to_have_count(2)
    ok(lesson.post("settings", checking=True))
    tablet.shows("Start the closing check")
    assert told(tablet.page).isdisjoint(words)


def test_the_projector_puts_no_word_with_its_picture_during_a_game(app, teacher, board_of):
    lesson, _ = dealt(app, teacher, PAIRS, "pairs")
    board, words = board_of(lesson, PROJECTOR), words_of(lesson)
    press(board, "Scoreboard")
    expect(board.locator(".book")).to_have_count(1)
    expect(board.locator(".book[title]")).to_have_count(0)
    press(board, "More", "How to play")
    for _slide in range(4):
        expect(board.locator(".example .card").first).to_be_visible()
        assert not any(word in board.locator(".example").inner_text() for word in words)
        press(board, "Next")
    press(board, "Back", "Back")
    keep(board, "how-to-play-in-mid-game")
    ok(lesson.post("stop", round=1))
    expect(board.locator(".example")).to_contain_text(words[0])


def test_a_translation_that_spells_the_word_is_kept_off_the_card(teacher, tablet_of):
    laptop = {"word": "laptop", "plural": "laptops", "translation": "de laptop", "hint": "It folds"}
    words = [laptop, *({"word": word, "plural": word} for word in COLOURS)]
    deck = {"format": 2, "title": "Words", "words": words}
    slug = ok(teacher.browser.post("/api/v1/decks", json={"deck": deck}))["slug"]
    tablet = tablet_of(checking(teacher, 1, deck=slug).students[0])
    tablet.press("Start the closing check")
    tablet.shows("It folds")
    assert "laptop" not in told(tablet.page)
    tablet.page.get_by_label("Type the word").fill(" ")
    tablet.press("Check")
    tablet.shows("Type the word, or ?")


def test_a_check_with_nothing_to_ask_says_so_and_praises_nobody(teacher, tablet_of, board_of):
    lesson = checking(teacher, 1, deck=add(teacher))
    tablet_of(lesson.students[0]).shows("The closing check has no words to ask.")
    expect(board_of(lesson).get_by_text("The closing check has nothing to ask")).to_be_visible()


@pytest.mark.parametrize("size", [TABLET, PHONE, PHONE_SIDEWAYS])
def test_the_check_hides_no_table_and_comes_to_paper_too(teacher, tablet_of, size):
    lesson = checking(teacher, 3, ranks=6)
    done, invited = (tablet_of(student, size) for student in lesson.students[:2])
    take_check(lesson.students[0], {"saw": "xyz", "drill": "xyz"})
    ok(lesson.post("groups"))
    for tablet, text in [(done, "See how your check went"), (invited, "Start the closing check")]:
        tablet.shows("Your table is")
        tablet.shows(text)
        keep(tablet.page, f"check-and-table-{tablet.name}-{size[0]}")
        assert off_screen(tablet.page) == []
    assert "drill" not in told(done.page)  # she holds this screen up
    done.press("See how your check went")
    expect(done.page.locator(".card-word")).to_have_text(["saw", "drill"])
    keep(done.page, f"check-outcome-{size[0]}")
    assert off_screen(done.page) == []
    done.press("Show my table")
    done.shows("Your table is")

    ok(lesson.post("paper", paper=True))
    ok(lesson.post("start"))
    ok(lesson.post("settings", checking=True))
    invited.shows("You play with paper cards")
    invited.shows("Start the closing check")
    keep(invited.page, f"check-on-paper-{size[0]}")
    assert off_screen(invited.page) == []
    invited.press("Start the closing check")
    invited.shows("Word 1 of 6")


def test_the_printed_report_lists_every_mix_up(teacher, screen_of):
    lesson = checking(teacher, 1, ranks=6)
    words = words_of(lesson)
    take_check(lesson.students[0], dict(zip(words, words[::-1], strict=True)))
    ok(lesson.deal().post("stop", round=1))
    ok(lesson.post("settings", checking=True))
    take_check(lesson.students[0], {"hammer": "hamer"})
    page = screen_of(teacher, f"/sessions/{lesson.code}/report", LAPTOP)
    mix_ups, more = page.locator("[data-mistaken-for]:visible"), page.get_by_text("3 more")
    expect(mix_ups).to_have_count(3)
    page.locator("#checked-again").scroll_into_view_if_needed()
    keep(page, "report-checked-again")
    page.emulate_media(media="print")
    expect(mix_ups).to_have_count(6)
    expect(more).to_be_hidden()
    page.evaluate("scrollTo(0, 0)")
    keep(page, "report-printed")
