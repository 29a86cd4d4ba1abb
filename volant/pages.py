"""Django's ASGI handler, with a bound on what requests can take."""

import asyncio
import os
import re
import sys
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakValueDictionary

from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.urls import Resolver404, ResolverMatch

from cards.sockets.database import DatabaseThreads
from chargen.services.disk import disk_fault
from chargen.views.intents import takes_seconds
from chargen.views.routing import route_of

MOST_REQUEST_BYTES = 32_000_000
TOO_LARGE = f"That is over {MOST_REQUEST_BYTES // 10**6} MB, too large to send."
# After every row that it reads, a thread waits this many seconds for a busy one. So turns are short while
# a page may keep one busy, and otherwise Python's own, under which moves cost a sixth less.
SHORT_TURN, LONG_TURN = 0.0003, 0.005
_CAMPAIGN = re.compile(r"/c/([^/]+)/")


def _may_take_seconds(request: HttpRequest) -> bool:
    try:
        return request.content_type == "multipart/form-data" or takes_seconds(route_of(request.path_info))
    except Resolver404:
        return False


class Pages(ASGIHandler):
    """Django's own gives each request a new thread and connection, so a crowd would exhaust PostgreSQL's."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.answering = 0
        self.threads = DatabaseThreads(8, "pages")
        self.lengthy_threads = DatabaseThreads(3, "files")
        self.shares: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        # Django would write a body of any size to disk before looking at it.
        headers = dict(scope["headers"])
        # A tunnel may pass on in chunks what a browser sent with its length.
        if b"transfer-encoding" in headers and b"x-forwarded-for" not in headers:
            await self._refuse(send, "A request must state its length.", 411)
        elif int(headers.get(b"content-length", 0)) > MOST_REQUEST_BYTES:
            await self._refuse(send, TOO_LARGE, 413)
        else:
            try:
                await super().handle(scope, self._bounded(receive, send), send)
            except OSError as error:
                # A large body goes to disk as it is read.
                if (fault := disk_fault(error)) is None:
                    raise
                await self._refuse(send, fault.sentence, 503)

    def _bounded(self, receive: Any, send: Any) -> Any:
        length = 0

        async def receive_more() -> Any:
            nonlocal length
            message = await receive()
            if (length := length + len(message.get("body", b""))) <= MOST_REQUEST_BYTES:
                return message
            await self._refuse(send, TOO_LARGE, 413)
            return {"type": "http.disconnect"}

        return receive_more

    def create_request(self, scope: Any, body_file: Any) -> Any:
        """Django takes a form that states no length to be empty."""
        if b"transfer-encoding" in dict(scope["headers"]):
            length = (b"content-length", b"%d" % body_file.seek(0, os.SEEK_END))
            scope = {**scope, "headers": [*(it for it in scope["headers"] if it[0] != length[0]), length]}
            body_file.seek(0)
        return super().create_request(scope, body_file)

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        request.resolver_match = route_of(request.path_info)
        return request.resolver_match

    async def _refuse(self, send: Any, sentence: str, status: int) -> None:
        await self.send_response(JsonResponse({"sentence": sentence, "field": "file"}, status=status), send)

    async def run_get_response(self, request: HttpRequest) -> HttpResponseBase:
        answering = asyncio.ensure_future(self._in_turn(request))
        try:
            return await asyncio.shield(answering)
        finally:
            # What was posted is saved even if its sender has left, and its body must stay open until then.
            await answering

    async def _in_turn(self, request: HttpRequest) -> HttpResponseBase:
        """A campaign's requests queue behind its own, and never hold every thread. So do strangers' files."""
        threads = self.lengthy_threads if _may_take_seconds(request) else self.threads
        campaign = found[1] if (found := _CAMPAIGN.match(request.path_info)) else ""
        share = asyncio.Semaphore((threads.count + 1) // 2)
        async with self.shares.setdefault((threads, campaign), share):
            with self._taking_short_turns():
                return await threads.run(self._answer, request)

    @contextmanager
    def _taking_short_turns(self) -> Iterator[None]:
        self.answering += 1
        sys.setswitchinterval(SHORT_TURN)
        try:
            yield
        finally:
            self.answering -= 1
            if not self.answering:
                sys.setswitchinterval(LONG_TURN)

    async def disconnect(self) -> None:
        for threads in (self.threads, self.lengthy_threads):
            await threads.disconnect()

    def _answer(self, request: HttpRequest) -> HttpResponseBase:
        close_old_connections()
        return self.get_response(request)
