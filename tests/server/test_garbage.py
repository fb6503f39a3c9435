import asyncio
import gc
import weakref

from classroom.server import garbage


def test_old_garbage_is_collected_though_nothing_new_is_made(monkeypatch):
    class Knot:
        pass

    async def serve():
        collecting, freed = asyncio.create_task(garbage.collect_garbage()), asyncio.Event()
        await asyncio.sleep(0)
        knot = Knot()
        knot.end = knot
        weakref.finalize(knot, freed.set)
        gc.collect()  # makes it old
        del knot
        await asyncio.wait_for(freed.wait(), 60)
        assert not collecting.done()

    monkeypatch.setattr(garbage, "_SHORTEST_REST_SECONDS", 0.01)
    before = gc.get_threshold()
    try:
        asyncio.run(serve())
    finally:
        gc.set_threshold(*before)
