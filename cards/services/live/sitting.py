"""The one way in which a match changes: lock it, apply the rules, save, and only then show."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from django.db import transaction
from msgspec import Struct
from msgspec.structs import asdict

from cards.games.game import Line, Outcome
from cards.models import Cast, Event, Match
from cards.services.live.host import host_of
from cards.services.live.showing import Said, frame_of, match_group, room_of, state_of
from cards.services.live.storage import locked_match, save_match
from chargen.models.batch import Batch
from chargen.models.campaign import Campaign
from chargen.models.rulebook import Rulebook
from chargen.rules.catalogue import Catalogue
from chargen.services.changes import announce, send_on_commit

# Enough for a table of ten bots to play a whole game.
MOST_BOT_MOVES = 5000
MOST_FRAMES = 12

Message = dict[str, Any]


class Moment(Struct, frozen=True):
    event: Event
    lines: tuple[Line, ...]
    state: Any
    paced: bool


class Sitting:
    """A locked match, and what has happened to it in this transaction."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.host = host_of(match.game)
        self.game = self.host.game
        self.state: Any = state_of(match) if match.state else None
        self.since = match.version
        self.moments: list[Moment] = []
        self.changed = {"state", "version"}
        self.nudged: int | None = None
        # What was broadcast, once the transaction has been committed.
        self.message: Message | None = None

    def set(self, **fields: object) -> None:
        for name, value in fields.items():
            setattr(self.match, name, value)
            self.changed.add("cast_json" if name == "cast" else name)

    def note(self, *lines: Line) -> None:
        self.add(Outcome(self.state, lines))

    def move(self, move: Any, move_id: str = "", *, by_bot: bool = False) -> None:
        outcome = self.game.apply(self.state, move, room_of(self.match))
        if outcome.lines or outcome.state != self.state:
            outcome = self.host.narrate(self.match, self.state, move, outcome)
            self.add(outcome, move, move_id, by_bot=by_bot)

    def add(
        self, outcome: Outcome[Any], move: Any = None, move_id: str = "", *, by_bot: bool = False
    ) -> None:
        self.state = outcome.state
        self.match.version += 1
        event = Event(
            match_id=self.match.pk,
            version=self.match.version,
            move_id=move_id,
            move="" if move is None else msgspec.json.encode(move).decode(),
            lines=msgspec.json.encode(outcome.lines).decode() if outcome.lines else "",
        )
        paced = by_bot and any(line.kind in ("play", "round") for line in outcome.lines)
        self.moments.append(Moment(event, outcome.lines, outcome.state, paced))
        if outcome.marks:
            self.host.record(self.match, outcome)

    def let_bots_move(self) -> None:
        """Here and now, since a background task would die with a restart or run twice."""
        bots = tuple(key for key, sitter in self.match.cast.seats.items() if sitter.bot)
        if not bots or self.match.paused:
            return
        room = room_of(self.match)
        for _ in range(MOST_BOT_MOVES):
            if (move := self.game.bot_move(self.state, bots, room)) is None:
                return
            move = self.host.speak(self.match, self.state, move)
            self.move(self.host.voice(move, room), by_bot=True)

    def save(self) -> None:
        self.match.state = msgspec.json.encode(self.state).decode()
        if self.match.over != self.game.is_over(self.state):
            # A pause ends with the game, and does not come back with a rewind.
            self.set(over=not self.match.over, paused=False)
        save_match(self.match, self.changed, [moment.event for moment in self.moments])

    def show(self) -> None:
        """A frame for the move itself, one for each thing a bot did that is worth watching, and the last."""
        last = len(self.moments) - 1
        stops = [index for index, each in enumerate(self.moments) if each.paced or index in (0, last)]
        frames, start = [], 0
        for stop in stops[-MOST_FRAMES:]:
            moment = self.moments[stop]
            said: list[Said] = [(each.event.version, each.lines) for each in self.moments[start : stop + 1]]
            extras = {"paced": moment.paced, "nudged": self.nudged if start == 0 else None}
            frames.append(frame_of(self.match, moment.state, moment.event.version, said, **extras))
            start = stop + 1
        # After a rewind no browser's log is right, so none may take this as the next thing.
        since = -1 if "epoch" in self.changed else self.since
        self.message = {"type": "frames", "since": since, "frames": [asdict(each) for each in frames]}
        send_on_commit(match_group(self.match.campaign_id, self.match.pk), self.message)
        announce(self.match.campaign_id, *self.host.topics)


@contextmanager
def sitting(match_id: int) -> Iterator[Sitting]:
    with transaction.atomic():
        sat = Sitting(locked_match(match_id))
        yield sat
        if not sat.moments:
            return
        sat.let_bots_move()
        sat.save()
        transaction.on_commit(sat.show)


@transaction.atomic
def open_match(
    campaign: Campaign,
    game: str,
    catalogue: Catalogue,
    cast: Cast,
    setup: Any,
    batch: Batch | None = None,
    *,
    rules_version: int | None = None,
) -> Match:
    """By the newest rules, unless it is a game from a file."""
    rules = host_of(game).game
    rules.check_knows(rules_version := rules_version or rules.rules_version)
    match = Match(campaign=campaign, game=game, batch=batch, rulebook=Rulebook.freeze(catalogue))
    match.cast, match.rules_version = cast, rules_version
    match.save()
    with sitting(match.pk) as sat:
        sat.add(sat.game.begin(setup, room_of(match)), setup)
    return sat.match
