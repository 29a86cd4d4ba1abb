"""The event loop's way to the database: a fixed set of threads, each of which keeps its connection."""

import asyncio
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.db import InterfaceError, OperationalError, connection

P = ParamSpec("P")
T = TypeVar("T")
Key = TypeVar("Key", bound=Hashable)

OUTAGES = (OperationalError, InterfaceError)


class DatabaseThreads(ThreadPoolExecutor):
    def __init__(self, count: int, name: str) -> None:
        super().__init__(count, name)
        self.count = count

    def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> asyncio.Future[T]:
        return asyncio.wrap_future(self.submit(work, *args, **kwargs))

    async def disconnect(self) -> None:
        # Only its own thread may close a connection, and the barrier keeps one from taking two turns.
        everyone = threading.Barrier(self.count)

        def close() -> None:
            connection.close()
            everyone.wait()

        await asyncio.gather(*(self.run(close) for _ in range(self.count)))


# One thread, so that arrivals, departures and renewals are written in the order that they happened.
_general = DatabaseThreads(1, "sockets")
# SQLite has one writer at a time. On PostgreSQL a table that waits for its lock need not hold up the rest.
move_threads = _general if connection.vendor == "sqlite" else DatabaseThreads(3, "moves")
_reads: WeakValueDictionary[Hashable, Future[Any]] = WeakValueDictionary()


def reconnecting(work: Callable[[], T]) -> T:
    """All that sockets do is safe to repeat, so a connection that died while idle costs nobody anything."""
    try:
        return work()
    except OUTAGES:
        connection.close()
    return work()


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await _general.run(reconnecting, partial(work, *args, **kwargs))


async def read_together(read: Callable[[Key], T], key: Key) -> T:
    """A table's sockets tend to ask at one moment, so they share a read that has not yet begun."""
    reading = _reads.get((read, key))
    if reading is None or reading.running() or reading.done():
        reading = _reads[read, key] = _general.submit(reconnecting, partial(read, key))
    return await asyncio.shield(asyncio.wrap_future(reading))


async def close_database() -> None:
    for threads in {_general, move_threads}:
        await threads.disconnect()
