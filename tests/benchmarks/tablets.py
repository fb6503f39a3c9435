"""Tables of four tablets, for our server and for the peer. Bare sockets keep the client's own work small."""

import asyncio
import gc
import json
import statistics
import struct
import time
from contextlib import asynccontextmanager, suppress
from random import Random

from msgspec.json import decode  # real tablets each parse their own view, side by side

from tests.support.people import is_due, legal_move

PING_SECONDS, BOARD_REFRESH_SECONDS = 8, 5  # as the pages do
REUSE_SECONDS = 25  # later, the server may close the connection under a request, which a browser would repeat


class Device:
    """Holds the latest `view` that was pushed to it."""

    def __init__(self, port):
        self._port, self.deck = port, None
        self.view, self._news, self._writers, self._tasks = None, asyncio.Event(), [], []

    async def connect(self):
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port, limit=2**22)
        self._writers.append(writer)
        return reader, writer

    def beside(self, work):
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]

    def show(self, view):
        self.view, self.deck = view, view.get("deck", self.deck)
        self._news.set()

    async def until(self, condition):
        while self.view is None or not condition(self.view):
            self._news.clear()
            await self._news.wait()

    def close(self):
        for task in self._tasks:
            task.cancel()
        for writer in self._writers:
            writer.close()


class Browser(Device):
    async def open(self, person, path):
        cookie = "; ".join(f"{name}={value}" for name, value in person.browser.cookies.items())
        self.path, self._busy = path, asyncio.Lock()
        self._line, self._line_good_until = None, 0
        self._head = f"HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\n"
        await self.open_stream()
        return self

    async def open_stream(self):
        self.view = None
        events, self._stream = await self.connect()
        self._stream.write(f"GET {self.path}/events?deck=changed {self._head}\r\n".encode())
        self.beside(self._listen(events))
        await self.until(lambda view: True)

    def hang_up_stream(self):
        self._stream.close()

    async def post(self, action, document):
        """Returns when it was sent."""
        return await self._request(f"POST {self.path}/{action}", json.dumps(document))

    async def _request(self, start, body=""):
        async with self._busy:
            if time.perf_counter() > self._line_good_until or self._line[0].at_eof():
                self._line = await self.connect()
            self._line_good_until = time.perf_counter() + REUSE_SECONDS
            return await self.exchange(self._line, start, body)

    async def exchange(self, line, start, body):
        reader, writer = line
        headers = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        sent_at = time.perf_counter()
        writer.write(f"{start} {self._head}{headers}\r\n{body}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        assert head.startswith(b"HTTP/1.1 200"), reply
        return sent_at

    async def hear_out(self):
        """The request that is under way, if there is one."""
        async with self._busy:
            pass

    async def keep_pinging(self, first):
        await asyncio.sleep(first)
        while True:
            await asyncio.shield(self.post("ping", {}))
            await asyncio.sleep(PING_SECONDS)

    async def keep_fresh(self):
        """A board that has been sent nothing for a while fetches its view."""
        while True:
            self._news.clear()
            try:
                async with asyncio.timeout(BOARD_REFRESH_SECONDS):
                    await self._news.wait()
            except TimeoutError:
                await asyncio.shield(self._request(f"GET {self.path}"))

    async def _listen(self, events):
        with suppress(asyncio.IncompleteReadError):
            while True:
                event = await events.readuntil(b"\n\n")
                if (start := event.find(b'data: {"')) >= 0:
                    self.show(decode(event[start + 5 :]))


class OurTable:
    def __init__(self, tablets):
        self.tablets, self._random = tablets, Random(0)
        self.guesses = []
        self.attempts = []
        """The seconds that each attempt at a word took to reach all four."""

    async def move(self):
        """Returns the seconds from sending it until all four had it. None if the game is over."""
        for mover in (tablet for tablet in self.tablets if is_due(tablet.view)):
            move = self._legal_move(mover.view)
            if attempt := self._attempt_before(move, mover):
                self.attempts.append(await self._until_all_see(mover, "attempts", attempt, "revision"))
            return await self._until_all_see(mover, "moves", move, "version")
        return None

    async def guess(self):
        """The bystanders each take a second or two to tap, if they have something to guess."""

        async def tap(tablet, offer, answer):
            await asyncio.sleep(self._random.uniform(0.7, 2))
            body = {"table": tablet.view["table"], "ask": offer["ask"], "answer": answer}
            sent_at = await tablet.post("guesses", body)
            self.guesses.append(time.perf_counter() - sent_at)

        offers = [(one, one.view["guess"]) for one in self.tablets if "guess" in one.view]
        await asyncio.gather(
            *(
                tap(tablet, offer, self._random.choice(offer["pictures"] or ["yes", "no"]))
                for tablet, offer in offers
                if offer["answer"] is None
            )
        )

    def _legal_move(self, view):
        """A word that must be heard is known only to the tablet that asked for it."""
        asks = (tablet.view["waiting_for"] for tablet in self.tablets)
        return legal_move(view | {"waiting_for": max(asks, key=lambda ask: "rank" in ask)}, self._random)

    def _attempt_before(self, move, mover):
        view, attempt = mover.view, {"version": move["version"], "try": 1}
        if view["waiting_for"].get("unheard"):
            return attempt | {
                "attempt": "hear",
                "rank": self.tablets[view["turn"]].view["waiting_for"]["rank"],
            }
        if str(rank := move.get("rank")) in view.get("to_say", ()):
            return attempt | {"attempt": "say", "rank": rank, "answer": mover.deck["words"][rank]["word"]}
        return None

    async def _until_all_see(self, sender, action, document, counter):
        before = [tablet.view[counter] for tablet in self.tablets]
        reply = asyncio.ensure_future(sender.post(action, document))
        for tablet, count in zip(self.tablets, before, strict=True):
            await tablet.until(lambda view, count=count: view[counter] > count)
        all_have_it = time.perf_counter()
        return all_have_it - await reply


async def our_tables(port, lessons):
    """And the classes' boards."""
    tables, boards = {}, []
    for lesson in lessons:
        boards.append(await Browser(port).open(lesson.teacher, lesson.path))
        for student in lesson.students:
            tablet = await Browser(port).open(student, f"{lesson.path}/me")
            tables.setdefault(tablet.view["table"], []).append(tablet)
    return [OurTable(sorted(four, key=lambda one: one.view["seat"])) for four in tables.values()], boards


@asynccontextmanager
async def as_in_class(tables, boards):
    """Meanwhile the tablets ping, and the boards keep themselves fresh."""
    random, tablets = Random(0), [tablet for table in tables for tablet in table.tablets]
    chores = [board.keep_fresh() for board in boards]
    chores += [one.keep_pinging(random.uniform(0, PING_SECONDS)) for one in tablets]
    tasks = [asyncio.create_task(chore) for chore in chores]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        for ending in await asyncio.gather(*tasks, return_exceptions=True):
            assert isinstance(ending, asyncio.CancelledError), ending
        for browser in (*boards, *tablets):
            await browser.hear_out()


class PeerTablet(Device):
    """Speaks Socket.IO over a WebSocket, as boardgame.io's own client does."""

    async def open(self, match, player):
        reader, self._writer = await self.connect()
        self._writer.write(
            b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        await reader.readuntil(b"\r\n\r\n")
        self.beside(self._listen(reader, ["sync", match, player, None, 4]))
        await self.until(lambda view: True)
        return self

    def emit(self, message):
        """Returns when it was sent."""
        return self._send(f"42/count,{json.dumps(message)}")

    def _send(self, text):
        size = bytes([0x80 | len(text)]) if len(text) < 126 else struct.pack(">BH", 0xFE, len(text))
        sent_at = time.perf_counter()
        self._writer.write(b"\x81" + size + bytes(4) + text.encode())
        return sent_at

    async def _listen(self, reader, hello):
        with suppress(asyncio.IncompleteReadError):
            while True:
                size = (await reader.readexactly(2))[1]
                if size > 125:
                    size = int.from_bytes(await reader.readexactly(2 if size == 126 else 8))
                text = (await reader.readexactly(size)).decode()
                if text.startswith("42"):
                    kind, _, state, *_ = decode(text.partition(",")[2])
                    if kind in ("sync", "update"):
                        self.show(state.get("state", state))
                elif text.startswith("40"):
                    self.emit(hello)
                else:
                    self._send("3" if text == "2" else "40/count,")


class PeerTable:
    async def open(self, port, match):
        self._match = match
        self.tablets = [await PeerTablet(port).open(match, str(player)) for player in range(4)]
        return self

    async def move(self):
        state = self.tablets[0].view
        player, number = state["ctx"]["currentPlayer"], state["_stateID"]
        action = {"type": "MAKE_MOVE", "payload": {"type": "add", "args": [], "playerID": player}}
        sent_at = self.tablets[int(player)].emit(["update", action, number, self._match, player])
        for tablet in self.tablets:
            await tablet.until(lambda view: view["_stateID"] > number)
        return time.perf_counter() - sent_at


async def drive(tables, every, seconds, guesses=False):
    """Each table moves about `every` so many seconds. Returns how long each move took to reach all four."""
    took, end, random = [], time.perf_counter() + seconds, Random(0)

    async def play(table):
        await asyncio.sleep(random.uniform(0, every))
        while (began := time.perf_counter()) < end:
            async with asyncio.timeout(30):
                if (waited := await table.move()) is None:
                    return
            took.append(waited)
            if guesses:
                await table.guess()
            await asyncio.sleep(min(began + every * random.uniform(0.5, 1.5), end) - time.perf_counter())

    gc.freeze()  # a pause of the client's own would count against the server
    await asyncio.gather(*map(play, tables))
    return took


def devices(tables, boards=()):
    return [*boards, *(tablet for table in tables for tablet in table.tablets)]


def close(tables, boards=()):
    for device in devices(tables, boards):
        device.close()


def milliseconds(took):
    """The median and the 99th percentile."""
    return 1000 * statistics.median(took), 1000 * statistics.quantiles(took, n=100, method="inclusive")[98]
