import asyncio
import secrets
from typing import Any

from channels.layers import BaseChannelLayer, get_channel_layer

Message = dict[str, Any]

# For a consumer that may have missed something, and must take everything afresh from the database.
FELL_BEHIND: Message = {"type": "fell.behind"}


class LocalLayer(BaseChannelLayer):
    """The channel layer of a single process.

    Channels' own copies every message, sweeps every channel on each one, and forgets groups after a day.
    Here a channel lives until its consumer retires it, and receivers share one message.
    """

    extensions = ["groups"]
    MOST_QUEUED = 100

    def __init__(self) -> None:
        super().__init__()
        self.queues: dict[str, asyncio.Queue[Message]] = {}
        self.groups: dict[str, set[str]] = {}

    async def run(self) -> None:
        """What the layer must do for as long as its worker lives."""

    async def new_channel(self, prefix: str = "specific") -> str:
        channel = f"{prefix}.{secrets.token_hex(8)}"
        self.queues[channel] = asyncio.Queue()
        return channel

    def retire(self, channel: str) -> None:
        del self.queues[channel]

    async def receive(self, channel: str) -> Message:
        return await self.queues[channel].get()

    async def send(self, channel: str, message: Message) -> None:
        self.deliver(channel, message)

    def deliver(self, channel: str, message: Message) -> None:
        if (queue := self.queues.get(channel)) is None:
            return
        if queue.qsize() >= self.MOST_QUEUED:
            while not queue.empty():
                queue.get_nowait()
            message = FELL_BEHIND
        queue.put_nowait(message)

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        members = self.groups.get(group, set())
        members.discard(channel)
        if not members:
            self.groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self.groups.get(group, ()):
            self.deliver(channel, message)


def the_layer() -> LocalLayer:
    layer = get_channel_layer()
    assert isinstance(layer, LocalLayer)
    return layer
