"""A seat is not who sits in it: names and wins stay with their owners, and results with those who played."""

import pytest

from tests.support.classes import keep_class, lesson_of
from tests.support.people import is_due, ok, submit


def seats(student):
    return [(seat["name"], seat["wins"]) for seat in student.view()["seats"]]


def finish(room, wait, students):
    while students[0].view()["status"] == "playing":
        if not sum(student.play_on() for student in students):
            wait(3, online=students)


def play_again(students):
    table = students[0].view()["table"]
    for student in students:
        ok(student.post("me/again", table=table))


@pytest.fixture
def with_a_winner(school, wait):
    """Two friends and Robo Pip, after a game that the one who is returned first has won."""
    room = school.private_room(2, ranks=6, bots=["easy"], rules={"book": 2}).deal()
    while True:
        finish(room, wait, room.students)
        if winners := [one for one in room.students if one.view()["seat"] in one.view()["winners"]]:
            return room, winners[0], next(one for one in room.students if one is not winners[0])
        play_again(room.students)


def test_a_computer_that_takes_over_has_its_own_name_and_no_wins(with_a_winner):
    room, ann, other = with_a_winner
    play_again(room.students)
    before, place = seats(other), ann.view()["seat"]
    assert before[place][1] == 1
    ok(ann.post("me/leave"))
    assert before[2][0] == "Robo Pip"
    assert seats(other) == [*before[:place], ("Robo Dot", 0), *before[place + 1 :]]


def test_a_result_keeps_someone_who_has_left(with_a_winner):
    _room, ann, other = with_a_winner
    before, place = seats(other), ann.view()["seat"]
    ok(ann.post("me/leave"))
    assert seats(other) == before
    assert [seat.get("left") for seat in other.view()["seats"]] == [at == place or None for at in range(3)]


def test_someone_who_returns_games_later_keeps_their_wins(with_a_winner, wait):
    room, ann, other = with_a_winner
    ok(ann.post("me/leave"))
    play_again([other])
    finish(room, wait, [other])
    ok(ann.join(ann.name))
    play_again([other])
    assert (ann.name, 1) in seats(other)


def test_the_computer_that_stays_keeps_its_name_when_a_friend_takes_the_others_seat(school, wait):
    room = school.private_room(1, ranks=6, bots=["easy", "easy"], rules={"book": 2}).deal()
    room.admit(1)
    assert [name for name, _ in seats(room.students[0])] == ["Noor", "Bill", "Robo Dot"]
    finish(room, wait, room.students)
    play_again(room.students)
    assert [name for name, _ in seats(room.students[0])] == ["Noor", "Bill", "Robo Dot"]


def test_removing_keeps_a_result_and_erasing_takes_only_the_name(teacher):
    lesson = teacher.start(3, ranks=6)
    lesson.play_out()
    gone, other, _ = lesson.students
    before = seats(other)
    ok(lesson.post(f"players/{gone.id}/remove"))
    assert seats(other) == before
    submit(teacher.browser, "/login", f"/sessions/{lesson.code}/players/{gone.id}/erase")
    assert seats(other) == [("A classmate" if name == gone.name else name, wins) for name, wins in before]
    assert not any(seat["bot"] for seat in other.view()["seats"])


def test_after_wrong_child_the_real_one_taps_their_name_and_gets_the_seat(teacher):
    lesson = lesson_of(teacher, keep_class(teacher), ["Noor", "Zoë", "Daan B"]).deal()
    joker = lesson.awaited()
    hand = joker.view()["hand"]
    ok(lesson.post(f"players/{joker.id}/release"))
    real = lesson.device()
    assert (joker.name, False) in [(one["name"], one["taken"]) for one in real.door()["names"]]
    ok(real.join(joker.name))
    assert (real.view()["hand"], is_due(real.view())) == (hand, True)
