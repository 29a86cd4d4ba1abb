"""The socket that every page of a campaign keeps open: changes, and who is here."""

from collections import Counter
from contextlib import suppress

from django.conf import settings
from django.db import Error
from django.http import QueryDict, parse_cookie
from msgspec import Struct

from cards.services import presence
from cards.sockets.consumer import SHUT_OUT, TOO_MANY, Socket
from cards.sockets.database import in_database, read_together
from cards.sockets.layer import Message
from chargen.models.campaign import Campaign
from chargen.rules.refusal import Refusal
from chargen.services import news, seats
from chargen.services.allowances import network_of
from chargen.services.changes import FOR_GM, campaign_group
from chargen.services.topics import Topic
from chargen.views.access import browser_of

CROSSING_SECONDS = 3


class Viewer(Struct, frozen=True):
    """Who is at a socket. The room's screen has no seat."""

    campaign_id: str
    admission_id: int | None = None
    player_id: int | None = None
    is_gm: bool = False


class CampaignSocket(Socket):
    open_sockets: set["CampaignSocket"] = set()
    open_by_network: Counter[str] = Counter()
    viewer: Viewer
    # When the list of who is here, that the browser has, was read.
    present_at = 0.0
    # What a page that has just been drawn has, until it is greeted.
    page_says: QueryDict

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
        # A refused handshake looks like a network fault to a browser, which could not say why.
        await self.accept()
        self.page_says = QueryDict(self.scope.get("query_string", b"")[:100])
        self.network = network_of(client[0] if (client := self.scope["client"]) else "")
        if (viewer := await in_database(self.identify)) is None:
            await self.end(SHUT_OUT)
        if self.open_by_network[self.network] >= settings.SOCKETS_AN_ADDRESS:
            await self.end(TOO_MANY, "Too many pages are open from your network. Close some.")
        self.viewer = viewer
        self.open_sockets.add(self)
        self.open_by_network[self.network] += 1
        for group in self.listens_to():
            await self.channel_layer.group_add(group, self.channel_name)
        if viewer.admission_id:
            try:
                await in_database(presence.arrive, viewer.campaign_id, self.channel_name, viewer.admission_id)
            except Refusal as refusal:
                await self.end(TOO_MANY, str(refusal))
        await self.fell_behind({})

    async def depart(self) -> None:
        if self not in self.open_sockets:
            return
        self.open_sockets.remove(self)
        self.open_by_network[self.network] -= 1
        if not self.open_by_network[self.network]:
            del self.open_by_network[self.network]
        for group in self.listens_to():
            await self.channel_layer.group_discard(group, self.channel_name)
        if self.viewer.admission_id:
            # A row that cannot be deleted now will run out.
            with suppress(Error):
                await in_database(presence.leave, self.viewer.campaign_id, self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if text_data == "ping":
            await self.say("pong")

    async def check_admitted(self) -> None:
        if await in_database(self.identify) != self.viewer:
            await self.end(SHUT_OUT)

    async def changed(self, message: Message) -> None:
        if Topic.ACCESS in message["topics"]:
            await self.check_admitted()
        heard = [each for each in message["topics"] if self.viewer.is_gm or not each.startswith(FOR_GM)]
        if heard and message.get("but") not in self.listens_to():
            await self.say("changed", topics=[each.removeprefix(FOR_GM) for each in heard])

    async def presence(self, message: Message) -> None:
        # Lists from two workers can cross on their way. One that seems far older has seen the clock set back.
        if not 0 < self.present_at - message["at"] < CROSSING_SECONDS:
            self.present_at = message["at"]
            await self.say("presence", here=message["here"])

    async def fell_behind(self, message: Message) -> None:
        await self.check_admitted()
        await self.greet()

    async def greet(self) -> None:
        present = await read_together(presence.roll_call, self.viewer.campaign_id)
        self.present_at = present["at"]
        await self.say("hello", here=present["here"], current=self.page_is_current())
        self.page_says = QueryDict()

    def page_is_current(self) -> bool:
        """Asked after joining its groups, so that any later announcement reaches it."""
        mark = self.page_says.get("seen", "")
        return news.is_current(self.viewer.campaign_id, mark, is_gm=self.viewer.is_gm)
