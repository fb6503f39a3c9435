"""No text reaches a teacher or student without passing through a catalogue."""

import pytest

import classroom.app  # noqa: F401 - defines every kind of refusal
from classroom.web.errors import Refusal
from decks import DeckError
from printables import PrintError
from tests.translations import bare
from tests.translations.messages import ROOT, SCRIPTS, TEMPLATES, python_files

# The command line and start-up are English, the game's errors are for programs, and the rest is a deck's own.
NOT_THE_INTERFACE = (
    "classroom/cli/",
    *(f"classroom/backup/{name}.py" for name in ("archive", "restoring", "saving")),
    "classroom/server/",
    "classroom/game/",
    "decks/grammar/",
    "decks/model.py",
)
FOR_PROGRAMMERS_OR_THE_COMMAND_LINE = ("This request came from another site.", "There is no teacher called ")


def kinds_of(*errors):
    return {name for error in errors for name in [error.__name__, *kinds_of(*error.__subclasses__())]}


def in_python(source):
    found = bare.in_python(source, kinds_of(Refusal, DeckError, PrintError))
    return [text for text in found if not text.startswith(FOR_PROGRAMMERS_OR_THE_COMMAND_LINE)]


@pytest.mark.parametrize(
    ("find", "paths"),
    [
        (bare.in_template, sorted(TEMPLATES.rglob("*.html"))),
        (bare.in_script, sorted(SCRIPTS.rglob("*.js"))),
        (bare.in_typst, sorted((ROOT / "printables").rglob("*.typ"))),
        (in_python, python_files()),
    ],
    ids=["templates", "scripts", "typst", "python"],
)
def test_all_text_is_marked_for_translation(find, paths):
    sources = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    assert sources
    names = [name for name in sources if not name.startswith(NOT_THE_INTERFACE)]
    assert [(name, text) for name in names for text in find(sources[name])] == []


@pytest.mark.parametrize(
    ("find", "source", "text"),
    [
        (bare.in_template, '<p>{{ _("Hello") }} again</p>', "again"),
        (bare.in_template, "{% block title %}Decks{% endblock %}", "Decks"),
        (bare.in_template, '<button aria-label="close">×</button>', "close"),
        (bare.in_template, '<img alt="a fish" src="{{ url }}">', "a fish"),
        (bare.in_template, '<a title="more">…</a>', "more"),
        (bare.in_template, '<input placeholder="name">', "name"),
        (bare.in_template, '{{ tick("ink", "Save ink") }}', "Save ink"),
        (bare.in_script, 'say(_("Hello"), "Try again.");', "Try again."),
        (bare.in_script, "say(`${name} has won.`);", "x has won."),
        (bare.in_script, 'h("small", { class: "note quiet" }, "offline");', "offline"),
        (bare.in_script, 'h("a", { "aria-label": "more" });', "more"),
        (bare.in_script, 'note.textContent = "saved";', "saved"),
        (bare.in_typst, "#let draw(data) = strong[Total #data.total]", "Total "),
        (bare.in_typst, '#let draw(data) = text(weight: "bold", "score")', "score"),
        (bare.in_typst, '#import "fit.typ": fit\nCut here', "Cut here"),
        (in_python, 'raise NotFound("no_deck", "no such deck")', "no such deck"),
        (in_python, 'raise RosterError(f"Line {n} is empty")', "Line x is empty"),
        (in_python, 'raise DeckError(_(f"Word {n}"))', "Word x"),
        (in_python, 'raise PrintError(_("No paper.") + " Add some")', " Add some"),
        (in_python, 'remarks.append("It was left out.")', "It was left out."),
    ],
)
def test_bare_text_is_noticed(find, source, text):
    assert find(source) == [text]
