"""A tablet finds its way back to the game with no help from its student."""

from playwright.sync_api import expect

from tests.browser.screens import TABLET, Tablet, give_cookies
from tests.support.network import Network
from tests.support.people import ok


def tablet_at(student, lesson, server, new_page):
    url = f"http://laptop.test:{server.port}"
    page = new_page(TABLET, has_touch=True)
    give_cookies(page, student.browser, url)
    page.goto(f"{url}/j/{lesson.code}")
    return Tablet(page, student.view()["name"])


def test_a_reload_and_a_restarted_server_resume_the_game(start_server, new_page):
    server = start_server()
    lesson = server.new_teacher().start(3)
    asker = lesson.awaited()
    tablet = tablet_at(asker, lesson, server, new_page)
    before = tablet.read()
    tablet.page.reload()
    assert tablet.read() == before

    server.kill()
    expect(tablet.page.get_by_text("No connection")).to_be_visible()
    server.start()
    ok(asker.send(asker.legal_move()))
    tablet.wait_for(before["version"] + 1)
    expect(tablet.page.get_by_text("No connection")).to_be_hidden()
    assert tablet.read()["words"] == before["words"]


def test_a_tablet_that_slept_through_the_loss_of_its_connections_catches_up(teacher, tablet_of, listener):
    lesson = teacher.start(3)
    asker = lesson.awaited()
    move = asker.legal_move()
    with Network(listener.getsockname()[1]) as network:
        tablet = tablet_of(lesson.at(move["seat"]), url=network.url, before=lambda page: page.clock.install())
        tablet.page.wait_for_load_state("load")
        network.lose_connections()
        ok(asker.send(move))
        assert tablet.read()["version"] == move["version"]
        tablet.page.clock.fast_forward("05:00")
        tablet.shows("Yes, here you are")


def test_a_tablet_says_so_while_it_is_offline(teacher, tablet_of):
    page = tablet_of(teacher.start(3).students[0]).page
    page.context.set_offline(True)
    expect(page.get_by_text("No connection")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("No connection")).to_be_hidden()


def test_where_a_filter_holds_the_stream_back_the_page_polls(teacher, tablet_of, listener):
    lesson = teacher.start(3)
    with Network(listener.getsockname()[1], holds_streams=True) as network:
        tablet = tablet_of(lesson.students[0], url=network.url)
        for _ in range(2):
            mover = lesson.awaited()
            tablet.wait_for(ok(mover.send(mover.legal_move()))["version"])
        expect(tablet.page.get_by_text("No connection")).to_be_hidden()


def test_two_tabs_are_one_player_and_a_double_tap_is_one_move(teacher, tablet_of):
    lesson = teacher.start(3)
    asker = lesson.awaited()
    move = asker.legal_move()
    one = tablet_of(asker)
    two = Tablet(one.page.context.new_page(), asker.name)
    two.page.goto(one.page.url)
    for tab in (one, two):
        tab.tap(f'[data-rank="{move["rank"]}"]')
        tab.tap(f'[data-seat="{move["seat"]}"]')
    one.page.locator("[data-do=ask]").dblclick()
    two.shows("Waiting for")
    assert (asker.view()["version"], len(lesson.board()["players"])) == (move["version"] + 1, 3)


def test_a_students_script_is_small(teacher, tablet_of):
    page = tablet_of(teacher.start(3).students[0]).page
    fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.toJSON())")
    assert 0 < sum(file["encodedBodySize"] for file in fetched if file["name"].endswith(".js")) < 50_000


def test_a_page_leaves_a_busy_server_in_peace(teacher, tablet_of):
    asked = []

    def busy(route):
        asked.append(route.request.url.rpartition("/")[2].partition("?")[0])
        if asked[-1] != "events":  # which waits in the queue
            route.fulfill(status=503, json={"error": "try_again", "message": "Try again."})

    def prepare(page):
        page.clock.install()
        page.route("**/api/v1/**", busy)

    page = tablet_of(teacher.start(3).students[0], before=prepare).page
    expect(page.get_by_text("No connection")).to_be_visible()
    while asked.count("ping") < 2:
        page.clock.run_for(500)
    assert asked.count("events") == 1
    assert 2 <= asked.count("me") <= 5
