"""A deck's table theme goes wherever the deck goes."""

import pytest

from decks import builtin_decks, deck_from_bytes, deck_from_json
from decks.model import TABLE_THEMES
from tests.library.decks import add, document, save, stored
from tests.support.people import ok, submit


def test_an_older_deck_is_at_sea_whichever_ready_deck_it_came_from():
    assert deck_from_json(document()).table_theme == "sea"
    deck = deck_from_json(document(format=2, theme="space"))
    assert (deck.theme, deck.table_theme) == ("space", "sea")


def test_the_ready_decks_use_every_theme():
    assert {deck.table_theme for deck in builtin_decks().values()} == set(TABLE_THEMES)


def test_a_copy_keeps_it(teacher):
    for slug in (add(teacher, table_theme="garden"), "minibeasts-nl"):
        copy = submit(teacher.browser, "/teacher", f"/decks/{slug}/copy").headers["Location"].split("/")[-2]
        assert stored(teacher, copy)["deck"]["table_theme"] == "garden"


@pytest.mark.parametrize("kind", ["zip", "json"])
def test_an_export_keeps_it(teacher, kind):
    exported = teacher.browser.get(f"/decks/{add(teacher, table_theme='town')}/export.{kind}")
    assert deck_from_bytes(exported.content, f"deck.{kind}").table_theme == "town"


def test_a_session_takes_a_new_one_only_when_it_is_updated(teacher):
    slug = add(teacher)
    lesson = teacher.open(1, deck=slug)
    ok(save(teacher, slug, 1, table_theme="space"))
    assert (lesson.board()["deck_change"], lesson.students[0].view()["deck"]["theme"]) == ("offered", "sea")
    submit(teacher.browser, "/teacher", f"/sessions/{lesson.code}/deck")
    assert lesson.students[0].view()["deck"]["theme"] == "space"
