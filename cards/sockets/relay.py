"""The channel layer of a site with several workers."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any

import msgspec
from channels_redis.pubsub import RedisPubSubChannelLayer

from cards.sockets.layer import FELL_BEHIND, LocalLayer, Message
from chargen.models.campaign import new_key

logger = logging.getLogger(__name__)

WORKERS = "workers"
# In seconds. A worker with nothing to say sends an empty parcel, so that silence means a fault.
HEARTBEAT, SILENCE = 0.5, 4
MOST_UNSENT = 1000


class RelayedLayer(LocalLayer):
    """Delivers here at once, and to other workers in numbered parcels over Channels' Redis layer.

    No socket waits for Redis, so play goes on without it. Redis keeps nothing for a listener that is away,
    so a missing number or a silent worker sends every socket here back to the database.
    """

    def __init__(self, url: str) -> None:
        super().__init__()
        self.redis: Any = RedisPubSubChannelLayer(hosts=[url], prefix="volant")
        self.name, self.number = new_key(), 0
        self.unsent: list[tuple[str, bytes]] = []
        self.has_unsent = asyncio.Event()
        # Each worker's latest number, and when it came.
        self.heard: dict[str, tuple[int, float]] = {}
        self.is_cut_off = False

    async def group_send(self, group: str, message: Message) -> None:
        await super().group_send(group, message)
        if len(self.unsent) >= MOST_UNSENT:
            self._drop_unsent()
        self.unsent.append((group, msgspec.msgpack.encode(message)))
        self.has_unsent.set()

    def _drop_unsent(self) -> None:
        self.unsent = []
        self.number += 1

    def _fall_behind(self) -> None:
        for channel in self.queues:
            self.deliver(channel, FELL_BEHIND)

    async def run(self) -> None:
        while True:
            try:
                await self._relay()
            except* Exception as errors:
                if not self.is_cut_off:
                    logger.warning(
                        "Redis is away, and play goes on from the database: %r", errors.exceptions[0]
                    )
                self.is_cut_off = True
            finally:
                with suppress(Exception):
                    await asyncio.wait_for(self.redis.flush(), SILENCE)
            await asyncio.sleep(HEARTBEAT)

    async def _relay(self) -> None:
        async with asyncio.timeout(SILENCE):
            channel = await self.redis.new_channel()
            await self.redis.group_add(WORKERS, channel)
        if self.is_cut_off:
            logger.warning("Redis is back.")
            self.is_cut_off = False
            self._drop_unsent()
            self._fall_behind()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._speak())
            tasks.create_task(self._listen(channel))

    async def _speak(self) -> None:
        while True:
            self.has_unsent.clear()
            self.number += 1
            parcel, self.unsent = {"worker": self.name, "number": self.number, "messages": self.unsent}, []
            await self.redis.group_send(WORKERS, parcel)
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await self.has_unsent.wait()

    async def _listen(self, channel: str) -> None:
        while True:
            # Our own parcels come back too, so this is also how a Redis that has frozen is noticed.
            async with asyncio.timeout(SILENCE):
                parcel = await self.redis.receive(channel)
            if self._missed_some(parcel["worker"], parcel["number"]):
                self._fall_behind()
            for group, message in parcel["messages"]:
                if parcel["worker"] != self.name and group in self.groups:
                    await super().group_send(group, msgspec.msgpack.decode(message))

    def _missed_some(self, worker: str, number: int) -> bool:
        now, (latest, _) = time.monotonic(), self.heard.get(worker, (0, 0))
        self.heard[worker] = number, now
        # One that was killed may have saved a change and not yet told of it.
        silent = [name for name, (_, when) in self.heard.items() if now - when > SILENCE]
        for name in silent:
            del self.heard[name]
        return bool(silent) or number != latest + 1
