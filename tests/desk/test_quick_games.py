"""A quick game opens with one tap, and takes as long as its button says."""

import re
from random import Random
from statistics import median

import pytest

from classroom.desk.quick_games import quick_games
from classroom.game import ask, choose_ask, deal, seat_view
from classroom.game.pace import SECONDS_PER_ASK
from decks import builtin_decks
from tests.library.decks import ANIMALS, add
from tests.support.classes import keep_class
from tests.support.people import Lesson, submit


def open_quickly(teacher, slug, name, **more):
    reply = submit(teacher.browser, "/teacher", "/sessions", deck=slug, quick=name, **more)
    return Lesson(teacher, reply.headers["Location"].rpartition("/")[2])


@pytest.mark.parametrize(
    ("name", "size", "words", "book"),
    [("short", 13, 6, 4), ("short", 6, 6, 4), ("pairs", 13, 7, 2), ("pairs", 6, 6, 2)],
)
def test_it_is_played_to_its_end_and_the_board_has_the_desks_minutes(teacher, name, size, words, book):
    slug = add(teacher, ANIMALS[:size])
    desk = teacher.browser.get("/teacher").text
    promised = re.search(rf'value="{slug}".*?value="{name}".*?(\d+) min', desk, re.DOTALL)[1]
    lesson = open_quickly(teacher, slug, name)
    board = lesson.board()
    assert (len(board["deck"]["words"]), board["rules"]["book"]) == (words, book)
    assert {"words": words, "minutes": int(promised)} in board["pace"]
    assert not board["options"]["little"]
    lesson.admit(7)
    lesson.deal().play_out()
    assert sorted(map(len, lesson.seating())) == [3, 4]
    assert len(lesson.records()) == 2


def test_it_opens_for_the_chosen_class(teacher):
    board = open_quickly(teacher, "animals", "pairs", **{"class": keep_class(teacher)["id"]}).board()
    assert len(board["absent"]) == 4


def test_an_unknown_game_and_a_draft_are_refused(teacher):
    draft = add(teacher, ANIMALS[:5])
    assert submit(teacher.browser, "/teacher", "/sessions", deck="animals", quick="snap").status_code == 400
    refused = submit(teacher.browser, "/teacher", "/sessions", deck=draft, quick="pairs")
    assert "at least 6 words" in refused.text


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("size", [6, 13])
def test_pairs_has_a_pond_for_most_asks_and_takes_the_minutes_that_it_says(size, players):
    quick, random = quick_games(builtin_decks()["animals"].only(range(size)))["pairs"], Random(1)

    def ponds_of_a_game():
        game = deal(quick.rules, players, 0, random.sample(range(quick.words * 4), quick.words * 4))
        while game.turn is not None:
            yield len(game.pond)
            game = ask(game, *choose_ask("easy", seat_view(game, game.turn, latest=0), random))

    classes = [[list(ponds_of_a_game()) for _table in range(8)] for _class in range(15)]
    slowest = median(max(map(len, tables)) for tables in classes)
    assert slowest * SECONDS_PER_ASK / 60 == pytest.approx(quick.minutes, abs=0.7)
    assert median(pond for tables in classes for game in tables for pond in game) > 0
