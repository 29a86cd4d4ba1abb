"""The sockets' way to the database: one thread, which keeps its connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import Error, connection

P = ParamSpec("P")
T = TypeVar("T")

_thread = ThreadPoolExecutor(1, "database")


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def run() -> T:
        try:
            return work(*args, **kwargs)
        except Error:
            # The next call then connects afresh, which is what a restarted database needs.
            connection.close()
            raise

    return await asyncio.get_running_loop().run_in_executor(_thread, run)


async def close_database() -> None:
    await in_database(lambda: connection.close())
