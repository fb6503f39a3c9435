import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decks import DeckError, deck_from_json, deck_to_json
from decks.grammar.forms import LANGUAGES, default_sentences


def document(word=(), **changes):
    words = [{"word": "saw", "plural": "saws"}, {"word": "file", "plural": "files", **dict(word)}]
    return {"format": 1, "title": "Tools", "words": words} | changes


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_draft_is_valid_and_gets_its_languages_sentences(language):
    deck = deck_from_json(document({"hint": "x" * 200}, language=language))
    assert deck.sentences == default_sentences(language)
    assert deck_from_json(deck_to_json(deck)) == deck


@pytest.mark.parametrize(
    ("word", "field"),
    [
        ({"word": " SAW"}, "word"),
        ({"word": " \u200b"}, "word"),
        ({"word": "a\ud800"}, "word"),
        ({"plural": 3}, "plural"),
        ({"hint": "x" * 201}, "hint"),
        ({"translation": "a\0"}, "translation"),
        ({"translaton": "vijl"}, "translaton"),
        ({"spellings": "rasp"}, "spellings"),
        ({"spellings": [None]}, "spellings"),
        ({"picture": "../secret.png"}, "picture"),
        ({"faces": [{}]}, "faces"),
        ({"kind": "adverb"}, "kind"),
        ({"marker": [0.5, 2]}, "marker"),
        ({"translations": {"Polish": "pilnik"}}, "translations"),
        ({"recording": "../a.mp3"}, "recording"),
        ({"sentences": {"ask": "Well?"}}, "sentences.ask"),
        ({"faces": [{}, {}, {"caption": "a\nb"}, {}]}, "faces.2.caption"),
    ],
)
def test_an_error_points_at_the_word_and_field(word, field):
    with pytest.raises(DeckError, match="Word 2") as refusal:
        deck_from_json(document(word))
    assert (refusal.value.word, refusal.value.field) == (1, field)
    assert str(refusal.value).encode()


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"title": ""}, "title"),
        ({"language": "English"}, "language"),
        ({"colour": "red"}, "colour"),
        ({"table_theme": "moon"}, "table_theme"),
        ({"whole_cards": "yes"}, "whole_cards"),
        ({"words": [{}] * 201}, "words"),
        *(({"selection": chosen}, "selection") for chosen in ([0, 0], [2], [-1], [True], [[]], "0")),
        *(
            ({"sentences": {"ask": ask}}, "sentences.ask")
            for ask in ("{name}?", "{naam}, {word}?", "{word}}")
        ),
        ({"sentences": {"no": "No {word}"}}, "sentences.no"),
    ],
)
def test_an_error_points_at_the_decks_field(changes, field):
    with pytest.raises(DeckError) as refusal:
        deck_from_json(document(**changes))
    assert (refusal.value.word, refusal.value.field) == (None, field)


WHOLE = deck_to_json(deck_from_json(document()))
keys = st.sampled_from([*WHOLE, *WHOLE["words"][0], "ask"])
values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 2) | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=2),
    max_leaves=5,
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(keys, values)
def test_any_value_is_refused_or_survives_a_round_trip(key, value):
    try:
        deck = deck_from_json(document(**{key: value}) if key in WHOLE else document({key: value}))
    except DeckError:
        return
    assert deck_from_json(deck_to_json(deck)) == deck


def test_every_field_of_format_2_is_kept():
    card = {
        "translation": "vijl",
        "translations": {"uk": "напилок"},
        "marker": [0.25, 1.0],
        "respelling": "fyle",
    }
    card |= {"picture": "tools/file.svg", "recording": f"recordings/{'a' * 64}.mp3"}
    sentences = {"ask": "Can you {word}?", "yes": "I can.", "no": "I cannot.", "again": "Pardon?"}
    word = card | {
        "kind": "verb",
        "sentences": sentences,
        "faces": [card | {"caption": "a", "plural": "as"}] * 4,
    }
    more = {"patterns": {"verb": "can"}, "roles": list("abcd"), "subject": "technology", "theme": "sea"}
    more["credits"] = {"tools/file.svg": {"author": "A", "licence": "CC0", "source": "B"}}
    deck = deck_from_json(document(word, format=2, **more))
    written = deck_to_json(deck)
    assert more.items() <= written.items()
    assert word.items() <= written["words"][1].items()
    assert deck.sentences.question("Bo", deck.words[1]) == "Can you files?"
