import io
import json
from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from decks import Deck, DeckError, Face, Sentences, Word, builtin_decks, deck_from_bytes, export_deck
from decks.pictures import read_photo
from tests.decks.files.workbooks import unzipped, zipped


def photo(colour):
    file = io.BytesIO()
    Image.new("RGB", (200, 200), colour).save(file, "JPEG")
    return read_photo(file.getvalue(), "photo.jpg")


@pytest.fixture(scope="module")
def deck():
    red, blue = photo("red"), photo("blue")
    faces = (Face("à métaux", blue.name), Face("sauteuse"), Face(), Face("", "tools/saw.svg"))
    words = (
        Word(
            "la scie",
            "une scie",
            "zaag",
            "Pour le bois; ou « le métal »",
            red.name,
            faces,
            ("scie, f.", "a/b"),
        ),
        *(
            Word(text, text, text)
            for text in ("=SUM(A1)", "-ing", "1. un", "2. deux", "<b>", "Unit 3", "007")
        ),
    )
    sentences = Sentences("{name}, tu as {word} ?", "Oui.", "Non.", "Pardon ?")
    photos = {red.name: red.data, blue.name: blue.data}
    return Deck("L’atelier", words, "fr", "nl", "#aa3300", sentences, (2, 0), photos=photos)


def test_a_zip_loses_nothing(deck):
    back = deck_from_bytes(export_deck(deck, "zip"))
    assert (back, back.photos) == (deck, deck.photos)


def test_built_in_decks_travel_as_zip_and_json():
    for deck in builtin_decks().values():
        assert deck_from_bytes(export_deck(deck, "zip")) == deck_from_bytes(export_deck(deck, "json")) == deck


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_a_spreadsheet_keeps_all_text_and_the_languages(deck, extension):
    back = deck_from_bytes(export_deck(deck, extension), "L’atelier.csv")
    assert [replace(word, picture="") for word in back.words] == [
        replace(w, picture="", faces=()) for w in deck.words
    ]
    assert (back.title, back.language, back.translation_language) == (deck.title, "fr", "nl")


def test_a_zip_that_was_unpacked_and_packed_again_is_read(deck):
    members = {f"Atelier/{name}": data for name, data in unzipped(export_deck(deck, "zip")).items()}
    assert deck_from_bytes(zipped(members | {"__MACOSX/Atelier/._deck.json": b"x"})).photos == deck.photos


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda name: {"../evil": b""}, "outside"),
        (lambda name: {"photos\\..\\..\\evil": b""}, "outside"),
        (lambda name: {"/etc/evil": b""}, "outside"),
        (lambda name: {name: photo("green").data}, "photos/"),
        (lambda name: {name: None}, "missing"),
        (lambda name: {name: bytes(4_000_001)}, "larger than 4 MB"),
        (lambda name: {"deck.json": b" " * 3_000_000}, "larger than 2 MB"),
        (lambda name: {"deck.json": json.dumps({"format": 4})}, "newer version"),
        (lambda name: {"deck.json": "[" * 100_000}, "damaged"),
        (lambda name: dict.fromkeys(map(str, range(2501)), b""), "more than 2500"),
    ],
)
def test_a_bad_zip_is_refused(deck, change, cause):
    members = unzipped(export_deck(deck, "zip")) | change(deck.words[0].picture)
    with pytest.raises(DeckError, match=cause):
        deck_from_bytes(zipped({name: data for name, data in members.items() if data is not None}))


def test_a_member_larger_than_it_claims_is_refused():
    data = bytearray(zipped({"deck.json": b" " * 5_000_000}))
    size = data.index(b"PK\x01\x02") + 24
    data[size : size + 4] = (100).to_bytes(4, "little")
    with pytest.raises(DeckError, match="damaged"):
        deck_from_bytes(bytes(data))


def spoiled(data, random):
    """A few bytes changed, dropped or repeated, as often near the end, where a zip keeps its index."""
    data = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.choice([random.randrange(len(data)), max(0, len(data) - random.randint(1, 400))])
        data[at : at + random.choice([1, 1, 1, 9])] = random.choice([random.randbytes(1), b"\xff", b"\0\0"])
    return bytes(data)


def test_a_spoiled_zip_is_refused_or_reads_the_same(deck):
    whole, random, refused = export_deck(deck, "zip"), Random(0), 0
    for _ in range(1500):
        try:
            read = deck_from_bytes(spoiled(whole, random))
        except DeckError:
            refused += 1
        else:
            assert (read.title, read.words) == (deck.title, deck.words)
    assert 0 < refused < 1500


@pytest.mark.parametrize(("extension", "tries"), [("zip", 300), ("xlsx", 12)])
def test_an_archive_with_a_spoiled_member_is_refused_or_read(deck, extension, tries):
    members, random, refused = unzipped(export_deck(deck, extension)), Random(0), 0
    for _ in range(tries):
        name = random.choice(sorted(members))
        try:
            assert deck_from_bytes(zipped(members | {name: spoiled(members[name], random)})).words
        except DeckError:
            refused += 1
    assert refused
