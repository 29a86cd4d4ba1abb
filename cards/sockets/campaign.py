"""The socket that every page of a campaign keeps open: changes, and who is here."""

from typing import Any

import msgspec
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import parse_cookie
from msgspec import Struct

from cards.services import presence
from cards.sockets.database import in_database
from chargen.models.campaign import Campaign
from chargen.services import seats
from chargen.services.changes import campaign_group
from chargen.views.access import browser_of

Message = dict[str, Any]
SHUT_OUT = 4403


class Viewer(Struct, frozen=True):
    """Who is at a socket. The room's screen has no seat."""

    campaign_id: str
    admission_id: int | None = None
    player_id: int | None = None
    is_gm: bool = False


class CampaignSocket(AsyncWebsocketConsumer):
    open_sockets: set["CampaignSocket"] = set()
    viewer: Viewer

    async def dispatch(self, message: Message) -> None:
        # Channels' own visits the database thread before every message, to close old connections.
        await getattr(self, message["type"].replace(".", "_"))(message)

    def identify(self) -> Viewer | None:
        route = self.scope["url_route"]["kwargs"]
        if "screen_key" in route:
            campaign = Campaign.objects.filter(screen_key=route["screen_key"]).first()
            return Viewer(campaign.id) if campaign else None
        cookies = parse_cookie(dict(self.scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        admission = (
            seats.admissions(browser_of(cookies)).filter(player__campaign=route["campaign_id"]).first()
        )
        if admission is None:
            return None
        player = admission.player
        return Viewer(route["campaign_id"], admission.id, player.id, player.is_gm)

    def listens_to(self) -> list[str]:
        return [campaign_group(self.viewer.campaign_id)]

    async def connect(self) -> None:
        viewer = await in_database(self.identify)
        # A refused handshake looks like a network fault to a browser, which would keep trying.
        await self.accept()
        if viewer is None:
            await self.close(SHUT_OUT)
            raise StopConsumer
        self.viewer = viewer
        self.open_sockets.add(self)
        for group in self.listens_to():
            await self.channel_layer.group_add(group, self.channel_name)
        if viewer.admission_id:
            await in_database(presence.arrive, viewer.campaign_id, self.channel_name, viewer.admission_id)
        await self.fell_behind({})

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            # Channels skips `disconnect` when a handler raises.
            if self in self.open_sockets:
                self.open_sockets.discard(self)
                await self.depart()

    async def depart(self) -> None:
        for group in self.listens_to():
            await self.channel_layer.group_discard(group, self.channel_name)
        if self.viewer.admission_id:
            await in_database(presence.leave, self.viewer.campaign_id, self.channel_name)

    async def say(self, type: str, **values: object) -> None:
        await self.send(msgspec.json.encode({"type": type, **values}).decode())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if text_data == "ping":
            await self.say("pong")

    async def check_admitted(self) -> None:
        if await in_database(self.identify) == self.viewer:
            return
        await self.close(SHUT_OUT)
        # Nothing more may be done for it while the close is on its way.
        raise StopConsumer

    async def changed(self, message: Message) -> None:
        if "access" in message["topics"]:
            await self.check_admitted()
        await self.say("changed", topics=message["topics"])

    async def presence(self, message: Message) -> None:
        await self.say("presence", here=message["here"])

    async def fell_behind(self, message: Message) -> None:
        """Messages may have been missed, so everything is taken afresh from the database."""
        await self.check_admitted()
        await self.greet()

    async def greet(self) -> None:
        await self.say("hello", here=await in_database(presence.here, self.viewer.campaign_id))
