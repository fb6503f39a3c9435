import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count

from sqlalchemy.exc import OperationalError

from classroom.core.changes import Change
from classroom.core.encoded import encoded
from classroom.live.hub import MAX_STREAMS_EACH, Hub, Viewer
from classroom.live.listener import Listener, Rendered

NOOR, BILL = Viewer("noor"), Viewer("bill")


class Outlet:
    def __init__(self, can_write=False):
        self.can_write, self.written = can_write, []

    def write(self, event):
        self.written.append(parsed(event))


def run(steps):
    with ThreadPoolExecutor(1) as thread:  # after a browser test, this thread has an event loop already
        thread.submit(asyncio.run, asyncio.wait_for(steps, timeout=30)).result()


def view(revision, deck="tools"):
    return Rendered(revision, encoded(deck), b'{"revision":%d}' % revision)


def parsed(event):
    return json.loads(event.removeprefix(b"data: "))


@contextmanager
def listening(hub, room_id, viewer):
    """Gives a way to wait for the next view's revision."""

    async def next_revision():
        event = await listener.next()
        return event and parsed(event)["revision"]

    with hub.listening(room_id, viewer, listener := Listener(Outlet(), repeats_deck=True)):
        yield next_revision


def test_a_stream_that_is_not_read_holds_only_the_newest_view_and_delays_no_other():
    views = map(view, count())
    hub = Hub(lambda *_: dict.fromkeys([NOOR, BILL], next(views)))

    async def steps():
        with listening(hub, 1, NOOR) as reader, listening(hub, 1, BILL) as sleeper:
            for number in range(50):
                assert await reader() == number
                hub.notice(Change(1))
            assert await reader() == await sleeper() == 50

    run(steps())


def test_a_device_keeps_only_its_newest_streams():
    hub = Hub(lambda *_: {NOOR: view(1)})

    async def steps():
        with ExitStack() as opened:
            streams = [opened.enter_context(listening(hub, 1, NOOR)) for _ in range(MAX_STREAMS_EACH + 2)]
            assert [await stream() for stream in streams] == [None] * 2 + [1] * 8

    run(steps())


def test_a_view_that_could_not_be_read_is_sent_when_the_database_is_back():
    failures = [OperationalError("SELECT", None, OSError())]

    def render(_room_id, stale):
        if failures:
            raise failures.pop()
        return dict.fromkeys(stale.viewers, view(1))

    async def steps():
        with listening(Hub(render), 1, NOOR) as stream:
            assert await stream() == 1

    run(steps())


def test_a_view_that_was_overtaken_is_not_sent():
    hub = Hub(lambda *_: {NOOR: view(1)})

    async def steps():
        with listening(hub, 1, NOOR) as stream:
            assert await stream() == 1
            for revision in (3, 2):
                hub.notice(Change(1, (1,)), [(NOOR, view(revision))])
            assert await stream() == 3

    run(steps())


def test_each_board_is_sent_once_for_many_changes():
    board, rendered, revisions = Viewer(sign_in="teacher"), [], count(1)

    def render(room_id, stale):
        rendered.append(room_id)
        return dict.fromkeys(stale.viewers, view(next(revisions)))

    async def steps():
        hub = Hub(render)
        with listening(hub, 1, board) as one, listening(hub, 2, board) as two:
            await one(), await two()
            rendered.clear()
            for room_id in (2, 1, 2, 1):
                hub.notice(Change(room_id, (7,)), [])
            await one(), await two()
            assert sorted(rendered) == [1, 2]

    run(steps())


def test_a_view_is_written_at_once_but_never_ahead_of_one_that_is_on_its_way():
    outlet = Outlet(can_write=True)

    async def steps():
        listener = Listener(outlet, repeats_deck=False)
        waiting = asyncio.ensure_future(listener.next())
        await asyncio.sleep(0)
        listener.offer(view(1))
        listener.offer(view(2))
        outlet.can_write = False
        listener.offer(view(3, "kitchen"))
        outlet.can_write = True
        listener.offer(view(4, "kitchen"))
        assert parsed(await waiting) == {"revision": 4, "deck": "kitchen"}
        listener.offer(view(5, "kitchen"))  # while that one is being sent
        assert parsed(await listener.next()) == {"revision": 5}

    run(steps())
    assert outlet.written == [{"revision": 1, "deck": "tools"}, {"revision": 2}]
