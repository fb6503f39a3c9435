import json
import socket
from collections import Counter

import pytest

from decks import builtin_decks, deck_to_json
from tests.printables.reading import cards_in, sheets_in
from tests.support.people import PASSWORD, ok, refusal

RECORD = {"rules": {"preset": "class"}, "players": 3, "first": 0, "cards": list(range(24)), "asks": [[1, 0]]}


def test_a_teacher_is_added_and_gets_a_new_password(gofish, school, database_url):
    where = ["--database-url", database_url] if database_url else []

    def login(password):
        return school.browser().post("/api/v1/login", json={"name": "zoë", "password": password})

    gofish("teacher", "add", "Zoë", "--password-stdin", *where, stdin=f"{PASSWORD}\r\n")
    ok(login(PASSWORD))
    assert (
        "already"
        in gofish("teacher", "add", "ZOË", "--password-stdin", *where, stdin=PASSWORD, fails=True).err
    )
    gofish("teacher", "reset", "Zoë", "--password-stdin", *where, stdin="a new password")
    ok(login("a new password"))
    assert refusal(login(PASSWORD))[0] == 401
    assert "accounts are: Zoë" in gofish("teacher", "reset", "Bo", *where, fails=True).err


def test_the_tools_deck_is_listed_and_shown(gofish):
    assert "technology-tools" in gofish("deck", "list").out
    assert "technology-tools" in [
        deck["slug"] for deck in json.loads(gofish("deck", "list", "--json").out)["decks"]
    ]
    shown = json.loads(gofish("deck", "show", "technology-tools", "--json").out)
    assert (shown["title"], shown["language"], len(shown["words"])) == ("Technology tools", "en", 13)
    assert shown["table_theme"] == "workshop"
    assert shown["words"][0] == {
        "word": "saw",
        "kind": "",
        "question": "Bo, do you have any saws?",
        "translations": {"nl": "zaag"},
        "members": [],
        "plural": "saws",
        "translation": "zaag",
        "hint": "You cut wood with it",
        "has_picture": True,
    }
    assert all(word[key] for word in shown["words"] for key in word.keys() - {"kind", "members"})


def test_showing_a_file_stores_nothing(gofish, tmp_path):
    (tmp_path / "mine.json").write_text(
        json.dumps(deck_to_json(builtin_decks()["technology-tools"].only([3])))
    )
    assert "pliers" in gofish("deck", "show", "mine.json").out
    assert not (tmp_path / "data").exists()


def test_print_writes_52_cards_nine_to_a_sheet(gofish, tmp_path):
    gofish("print", "technology-tools", "-o", "cards.pdf", "--paper", "a4")
    pdf = (tmp_path / "cards.pdf").read_bytes()
    assert [len(sheet.cards) for sheet in sheets_in(pdf)] == [9, 9, 9, 9, 9, 7]
    assert set(Counter(card.word for card in cards_in(pdf)).values()) == {4}


def test_replay_prints_where_a_record_ends(gofish, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(RECORD))
    assert json.loads(gofish("replay", "game.json").out) == {
        "hands": [[0, 0, 0, 1, 2, 3, 3], [1, 1, 2, 3, 4], [0, 1, 2, 2, 3, 4]],
        "books": [[], [], []],
        "pond": 6,
        "turn": 0,
        "winners": [],
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps(RECORD | {"asks": [[1, 0], [1, 5]]}), "Ask 2 is illegal"),
        ("{", "JSON"),
        ("[" * 9999, "JSON"),
    ],
    ids=["illegal", "broken", "deep"],
)
def test_replay_names_what_is_wrong_with_a_record(gofish, tmp_path, content, cause):
    (tmp_path / "game.json").write_text(content)
    assert cause in gofish("replay", "game.json", fails=True).err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deck", "show", "nonsense"], "gofish deck list"),
        (["print", "technology-tools", "-o", "no/such/folder.pdf"], "Cannot write"),
        (["replay", "absent.json"], "absent.json"),
        (["serve", "--workers", "2"], "PostgreSQL"),
        (["--public-url", "school.example"], "https://"),
        (["teacher", "add", "Bo", "--database-url", "mysql://x"], "postgresql://"),
        (["teacher", "add", "Bo", "--password-stdin"], "at least 8"),
    ],
)
def test_a_failure_names_its_cause(gofish, arguments, cause):
    assert cause in gofish(*arguments, fails=True).err


def test_a_damaged_database_is_named_and_left_alone(gofish, tmp_path):
    (tmp_path / "data").mkdir()
    database = tmp_path / "data" / "gofish.sqlite3"
    database.write_text("not a database " * 100)
    assert "gofish.sqlite3" in gofish("teacher", "add", "Bo", fails=True).err
    assert database.read_text() == "not a database " * 100


def test_a_port_in_use_gets_a_clear_message(gofish):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        message = gofish("serve", "--port", port, "--no-browser", fails=True).err
    assert f"Port {port} is already in use" in message
    assert "--port" in message


def test_the_list_gives_each_decks_language_subject_and_size(gofish):
    def listed(*flags):
        return {
            deck["slug"]: deck for deck in json.loads(gofish("deck", "list", "--json", *flags).out)["decks"]
        }

    decks = listed()
    assert list(decks) == list(builtin_decks())
    assert [decks["skeleton-fr-en"][key] for key in ("language", "subject", "words")] == ["fr", "biology", 13]
    assert all(deck["subject"] for deck in decks.values())
    german = listed("--language", "de", "--translation", "none")
    assert {(deck["language"], deck["translation_language"]) for deck in german.values()} == {("de", "")}
    assert "der Schädel" in gofish("deck", "show", "skeleton-de").out
