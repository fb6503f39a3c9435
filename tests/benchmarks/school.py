"""A school's classes at mixed levels on PostgreSQL, up to more tablets than two cores can serve."""

import asyncio
import time

import psycopg

from classroom.server.connections import raise_file_limit
from tests.benchmarks.returning import seconds_to_return
from tests.benchmarks.servers import dealt_classes, megabytes, our_server, processor_seconds
from tests.benchmarks.tablets import as_in_class, close, devices, drive, milliseconds, our_tables
from tests.support.postgres import running_postgres

EVERY, SECONDS = 5, 60
# Tablets, workers, and whether the bystanders guess.
LOADS = [(tablets, 1, True) for tablets in (120, 480, 240, 320, 640)] + [
    (640, 1, False),
    (1000, 1, False),
    (1000, 2, False),
]
LEVELS = [{"level": "read"}, {"level": "choose"}, {"level": "write"}, {"level": "write", "listens": True}]


async def run(url, tablets, workers, guesses):
    with our_server("--workers", str(workers), database_url=url) as server:
        pid, lessons = server.process.pid, dealt_classes(server.new_teacher(), tablets, LEVELS)
        tables, boards = await our_tables(server.port, lessons)
        async with as_in_class(tables, boards):
            arriving = await drive(tables, EVERY, 2 * EVERY, guesses)
            early = [len(table.attempts) for table in tables]
            processor, client = processor_seconds(pid), time.process_time()
            took = await drive(tables, EVERY, SECONDS, guesses)
        processor, client = processor_seconds(pid) - processor, time.process_time() - client
        memory = megabytes(pid)
        server.kill()
        close(tables, boards)
        await asyncio.to_thread(server.start)
        back = await seconds_to_return(everyone := devices(tables, boards), at_most=2 * SECONDS)
        close(tables, boards)
    with psycopg.connect(url) as database:
        (stored,) = database.execute("SELECT count(*) FROM moves WHERE made_by = 'student'").fetchone()
        (attempts_stored,) = database.execute("SELECT count(*) FROM attempts").fetchone()
    attempts = [one for table, count in zip(tables, early, strict=True) for one in table.attempts[count:]]
    sent, (median, slow) = len(arriving + took), milliseconds(took)
    print(
        f"{tablets:4} tablets, --workers {workers}: {sent} moves acknowledged, {stored} stored; "
        f"median {median:.1f} ms, 99th percentile {slow:.0f} ms; "
        f"{len(attempts) + sum(early)} attempts acknowledged, {attempts_stored} stored; "
        f"99th percentile {milliseconds(attempts)[1]:.0f} ms; "
        f"{sum(len(table.guesses) for table in tables)} guesses; {memory:.0f} MB; "
        f"CPU: server {processor:.1f} s, client {client:.1f} s; "
        f"in the first {2 * EVERY} s, 99th percentile {milliseconds(arriving)[1]:.0f} ms; "
        f"after a kill, {len(back)} of {len(everyone)} streams were back in {max(back, default=0):.0f} s"
    )
    return memory, processor


def main():
    raise_file_limit()  # for this process's own sockets
    costs = []
    with running_postgres(fsync="on") as cluster:
        for load in LOADS:
            with cluster.new_database() as url:
                costs.append(asyncio.run(run(url, *load)))
    memory, processor = (large / small for small, large in zip(*costs[:2], strict=True))
    print(f"four times the tablets: {memory:.1f} times the memory, {processor:.1f} times the CPU")
