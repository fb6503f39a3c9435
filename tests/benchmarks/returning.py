"""A page that has lost its stream, with the timings of static/js/lib/live.js and api.js."""

import asyncio
import time
from contextlib import suppress
from random import Random

from tests.benchmarks.tablets import PING_SECONDS

POLL_SECONDS, BUSY_POLL_SECONDS, MOST_POLLS_AT_ONCE = 1.5, 8, 3
PATIENCE_SECONDS, SILENCE_SECONDS, REOPEN_SECONDS = 6, 25, 2.5


class Returning:
    """Polls and pings until its stream delivers. A request that takes too long is given up."""

    def __init__(self, browser, seed):
        self._browser, self._random = browser, Random(seed)
        self._spare_lines, self._requests = [], set()
        self._unanswered, self._quiet_until = 0, 0

    async def come_back(self):
        chores = [asyncio.create_task(self._every(POLL_SECONDS, self._poll))]
        if self._browser.path.endswith("/me"):
            chores.append(asyncio.create_task(self._every(PING_SECONDS, self._ping)))
        try:
            await asyncio.sleep(self._random.uniform(0, REOPEN_SECONDS))
            while not await self._open_stream():
                pass
            chores[0].cancel()
            self._browser.is_back.set_result(time.perf_counter())
            await asyncio.Event().wait()
        finally:
            for task in (*chores, *self._requests):
                task.cancel()

    async def _open_stream(self):
        self._browser.hang_up_stream()
        with suppress(TimeoutError, OSError):
            await asyncio.wait_for(self._browser.open_stream(), SILENCE_SECONDS)
            return True

    async def _every(self, seconds, request):
        await asyncio.sleep(self._random.uniform(0, seconds))
        while True:
            self._requests.add(task := asyncio.create_task(request()))
            task.add_done_callback(self._requests.discard)
            await asyncio.sleep(seconds)

    async def _poll(self):
        if self._unanswered < MOST_POLLS_AT_ONCE and time.perf_counter() > self._quiet_until:
            self._unanswered += 1
            await self._call(f"GET {self._browser.path}")
            self._unanswered -= 1

    async def _ping(self):
        await self._call(f"POST {self._browser.path}/ping", "{}")

    async def _call(self, start, body=""):
        line = None
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                line = self._spare_lines.pop() if self._spare_lines else await self._browser.connect()
                await self._browser.exchange(line, start, body)
        except AssertionError:  # told to try again
            self._quiet_until = time.perf_counter() + BUSY_POLL_SECONDS - POLL_SECONDS
        except (TimeoutError, OSError, EOFError):
            if line:
                line[1].close()
            return
        self._spare_lines.append(line)


async def seconds_to_return(browsers, at_most):
    """For each that had its stream back in that time."""
    began, loop = time.perf_counter(), asyncio.get_running_loop()
    for browser in browsers:
        browser.is_back = loop.create_future()
    pages = [asyncio.create_task(Returning(one, seed).come_back()) for seed, one in enumerate(browsers)]
    back, _ = await asyncio.wait([browser.is_back for browser in browsers], timeout=at_most)
    for page in pages:
        page.cancel()
    return [moment.result() - began for moment in back]
