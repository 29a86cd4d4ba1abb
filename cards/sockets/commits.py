"""Moves on their way to the database. Those that are waiting share a commit, and its wait for the disk."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, ParamSpec, TypeVar

from django.db import connection, transaction

from cards.services.live.sitting import Sitting
from cards.sockets.database import move_threads, reconnecting
from chargen.rules.refusal import Refusal

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Jobs = dict[Future[Any], Callable[[], Any]]

# PostgreSQL shares commits itself, and two transactions that each locked several campaigns could deadlock.
MOST_TOGETHER = 16 if connection.vendor == "sqlite" else 1

_waiting: SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = SimpleQueue()


async def committed(move: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """`move` must be atomic and safe to repeat. Nothing waits for company: a lone move goes at once."""
    answer: Future[T] = Future()
    _waiting.put((answer, partial(move, *args, **kwargs)))
    move_threads.submit(_commit_the_waiting)
    return await asyncio.wrap_future(answer)


def _commit_the_waiting() -> None:
    jobs: Jobs = {}
    with suppress(Empty):
        while len(jobs) < MOST_TOGETHER:
            answer, move = _waiting.get_nowait()
            if answer.set_running_or_notify_cancel():
                jobs[answer] = move
    if len(jobs) > 1:
        try:
            _together(jobs)
            return
        except Exception as error:
            logger.warning("Moves could not be saved together, and are tried one by one: %r", error)
    for answer, move in jobs.items():
        try:
            answer.set_result(reconnecting(move))
        except Exception as error:
            answer.set_exception(error)


def _together(jobs: Jobs) -> None:
    """Nobody is answered before the commit, not even with a refusal, which may rest on an earlier move."""
    replies, made = [], []
    with transaction.atomic():
        for answer, move in jobs.items():
            try:
                made.append(move())
                replies.append(partial(answer.set_result, made[-1]))
            except Refusal as refusal:
                replies.append(partial(answer.set_exception, refusal))
        for sat in made:
            if isinstance(sat, Sitting):
                sat.draw_ahead()
    for reply in replies:
        reply()
