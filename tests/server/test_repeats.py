from classroom.server.repeats import Repeats
from classroom.server.wsgi import Reply


def test_a_ping_in_use_outlasts_any_number_of_pictures():
    repeats = Repeats()
    ping, picture = (Reply(200, [], body, lambda: None) for body in (b"{}", bytes(10**6)))
    repeats.keep(0, ping)
    for key in range(1, 100):
        repeats.keep(key, picture)
        assert repeats.answer(0) is ping
    assert [key for key in range(1, 100) if repeats.answer(key)] == list(range(92, 100))
