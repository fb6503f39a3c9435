import asyncio
import gc
import sys
import weakref

import pytest

from classroom.server import garbage


class Knot:
    def __init__(self):
        self.end = self


@pytest.fixture
def serve(monkeypatch):
    """Runs a story beside the collector. `rests(n)` lets it search so many times."""

    async def beside(story):
        resting, sleep = asyncio.Queue(), asyncio.sleep

        async def rests(count):
            for _ in range(count):
                resting.put_nowait(None)
                await sleep(0)
                await sleep(0)

        monkeypatch.setattr(asyncio, "sleep", lambda _: resting.get())
        collecting = asyncio.create_task(garbage.collect_garbage())
        await sleep(0)
        await story(rests)
        assert not collecting.done()

    yield lambda story: asyncio.run(beside(story))
    gc.unfreeze()


async def old_garbage(rests):
    knot = Knot()
    await rests(1)
    return weakref.ref(knot)


def test_new_garbage_goes_at_the_next_search(serve):
    async def story(rests):
        knot = weakref.ref(Knot())
        await rests(1)
        assert knot() is None

    serve(story)


def test_old_garbage_is_left_alone_for_a_long_time_but_not_for_ever(serve):
    async def story(rests):
        knot = await old_garbage(rests)
        await rests(200)
        assert knot() is not None
        await rests(200)
        assert knot() is None

    serve(story)


def test_old_garbage_goes_as_soon_as_there_are_many_more_objects(serve):
    async def story(rests):
        knot = await old_garbage(rests)
        ballast = [object() for _ in range(sys.getallocatedblocks() // 2)]
        await rests(1)
        assert knot() is None
        del ballast

    serve(story)
