import pytest
from sqlalchemy import bindparam, select, text, update
from sqlalchemy.exc import IntegrityError

from classroom.core.among import among
from classroom.core.database import OUTAGES, db
from classroom.core.rows import reading_rows, run, write
from classroom.core.writing import writing, writing_rows
from classroom.rooms.models import Player, Room

NEXT_ROUND = update(Room).values(round=Room.round + 1)
RENAME = update(Player).where(Player.id == bindparam("who")).values(name=bindparam("to"))
BOTH = select(Room.round, Player.name).join(Player)


def test_writes_that_are_put_off_all_happen_in_their_order(app, teacher):
    (student,) = teacher.open(1).students
    with app.app_context():
        with writing_rows():
            for name in ("Bo", "100%(x)s"):
                write(NEXT_ROUND)
                write(RENAME, who=student.id, to=name)
            assert run(BOTH) == [(3, "100%(x)s")]
            write(NEXT_ROUND)
        assert run(BOTH) == [(4, "100%(x)s")]


@pytest.mark.parametrize("name", ["'); DELETE FROM players; --", "\\'", "$1", "NULL", "Zoë 🐟", ""])
def test_text_stays_text(app, teacher, name):
    (student,) = teacher.open(1).students
    with app.app_context(), writing_rows():
        write(RENAME, who=student.id, to=name)
        assert run(BOTH) == [(1, name)]


def test_a_write_that_fails_undoes_those_before_it_and_spoils_nothing_after_it(app, teacher):
    (student,) = teacher.open(1).students

    @writing_rows()
    def next_round(name):
        write(NEXT_ROUND)
        write(RENAME, who=student.id, to=name)

    with app.app_context():
        with pytest.raises(IntegrityError):
            next_round(None)
        for _ in range(10):  # psycopg would prepare this, and forget everything at the rollback
            db.session.execute(BOTH)
        with pytest.raises(IntegrityError), writing():
            db.session.execute(RENAME, {"who": student.id, "to": None})
        next_round("Bo")
        assert run(BOTH) == [(2, "Bo")]


def test_among_takes_any_text_and_any_number_of_values(app, teacher):
    teacher.open(3)
    named = select(Player.name).where(among(Player.name, "names")).order_by(Player.id)
    with app.app_context(), reading_rows():
        assert run(named, names=[]) == []
        assert run(named, names=["Zoë", "Noor", "'),{\"\\", *map(str, range(40_000))]) == [
            ("Noor",),
            ("Zoë",),
        ]


@pytest.mark.parametrize("transaction", [reading_rows, writing_rows])
def test_the_session_cannot_be_used_in_a_transaction_that_it_is_not_part_of(app, transaction):
    with app.app_context(), pytest.raises(RuntimeError, match="outside this transaction"), transaction():
        db.session.execute(text("SELECT 1"))


def test_what_is_read_after_a_write_is_never_from_before_it(app, teacher):
    teacher.open(1)
    with app.app_context():
        assert run(BOTH) == [(1, "Noor")]
        with writing_rows():
            write(NEXT_ROUND)
        assert run(BOTH) == [(2, "Noor")]


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
@pytest.mark.parametrize("change", ["DEALLOCATE ALL", "ALTER TABLE players ALTER name TYPE varchar(50)"])
def test_a_prepared_statement_that_was_spoilt_means_trying_again_once(app, teacher, change):
    teacher.open(1)
    read = reading_rows()(lambda: run(BOTH))
    with app.app_context():
        read()
        with writing():
            db.session.execute(text(change))
        with pytest.raises(OUTAGES):
            read()
        assert read() == [(1, "Noor")]
