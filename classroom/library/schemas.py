"""A deck as pages draw it."""

from msgspec import UNSET, Struct, UnsetType

from decks import Deck, Sentences, Word
from decks.grammar.forms import default_sentences
from decks.model import Marker, TableTheme
from printables.meanings import is_cognate, masked_hint


class FaceView(Struct):
    caption: str
    picture: str
    marker: Marker | UnsetType


class WordView(Struct):
    """Pictures are given by name, and a page finds them under /pictures/."""

    word: str
    plural: str
    picture: str
    marker: Marker | UnsetType
    translation: str
    hint: str
    faces: list[FaceView]
    sentences: Sentences | UnsetType
    masked_hint: str | UnsetType
    cognate: bool | UnsetType


class DeckView(Struct):
    title: str
    language: str
    translation_language: str
    colour: str
    theme: TableTheme
    whole_cards: bool
    sentences: Sentences
    usual_question: bool
    words: list[WordView]
    credits: dict[str, list[str]] | UnsetType


def deck_view(deck: Deck) -> DeckView:
    return DeckView(
        title=deck.title,
        language=deck.language,
        translation_language=deck.translation_language,
        colour=deck.colour,
        theme=deck.table_theme,
        whole_cards=deck.whole_cards,
        sentences=deck.sentences,
        usual_question=deck.sentences.ask == default_sentences(deck.language).ask,
        words=[word_view(word, deck.language) for word in deck.words],
        credits=deck.credits_due() or UNSET,
    )


def word_view(word: Word, language: str) -> WordView:
    faces, masked = map(word.face, range(len(word.faces))), masked_hint(word, language)
    return WordView(
        word=word.word,
        plural=word.plural,
        picture=word.emblem.picture,
        marker=word.emblem.marker or UNSET,
        translation=word.translation,
        hint=word.hint,
        faces=[FaceView(face.caption, face.picture, face.marker or UNSET) for face in faces],
        sentences=word.sentences or UNSET,
        masked_hint=UNSET if masked == word.hint else masked,
        cognate=is_cognate(word, language) or UNSET,
    )
