"""Players who act as a browser does: they move when a frame says so, and repeat what was not answered."""

import asyncio
import json
from contextlib import suppress
from random import Random
from unittest import mock

import msgspec
from django.db import transaction
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from cards.games.meddling.deck import full_deck
from cards.games.meddling.game import MEDDLING
from cards.models import Match, Presence
from cards.services.live.rewinding import replay
from cards.services.live.showing import room_of, snapshot, state_of, turn_of
from cards.services.table import dealing
from cards.sockets import database
from chargen.services.campaigns import start_campaign
from chargen.views.access import COOKIE
from tests.cast import Person
from tests.tables import Dealt

SEATS = ("Ada", "Bo", "Cy", "Di")
STUCK_AFTER = 90


async def in_database(work, *arguments):
    async with asyncio.timeout(STUCK_AFTER):
        while True:
            with suppress(*database.OUTAGES):
                return await database.in_database(work, *arguments)
            await asyncio.sleep(0.1)


@transaction.atomic
def deal(seed):
    campaign, deck = start_campaign(f"Table {seed}", "Greta").campaign, full_deck(jokers=True)
    cards = iter(Random(seed).sample(deck, len(deck)))
    hands = {Person.joining(campaign, name): " ".join(next(cards) for _ in range(5)) for name in SEATS}
    with mock.patch.object(dealing, "new_key", return_value=seed):
        return Dealt(hands, jokers=True, redraw="each-round").match, list(hands)


def next_move(match_id, seat):
    match = Match.objects.get(pk=match_id)
    state = state_of(match)
    move = MEDDLING.bot_move(state, (seat,), room_of(match))
    return move and {"turn": turn_of(match, state), "move": move}


def progress(match_id):
    match = Match.objects.get(pk=match_id)
    workers = Presence.objects.filter(admission__player__campaign=match.campaign_id).values("worker")
    return match.version, match.over and snapshot(match), workers.distinct().count()


def audit(table):
    match = Match.objects.get(pk=table.match.pk)
    events = list(match.events.all())
    acknowledged = sorted(id for seat in table.seats for id in seat.acknowledged)
    assert sorted(event.move_id for event in events if event.move_id) == acknowledged
    assert [event.version for event in events] == list(range(1, match.version + 1))
    state = state_of(match)
    assert match.over and replay(match)[-1].state == state
    stored = match.batch.characters.in_bulk()
    assert all(stored[match.cast.characters[each.name]].life == each.life for each in state.characters)


class Seat:
    def __init__(self, table, person):
        self.table, self.person, self.counts = table, person, table.counts
        self.socket = self.unanswered = None
        self.frame, self.panels, self.log = {"version": 0}, {}, ""
        self.sent, self.acknowledged = 0, []

    async def play(self):
        match, site = self.table.match, self.table.site
        address = f"{site.replace('http', 'ws', 1)}/ws/c/{match.campaign_id}/{match.pk}/"
        options = {"origin": site, "additional_headers": {"Cookie": f"{COOKIE}={self.person.token}"}}
        while True:
            try:
                async with connect(address, proxy=None, ping_interval=None, **options) as self.socket:
                    async for text in self.socket:
                        await self.hear(json.loads(text))
            except (OSError, WebSocketException):
                pass
            finally:
                self.socket = None
            # What closes while the task is being cancelled must not bring it back.
            if asyncio.current_task().cancelling():
                return
            self.counts["reconnections"] += 1
            await asyncio.sleep(0.3)

    async def hear(self, message):
        if message["type"] == "frame":
            assert message["version"] >= self.frame["version"], "A table went backwards"
            self.frame, self.panels = message, self.panels | message["panels"]
            self.log = message["log"] if message["whole"] else self.log + message["log"]
        elif message["type"] == "hello" and self.unanswered:
            self.counts["moves sent again"] += 1
            await self.send()
        elif message["type"] == "answer" and self.unanswered and message["id"] == self.unanswered["id"]:
            self.unanswered = None
            self.counts["moves refused" if "refusal" in message else "moves acknowledged"] += 1
            if "refusal" not in message:
                self.acknowledged.append(f"{self.person.player.id}:{message['id']}")
        if self.frame.get("awaited") and not self.unanswered:
            await self.move()

    async def move(self):
        if move := await in_database(next_move, self.table.match.pk, self.person.player.name):
            self.sent += 1
            self.unanswered = {"id": str(self.sent), **move}
            await self.send()

    async def send(self):
        await self.socket.send(msgspec.json.encode(self.unanswered).decode())

    def shows(self, frame):
        return (
            not self.unanswered
            and self.frame["version"] == frame.version
            and self.panels == frame.panels_for(self.person.player.id)
            and self.log.endswith(frame.log)
        )


class Table:
    def __init__(self, match, people, site, counts):
        self.match, self.site, self.counts = match, site, counts
        self.seats = [Seat(self, person) for person in people]

    async def play(self):
        async with asyncio.TaskGroup() as tasks:
            playing = [tasks.create_task(seat.play()) for seat in self.seats]
            await self.everyone_sees_the_end()
            for task in playing:
                task.cancel()

    async def everyone_sees_the_end(self):
        clock, latest, was_split = asyncio.get_running_loop().time, None, False
        while True:
            version, end, workers = await in_database(progress, self.match.pk)
            was_split |= workers > 1
            if end and all(seat.shows(end) for seat in self.seats):
                self.counts["games on several workers"] += was_split
                return
            if version != latest:
                latest, deadline = version, clock() + STUCK_AFTER
            seen = [seat.frame["version"] for seat in self.seats]
            assert clock() < deadline, f"Table {self.match.pk} is stuck at {version}, and its seats at {seen}"
            await asyncio.sleep(0.3)
