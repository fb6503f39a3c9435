"""On SQLite, a move at once finds its table in memory. That must never differ from the database."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from classroom.core.drivers.sqlite import SQLite
from classroom.play import shortcut
from tests.support.people import is_due, legal_move, ok, refusal


@pytest.fixture
def database_url():
    return None


@pytest.fixture
def at_once(app):
    """Moves come as the gateway passes them on, while this holds True."""
    in_a_thread, switch = app.wsgi_app, [True]

    def serve(environ, start_response):
        if switch[0] and environ["PATH_INFO"].endswith("/moves"):
            try:
                return in_a_thread(extended := environ | {shortcut.AT_ONCE: True}, start_response)
            except shortcut.NeedsAThread:
                environ["wsgi.input"] = extended["wsgi.input"]
        return in_a_thread(environ, start_response)

    app.wsgi_app = serve
    return switch


@pytest.fixture
def reads(monkeypatch):
    found, run = [], SQLite.run

    def noting(driver, statement, values):
        found.extend([statement] if statement.is_select else [])
        return run(driver, statement, values)

    monkeypatch.setattr(SQLite, "run", noting)
    return found


def move(lesson):
    student = lesson.awaited()
    assert ok(student.send(student.legal_move())) == student.view()


def test_a_tables_next_move_reads_nothing(teacher, at_once, wait, reads):
    lesson = teacher.start(3)
    move(lesson)
    wait(8, online=lesson.students)
    reads.clear()
    move(lesson)
    assert reads == []


def test_what_another_program_wrote_is_seen(teacher, at_once, tmp_path):
    lesson = teacher.start(3)
    student = lesson.awaited()
    with closing(sqlite3.connect(tmp_path / "data" / "gofish.sqlite3")) as other, other:
        other.execute("UPDATE rooms SET paused_at = 1")
    assert refusal(student.send(student.legal_move())) == (409, "paused")


def test_a_move_that_could_not_be_committed_is_forgotten(teacher, at_once, monkeypatch):
    student = teacher.start(3).awaited()
    sent = student.legal_move()
    with monkeypatch.context() as patch:
        patch.setattr(SQLite, "_commit", lambda _: 1 / 0)
        assert refusal(student.send(sent)) == (500, "failed")
    assert ok(student.send(sent)) == student.view()
    assert student.view()["version"] == sent["version"] + 1


@pytest.mark.parametrize("seed", range(3))
def test_moves_mix_with_threads_stand_ins_double_taps_and_the_teacher(teacher, at_once, wait, seed):
    lesson, random, moves = teacher.start(7), Random(seed), 0
    revision = lesson.board()["revision"]
    for _ in range(150):
        student, at_once[0] = random.choice(lesson.students), random.random() < 0.8
        if is_due(view := student.view()):
            sent, moves = legal_move(view, random), moves + 1
            assert ok(student.send(sent)) == (after := student.view())
            assert (after["version"], after["revision"]) == (view["version"] + 1, view["revision"] + 1)
            if random.random() < 0.2:
                assert refusal(student.send(sent))[0] == 409
        elif (chance := random.random()) < 0.1:
            wait(random.choice([3, 31, 61]), online=random.sample(lesson.students, 6))
        elif chance < 0.15:
            ok(lesson.post("pause"))
            ok(lesson.post("resume"))
    assert moves > 20
    assert lesson.board()["revision"] > revision + moves
