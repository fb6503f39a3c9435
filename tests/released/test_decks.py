"""Stored sessions, practice links and printed cards name these slugs, and count on their words and order."""

from dataclasses import replace
from pathlib import Path

import pytest

from decks import builtin_decks, read_deck

FOLDER = Path(__file__).with_name("decks")
SLUGS = (
    "technology-tools",
    "animals",
    "at-school",
    "clothes",
    "fruit-and-vegetables",
    "sea-life",
    "transport",
)


@pytest.mark.parametrize("slug", SLUGS)
def test_a_released_deck_is_as_it_was(slug):
    as_released = replace(builtin_decks()[slug], subject="", theme="", table_theme="sea")
    assert as_released == read_deck(FOLDER / f"{slug}.json")


def test_the_playing_cards_keep_their_ranks():
    ranks = [word.word for word in builtin_decks()["playing-cards"].words]
    assert ranks == ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]


def test_the_released_decks_still_come_first():
    assert list(builtin_decks())[:8] == [*SLUGS, "playing-cards"]
