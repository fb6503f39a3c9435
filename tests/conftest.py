from functools import cache
from random import Random

import pytest
from sqlalchemy import NullPool, create_engine
from werkzeug.routing import Rule

from classroom.accounts import passwords
from classroom.accounts.actions import add_teacher
from classroom.app import Settings, create_app
from classroom.core import writing
from classroom.core.database import db
from classroom.core.schema import upgrade
from classroom.tables.due import do_what_is_due
from tests.support.people import PASSWORD, School
from tests.support.postgres import running_postgres
from tests.support.server import Server


class FakeClock:
    def __init__(self):
        self.seconds = 1_800_000_000.0

    def __call__(self):
        return self.seconds


@pytest.fixture(scope="session", autouse=True)
def passwords_hashed_once():
    """Hashing is slow on purpose, and nearly every test signs in with the same password."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("generate_password_hash", "check_password_hash"):
            patch.setattr(passwords, name, cache(getattr(passwords, name)))
        yield


@pytest.fixture(scope="session", autouse=True)
def routes_compiled_once():
    """Werkzeug writes two functions for each route of each app, which is an eighth of a short test."""
    compiled, compile_builder = {}, Rule._compile_builder

    def once(rule, append_unknown):
        key = rule.rule, repr(rule.defaults), append_unknown
        return compiled.get(key) or compiled.setdefault(key, compile_builder(rule, append_unknown))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rule, "_compile_builder", once)
        yield


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    """The name of a database to copy, which is quicker than running the migrations."""
    with postgres.new_database() as url:
        engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
        with engine.begin() as connection:
            upgrade(connection)
        yield engine.url.database


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """Every test that uses this runs on both databases. Without the `app`, the database is empty."""
    if request.param == "sqlite":
        yield None
    else:
        like = request.getfixturevalue("migrated_postgres") if "app" in request.fixturenames else "template1"
        with request.getfixturevalue("postgres").new_database(like) as url:
            yield url


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def make_app(tmp_path, database_url, clock):
    """Each call is the app started again on the same data."""
    apps = []

    def make(**settings):
        settings = Settings(tmp_path / "data", database_url, **settings)
        apps.append(create_app(settings, clock=clock, random=Random(len(apps))))
        return apps[-1]

    yield make
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def wait(app, clock):
    """Lets seconds pass, in which only the students who are `online` are heard from."""

    def tick():
        with app.app_context():
            return do_what_is_due()

    def let_pass(seconds, online=()):
        end = clock.seconds + seconds
        while True:
            for student in online:
                student.post("me/ping")
            due = tick()
            if clock.seconds >= end:
                return
            clock.seconds = min(end, clock.seconds + 8, max(due or end, clock.seconds))

    return let_pass


@pytest.fixture
def commits(monkeypatch):
    """Grows by one with each write of rows or of the session."""
    found, turn = [], writing._turn_to_write
    monkeypatch.setattr(writing, "_turn_to_write", lambda *how: found.append(how) or turn(*how))
    return found


@pytest.fixture
def school(app):
    return School(app=app)


@pytest.fixture
def teacher(app, school):
    with app.app_context():
        add_teacher("Ms Jansen", PASSWORD)
    return school.teacher("Ms Jansen")


@pytest.fixture
def start_server(tmp_path):
    """Starts `gofish serve` as a process of its own."""
    servers = []

    def start(*flags, database_url=None):
        servers.append(Server(tmp_path / "data", *flags, database_url=database_url))
        servers[-1].start()
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
    for server in servers:
        assert "Traceback" not in server.errors()
