import re
from pathlib import Path

import pytest

import classroom
from classroom.rooms.creatures import DRAWN, PALETTES, SPECIES
from tests.support.classes import keep_class, lesson_of
from tests.support.people import ok, refusal


def pick(student, creature):
    return student.post("me/creature", creature=creature)


def test_everyone_has_a_creature_of_their_own_and_can_pick_another(teacher):
    lesson = teacher.open(8)
    assert len({player["creature"] for player in lesson.board()["players"]}) == 8
    first, *others = lesson.students
    for student, species in zip(lesson.students, SPECIES[4:], strict=True):
        ok(pick(student, f"{species}-pink"))
    assert [ok(pick(first, "starfish-blue"))["creature"] for _ in range(2)] == ["starfish-blue"] * 2
    given = [ok(pick(student, "starfish-blue"))["creature"] for student in others[:5]]
    assert {*given, "starfish-blue"} == {f"starfish-{colour}" for colour in PALETTES}
    assert refusal(pick(others[5], "starfish-blue")) == (409, "creature_taken")
    assert refusal(pick(first, "robot-blue")) == (422, "no_such_creature")
    lesson.deal()
    view = first.view()
    assert view["seats"][view["seat"]]["creature"] == "starfish-blue"


@pytest.mark.both_databases
def test_a_kept_class_finds_its_names_by_creatures_that_last(teacher):
    kept = keep_class(teacher)

    def door():
        lesson = lesson_of(teacher, kept)
        return lesson, {one["name"]: one["creature"] for one in lesson.device().door()["names"]}

    lesson, first = door()
    assert len(set(first.values())) == len(first) > 3
    ok((prankster := lesson.device()).join("Noor"))
    ok(pick(prankster, "walrus-pink"))
    ok(prankster.post("me/leave"))
    assert {one["name"]: one["creature"] for one in prankster.door()["names"]} == first
    ok((noor := lesson.device()).join("Noor"))
    picked = ok(pick(noor, "walrus-green"))["creature"]
    lesson.deal()
    assert door()[1] == first | {"Noor": picked} != first


def test_a_room_with_more_players_than_creatures_still_lets_them_pick(teacher):
    lesson = teacher.open(74)
    assert len({player["creature"] for player in lesson.board()["players"]}) == 72
    assert ok(pick(lesson.students[-1], "seal-pink"))["creature"].startswith("seal-")


def test_each_creature_is_drawn_in_its_own_colours(school):
    browser = school.browser()
    for name in DRAWN:
        picture, colour = browser.get(f"/static/1/creatures/{name}.svg").text, name.split("-")[1]
        assert {other for other, shades in PALETTES.items() if any(s in picture for s in shades)} == {colour}
    assert browser.get("/static/1/creatures/seal-tartan.svg").status_code == 404


def test_the_picker_offers_what_the_server_takes():
    script = (Path(classroom.__file__).parent / "static/js/play/picker.js").read_text("utf-8")
    assert re.findall(r"(\w+): N_", script) == [*SPECIES, *PALETTES]
