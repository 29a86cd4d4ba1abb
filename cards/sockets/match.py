"""The socket of a page that shows a match: a campaign's socket that also carries moves and frames."""

import time
from functools import cached_property

import msgspec
from django.conf import settings

from cards.models import Match
from cards.presenters.frames import Frame, Panels
from cards.services.live.moving import Envelope, make_move
from cards.services.live.showing import match_group, snapshot
from cards.sockets.campaign import CampaignSocket, Viewer
from cards.sockets.commits import committed
from cards.sockets.database import read_together
from cards.sockets.layer import Message
from chargen.rules.refusal import Refusal
from chargen.services.topics import Topic

_decode = msgspec.json.Decoder(Envelope).decode


def _snapshot(match_id: int) -> Frame:
    return snapshot(Match.objects.get(pk=match_id))


class MatchSocket(CampaignSocket):
    # What the browser has.
    version = 0
    shown: Panels = {}
    counting_since, moves_sent = 0.0, 0

    @cached_property
    def match_id(self) -> int:
        return int(self.scope["url_route"]["kwargs"]["match_id"])

    def identify(self) -> Viewer | None:
        viewer = super().identify()
        return (
            viewer
            if viewer and Match.objects.filter(pk=self.match_id, campaign=viewer.campaign_id).exists()
            else None
        )

    def listens_to(self) -> list[str]:
        return [*super().listens_to(), match_group(self.viewer.campaign_id, self.match_id)]

    async def greet(self) -> None:
        await self.catch_up()
        await super().greet()

    async def catch_up(self) -> None:
        await self.show(await read_together(_snapshot, self.match_id), whole=True)

    async def show(self, frame: Frame, *, whole: bool = False) -> None:
        player_id = self.viewer.player_id
        panels, shown = frame.panels_for(player_id), self.shown
        self.version, self.shown = frame.version, panels
        await self.say(
            "frame",
            version=frame.version,
            turn=frame.turn,
            beat=frame.beat,
            panels={id: html for id, html in panels.items() if shown.get(id) != html},
            log=frame.log,
            whole=whole,
            paced=frame.paced,
            awaited=player_id in frame.awaited,
            nudged=player_id is not None and player_id == frame.nudged,
        )

    async def frames(self, message: Message) -> None:
        if message["frames"][-1]["version"] <= self.version:
            return
        if message["since"] != self.version:
            await self.catch_up()
            return
        for frame in message["frames"]:
            await self.show(Frame(**frame))

    async def stored(self, message: Message) -> None:
        """The pulse has found a version in the database that never reached this socket."""
        if message["version"] > self.version:
            await self.check_admitted()
            await self.catch_up()

    async def changed(self, message: Message) -> None:
        await super().changed(message)
        if Topic.STORIES in message["topics"] or Topic.NAMES in message["topics"]:
            await self.catch_up()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if text_data == "ping":
            await super().receive(text_data)
            return
        try:
            envelope = _decode(text_data or "")
        except (msgspec.DecodeError, RecursionError):
            await self.say("answer", id=None, refusal="That message could not be understood.")
            return
        try:
            await self.move(envelope)
        except Refusal as refusal:
            await self.say("answer", id=envelope.id, refusal=str(refusal), field=refusal.field)
        else:
            await self.say("answer", id=envelope.id)

    def check_pace(self) -> None:
        if (now := time.monotonic()) - self.counting_since > 10:
            self.counting_since, self.moves_sent = now, 0
        self.moves_sent += 1
        if self.moves_sent > settings.MOVES_IN_TEN_SECONDS:
            raise Refusal("That is too many moves at once. Wait ten seconds.")

    async def move(self, envelope: Envelope) -> None:
        self.check_pace()
        viewer = self.viewer
        if viewer.player_id is None:
            raise Refusal("The room’s screen only watches.")
        sat = await committed(make_move, self.match_id, viewer.player_id, envelope, is_gm=viewer.is_gm)
        # The sender is shown its move directly, so that the frame comes before the answer.
        if sat and sat.message:
            await self.frames(sat.message)
