"""The shortcut must accept nothing that the route would refuse, and leave no trace of its own."""

import json

import pytest
from flask import request
from sqlalchemy import event, select, text, update

from classroom.core.database import db
from classroom.play import shortcut
from classroom.rooms.models import Player
from classroom.tables.models import Move, Seat
from tests.support.people import School, ok, refusal


@pytest.fixture
def routed(app):
    """The moves and pings that reached Flask."""
    paths = []
    ends = ("/moves", "/ping")
    app.before_request(lambda: paths.append(request.path) if request.path.endswith(ends) else None)
    return paths


def the_long_way(student, move):
    return student.browser.post(f"{student.path.lower()}/me/moves", json=move)


def everything_stored(app):
    with app.app_context():
        return {
            name: [tuple(row) for row in db.session.execute(select(table).order_by(*table.primary_key))]
            for name, table in db.metadata.tables.items()
        }


def put_back(app, stored):
    """The game as it was before one move."""
    with app.app_context(), db.engine.begin() as connection:
        latest = select(Move.version).order_by(Move.version.desc()).limit(1).scalar_subquery()
        connection.execute(Move.__table__.delete().where(Move.version == latest))
        for name in ("rooms", "tables", "seats", "players"):
            table = db.metadata.tables[name]
            for row in stored[name]:
                values = dict(zip(table.columns.keys(), row, strict=True))
                same = [key == values[key.name] for key in table.primary_key]
                connection.execute(table.update().where(*same).values(values))
    for cache in [name for name in app.extensions if name.startswith("cache:")]:
        del app.extensions[cache]


@pytest.mark.parametrize("kind", ["class", "private"])
def test_both_ways_store_and_answer_the_same_for_a_whole_game(app, routed, teacher, school, clock, kind):
    if kind == "class":
        room = teacher.start(3, ranks=6)
    else:
        room = school.private_room(3, ranks=6)
        ok(room.post("start"))
    with app.app_context(), db.engine.begin() as connection:  # a player's own move clears both
        connection.execute(update(Seat).values(taken_over=True))
        connection.execute(update(Player).values(stand_in="offline"))
    moves = 0
    while room.students[0].view()["status"] == "playing":
        student, before = room.awaited(), everything_stored(app)
        move, clock.seconds = student.legal_move(), clock.seconds + 0.123456
        short, stored = student.send(move), everything_stored(app)
        put_back(app, before)
        long, moves = the_long_way(student, move), moves + 1
        assert ok(short) == ok(long) == student.view()
        assert dict(short.headers) == dict(long.headers)
        assert stored == everything_stored(app) != before
    assert len(routed) == moves > 5


def test_a_ping_counts_both_ways(routed, teacher, wait):
    lesson = teacher.open(3)
    wait(60)
    ways = [f"{lesson.path}/me/ping", f"{lesson.path.lower()}/me/ping"]
    for student, path in zip(lesson.students, ways, strict=False):
        assert ok(student.browser.post(path, json={})) == {}
    wait(0)
    assert [player["online"] for player in lesson.board()["players"]] == [True, True, False]
    assert routed == ways[1:]


def test_a_move_as_a_browser_sends_it_through_a_proxy_takes_the_shortcut(teacher, make_app):
    student = teacher.start(3).awaited()
    app = make_app(public_url="https://school.test/fish", proxies=1)
    app.before_request(lambda: pytest.fail("It reached Flask"))
    browser = School(app, "http://inside.test").browser(dict(student.browser.cookies) | {"other": "1"})
    headers = {"Origin": "https://school.test", "X-Forwarded-For": "192.0.2.1"}
    played = browser.post(f"/fish{student.path}/me/moves", json=student.legal_move(), headers=headers)
    assert ok(played) == student.view()


def test_a_legal_move_that_is_sent_wrongly_changes_nothing(app, teacher):
    student = teacher.start(3).awaited()
    move, before = json.dumps(student.legal_move()), everything_stored(app)
    for method, content, headers, status in [
        ("POST", move, {"Origin": "http://other.test"}, 403),
        ("POST", move, {"Origin": "http://school.test.other.test"}, 403),
        ("POST", move, {"Origin": "null"}, 403),
        ("POST", move, {"Content-Type": "text/plain"}, 400),
        ("POST", move, {"Cookie": "gofish_device=made-up"}, 401),
        ("POST", move + "x", {}, 400),
        ("POST", f"[{move}]", {}, 400),
        ("POST", "[" * 999, {}, 400),
        ("POST", move.encode().replace(b"ask", b"\xff"), {}, 400),
        ("POST", move + " " * 70_000, {}, 413),
        ("PUT", move, {}, 405),
    ]:
        headers = {"Content-Type": "application/json"} | headers
        reply = student.browser.request(method, f"{student.path}/me/moves", content=content, headers=headers)
        assert refusal(reply)[0] == status, (method, content, headers)
    assert everything_stored(app) == before


@pytest.mark.parametrize(
    ("action", "expected"),
    [("pause", (409, "paused")), ("end", (409, "session_over")), ("players/{id}/remove", (403, "removed"))],
)
def test_a_move_on_the_right_version_is_refused_once_the_teacher_has_stepped_in(teacher, action, expected):
    lesson = teacher.start(3)
    student = lesson.awaited()
    move = student.legal_move()
    ok(lesson.post(action.format(id=student.id)))
    assert refusal(student.send(move | {"version": lesson.board()["tables"][0]["version"]})) == expected


def test_a_failure_halfway_stores_nothing_is_not_tried_twice_and_frees_the_room(app, teacher, monkeypatch):
    student, tries = teacher.start(3).awaited(), []
    move, before = student.legal_move(), everything_stored(app)
    with monkeypatch.context() as patch:
        patch.setattr(shortcut, "save_place", lambda *_: tries.append(1) or 1 / 0)
        assert refusal(student.send(move)) == (500, "failed")
    assert (tries, everything_stored(app)) == ([1], before)
    assert ok(student.send(move))["version"] == move["version"] + 1


def test_a_move_at_a_learning_level_needs_only_one_connection(app, teacher):
    """Moves that each held one and waited for a second could use up the pool between them."""
    lesson = teacher.start(3)
    student, held = lesson.awaited(), []
    ok(lesson.post("settings", level="write"))
    move = student.legal_move()
    del app.extensions["cache:decks"]
    with app.app_context():
        pool = db.engine.pool
    event.listen(pool, "checkout", lambda *_: held.append(pool.checkedout()))
    assert refusal(student.send(move)) == (409, "attempt_needed")
    assert set(held) == {1}


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_one_move_that_finds_its_connection_dead_has_all_of_them_replaced(app, teacher, postgres):
    student = teacher.start(3).awaited()
    move, backends = student.legal_move(), text("SELECT pg_backend_pid()")
    with app.app_context():
        engine = db.engine
    with engine.connect() as one, engine.connect() as two:
        dead = [one.scalar(backends), two.scalar(backends)]
    for backend in dead:
        postgres.execute(f"SELECT pg_terminate_backend({backend}, 10000)")
    assert refusal(student.send(move)) == (503, "try_again")
    with engine.connect() as one, engine.connect() as two:
        assert not {one.scalar(backends), two.scalar(backends)} & set(dead)
    ok(student.send(move))
