"""What makes the table a place: creatures, fishing, guessing, sounds and the podium."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE, PHONE_SIDEWAYS, TABLET_UPRIGHT, give_voices, keep, off_screen
from tests.learning.games import answer, ask, dealt
from tests.support.classes import keep_class, lesson_of
from tests.support.people import ok

_COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { tones++; start.apply(this, when); };
"""


def cards_of(tablet):
    return sum(tablet.read()["words"].values())


def miss(asker, asked):
    ask(asker, asked, 2)
    answer(asked)


def test_a_child_picks_a_creature_and_finds_their_name_by_it_next_time(teacher, tablet_of, new_page, site):
    kept = keep_class(teacher)
    lesson = lesson_of(teacher, kept, ["Noor"])
    (noor,) = lesson.students
    tablet = tablet_of(noor, PHONE)
    tablet.press("Pick your creature")
    for label in ("Walrus", "Green"):
        with tablet.page.expect_response("**/me/creature") as reply:
            tablet.press(label)
        reply.value.finished()
    expect(tablet.page.locator("[data-creature=walrus-green][aria-pressed=true]")).to_have_count(2)
    assert off_screen(tablet.page) == []
    tablet.press("That is me!")
    tablet.shows("You are in, Noor!")
    lesson.deal()
    page = new_page(PHONE)
    page.goto(f"{site}/j/{lesson_of(teacher, kept).code}")
    expect(page.get_by_role("button", name="Noor").locator("img[src*=walrus-green]")).to_be_visible()


def test_the_card_stays_in_the_water_until_a_tap_and_nobody_waits_for_it(app, teacher, tablet_of):
    _lesson, (asker, asked, third) = dealt(app, teacher, level="read")
    fisher = tablet_of(asker, before=lambda page: page.clock.install())
    fisher.page.clock.pause_at(fisher.page.evaluate("Date.now() / 1000") + 1)
    miss(asker, asked)
    fisher.shows("Tap the water!")
    assert (cards_of(fisher), len(asker.view()["hand"])) == (4, 5)
    expect(fisher.page.locator(".myself .oops")).to_be_visible()
    fisher.tap(".afloat .card")
    fisher.shows("You fished:")
    assert cards_of(fisher) == 5

    ask(asked, third, 0)
    other = tablet_of(asked, before=lambda page: page.clock.install())
    other.page.clock.pause_at(other.page.evaluate("Date.now() / 1000") + 1)
    answer(third)
    other.shows("Tap the water!")
    ask(third, asked, 4)
    other.shows("asks you. Answer out loud!")
    assert cards_of(other) == 5


def test_the_line_goes_out_by_itself_and_the_card_turns_over(app, teacher, tablet_of):
    _lesson, (asker, asked, _third) = dealt(app, teacher, level="write")
    fisher = tablet_of(asker)
    fisher.page.emulate_media(reduced_motion="no-preference")
    miss(asker, asked)
    expect(fisher.page.locator(".flying.line")).to_be_attached()
    expect(fisher.page.locator(".flying.card.wordless").first).to_be_attached()
    assert cards_of(fisher) == 5
    expect(fisher.page.locator(".flying")).to_have_count(0)


def test_the_last_book_is_celebrated_before_the_podium(school, tablet_of):
    room = school.private_room(2, deck="animals", ranks=6)
    ok(room.post("start"))
    tablet = tablet_of(room.students[0])
    tablet.page.emulate_media(reduced_motion="no-preference")
    while room.students[0].view()["status"] == "playing":
        tablet.wait_for(room.students[0].view()["version"], fishes=False)
        ok((due := room.awaited()).send(due.legal_move()))
    tablet.shows("Game over!")
    expect(tablet.page.locator(".podium")).to_be_visible()


def test_a_picture_that_failed_to_load_comes_once_the_connection_is_back(app, teacher, tablet_of):
    _lesson, (asker, asked, third) = dealt(app, teacher, level="read")
    page = tablet_of(
        third, before=lambda page: page.route("**/pictures/**", lambda route: route.abort())
    ).page
    is_loaded = "() => [...document.querySelectorAll('.mine .card img')].every((it) => it.naturalWidth)"
    assert not page.evaluate(is_loaded)
    page.unroute("**/pictures/**")
    ask(asker, asked, 0)
    page.wait_for_function(is_loaded)


def test_a_bystander_predicts_by_keyboard_and_is_told_of_the_pearl(app, teacher, tablet_of):
    _lesson, (asker, asked, third) = dealt(app, teacher, level="write")
    tablet = tablet_of(third)
    tablet.page.keyboard.press("Tab")
    ask(asker, asked, 0)
    yes = tablet.page.get_by_role("group", name=f"What will {asked.name} say?").get_by_role(
        "button", name="Yes"
    )
    expect(yes).to_be_focused()
    assert tablet.page.locator(".stage img[src*='/pictures/']").count() == 0
    with tablet.page.expect_response("**/guesses"):
        tablet.page.keyboard.press("Enter")
    expect(yes).to_have_attribute("aria-pressed", "true")
    answer(asked)
    expect(tablet.page.locator("#announcer")).to_contain_text("A pearl for you!")
    expect(tablet.page.locator(".myself").get_by_role("img", name="1 pearl")).to_be_visible()


def test_the_asked_picture_is_hidden_until_one_is_tapped(school, tablet_of):
    room = school.private_room(4, deck="animals")
    ok(room.post("start"))
    asker = room.awaited()
    seat = asker.view()["seat"]
    tablet = tablet_of(room.at((seat + 2) % 4), PHONE)
    ok(asker.send(move := asker.legal_move() | {"seat": (seat + 1) % 4}))
    expect(tablet.page.locator(".guess .picture")).to_have_count(3)
    assert tablet.page.locator(".bubble > img").count() == 0
    for size in (PHONE_SIDEWAYS, TABLET_UPRIGHT, PHONE):
        tablet.page.set_viewport_size({"width": size[0], "height": size[1]})
        tablet.page.evaluate("() => new Promise(requestAnimationFrame)")  # the hand is fitted on resize
        assert off_screen(tablet.page) == []
    tablet.tap(f".guess [data-answer='{move['rank']}']")
    tablet.shows("A pearl for you!")
    expect(tablet.page.locator(".bubble > img")).to_be_visible()


def test_a_classs_tablets_are_silent_until_the_teacher_says_so_and_one_tap_mutes(app, teacher, tablet_of):
    lesson, (asker, asked, _third) = dealt(
        app, teacher, [[0, 1, 2, 3], [0, 0, 1, 2], [4, 5, 6, 7]], level="read"
    )
    tablet = tablet_of(asker, before=lambda page: page.add_init_script(_COUNT_TONES))

    def tones_of_a_catch(rank):
        before = tablet.page.evaluate("tones")
        tablet.make({"version": asker.view()["version"], "move": "ask", "seat": 1, "rank": rank})
        answer(asked)
        tablet.wait_for(asker.view()["version"])
        return tablet.page.evaluate("tones") - before

    assert tones_of_a_catch(0) == 0
    ok(lesson.post("settings", sounds=True))
    expect(tablet.page.get_by_role("button", name="Turn the sound off")).to_be_visible()
    assert tones_of_a_catch(0) > 0
    expect(tablet.page.locator(".stack.almost .count")).to_have_attribute("data-text", "1 more!")
    tablet.press("Turn the sound off")
    tablet.page.reload()
    assert tones_of_a_catch(1) == 0


def test_only_a_winner_gets_the_trophy_and_a_child_who_cannot_read_hears_the_result(app, teacher, tablet_of):
    hands = [[0, 0, 0, 1], [0, 2, 3, 4], [1, 5, 6, 7]]
    lesson, (asker, asked, _third) = dealt(app, teacher, hands, level="read", little=True)
    winner, other = (tablet_of(one, before=give_voices("en-GB")) for one in (asker, asked))
    ask(asker, asked, 0)
    answer(asked)
    expect(other.page.locator("[data-seat='0'] .face.cheer")).to_be_visible()
    ok(lesson.post("stop", round=1))
    expect(winner.page.locator(".podium .trophy")).to_be_visible()
    expect(other.page.locator(".scores .medal")).to_have_count(3)
    assert other.page.locator(".trophy").count() == 0
    other.page.wait_for_function(f"() => said.some(([text]) => text.startsWith('{asker.name} wins! '))")
    keep(other.page, "podium")
