"""The one way in which a match changes: lock it, apply the rules, save, and only then show."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random, SystemRandom
from typing import Any

import msgspec
from django.db import connection, transaction
from django.db.models import Q
from msgspec import Struct
from msgspec.structs import asdict, replace

from cards.games.game import Line, Outcome
from cards.games.throws import Spent, play
from cards.models import Cast, Event, Match, Outlay
from cards.services.live import outlays
from cards.services.live.host import host_of
from cards.services.live.showing import Said, Sketch, match_group, room_of, sketch_of, state_of
from cards.services.live.storage import locked_match, save_match
from chargen.models.batch import Batch
from chargen.models.campaign import Campaign
from chargen.models.rulebook import Rulebook
from chargen.rules.catalogue import Catalogue
from chargen.rules.dice.hands import Chance
from chargen.rules.refusal import Refusal
from chargen.services.changes import announce, send_on_commit
from chargen.services.idioms import frozen_idiom
from chargen.services.topics import Topic
from chargen.speech import speaking

# Enough for a table of ten bots to play a whole game.
MOST_BOT_MOVES = 5000
MOST_FRAMES, MOST_CHANGES = 12, 100
DICE: Random = SystemRandom()

Message = dict[str, Any]
_easel = ThreadPoolExecutor(1, "frames")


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
        self.sketches: list[Sketch] = []
        # What was broadcast, once the transaction has been committed.
        self.message: Message | None = None
        # None while a file is read: each move then has its own dice, nothing is spent, and no bot moves.
        self.rng: Random | None = DICE
        # Whether a match that it opened, or that opened it, may now be owed a result.
        self.owes = False

    def set(self, **fields: object) -> None:
        for name, value in fields.items():
            setattr(self.match, name, value)
            self.changed.add("cast_json" if name == "cast" else name)

    def note(self, *lines: Line) -> None:
        self.add(Outcome(self.state, lines))

    def move(self, move: Any, move_id: str = "", *, by_bot: bool = False) -> None:
        move, outcome = play(self.game, self.state, move, room_of(self.match), self.rng)
        if outcome.lines or outcome.state != self.state:
            outcome = self.host.narrate(self.match, self.state, move, outcome)
            self.add(outcome, move, move_id, by_bot=by_bot)

    def catch_up(self) -> None:
        for _ in range(MOST_CHANGES):
            if not self.host.behind or (move := self.host.behind(self.match, self.state)) is None:
                return
            self.move(move)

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
        if outcome.marks and self.rng:
            for mark in outcome.marks:
                if isinstance(mark, Spent):
                    self.lay_out(outlays.spend(self.match, mark))
            self.lay_out(self.host.charge(self.match, outcome))

    def lay_out(self, laid: Iterable[Outlay]) -> None:
        """Files these under the latest move, so that a rewind to before it takes them back."""
        for each in laid:
            each.match, each.version = self.match, self.match.version
            each.save()
            self.owes |= each.kind == outlays.OPENED

    def let_bots_move(self) -> None:
        """Here and now, since a background task would die with a restart or run twice."""
        bots = tuple(key for key, sitter in self.match.cast.seats.items() if sitter.bot)
        if not (bots or self.game.own_move) or self.match.paused or not self.rng:
            return
        room = replace(room_of(self.match), hand=Chance(self.rng))
        for _ in range(MOST_BOT_MOVES):
            move = self.game.own_move(self.state, room) if self.game.own_move else None
            if move is None and (not bots or (move := self.game.bot_move(self.state, bots, room)) is None):
                return
            move = self.host.speak(self.match, self.state, move)
            self.move(self.host.voice(move, room), by_bot=True)

    def save(self) -> None:
        self.match.state = msgspec.json.encode(self.state).decode()
        if self.match.over != self.game.is_over(self.state):
            # A pause ends with the game. Only the rewind that opens it again can bring one.
            paused = self.match.over and self.match.paused and "paused" in self.changed
            self.set(over=not self.match.over, paused=paused)
            self.owes = True
        save_match(self.match, self.changed, [moment.event for moment in self.moments])

    def _sketches(self) -> list[Sketch]:
        """A frame for the move itself, one for each thing a bot did that is worth watching, and the last."""
        last = len(self.moments) - 1
        stops = [index for index, each in enumerate(self.moments) if each.paced or index in (0, last)]
        sketches, start = [], 0
        # Of a long run the middle is skipped, and never the move that somebody is waiting to see.
        del stops[1 : 1 - MOST_FRAMES]
        for stop in stops:
            moment = self.moments[stop]
            said: list[Said] = [(each.event.version, each.lines) for each in self.moments[start : stop + 1]]
            extras = {"paced": moment.paced, "nudged": self.nudged if start == 0 else None}
            sketches.append(sketch_of(self.match, moment.state, moment.event.version, said, **extras))
            start = stop + 1
        return sketches

    def draw_ahead(self) -> None:
        """Has the first frame drawn while the commit waits for the disk. Nothing is sent before `show`."""
        if self.moments:
            first, *rest = self._sketches()
            self.sketches = [_easel.submit(first).result, *rest]

    def show(self) -> None:
        first, *rest = self.sketches or self._sketches()
        frames, group = [first()], match_group(self.match.campaign_id, self.match.pk)
        # After a rewind no browser's log is right, so none may take this as the next thing.
        since = -1 if "epoch" in self.changed else self.since
        if rest and since > 0:
            # Nobody need wait to see the move while the bots' answers are drawn.
            send_on_commit(group, {"type": "frames", "since": since, "frames": [asdict(frames[0])]})
        frames += (draw() for draw in rest)
        self.message = {"type": "frames", "since": since, "frames": [asdict(each) for each in frames]}
        send_on_commit(group, self.message)
        if not self.since or "over" in self.changed:
            announce(self.match.campaign_id, *dict.fromkeys((*self.host.topics, Topic.GAMES)))
        else:
            # Whoever is at this game has the frames, and no banner of it.
            announce(self.match.campaign_id, *self.host.topics, but=group)


@contextmanager
def sitting(match_id: int) -> Iterator[Sitting]:
    commits = not connection.in_atomic_block
    with transaction.atomic():
        sat = Sitting(locked_match(match_id))
        with speaking(frozen_idiom(sat.match.almanac)):
            yield sat
            if not sat.moments:
                return
            sat.let_bots_move()
        sat.save()
        transaction.on_commit(sat.show)
        if sat.owes and sat.rng:
            _bring_results(sat.match)
        if commits:
            sat.draw_ahead()


def _bring_results(match: Match) -> None:
    """Each match that another opened, and that is over, gives that one its result once."""
    laid = Outlay.objects.filter(Q(match=match) | Q(child=match))
    owed = laid.filter(kind=outlays.OPENED, child__over=True)
    for opened in owed.select_related("child"):
        assert opened.child
        with sitting(opened.match_id) as sat:
            if sat.match.over or laid.filter(kind=outlays.ANSWERED, child=opened.child).exists():
                continue
            sat.catch_up()
            if move := sat.host.answer(sat.state, opened.child, opened.detail):
                sat.move(move)
                sat.lay_out([Outlay(kind=outlays.ANSWERED, child=opened.child)])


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
    rng: Random | None = None,
    moves: Iterable[Any] | None = None,
) -> Match:
    """By the newest rules, unless it is a game from a file. With `moves` it is replayed, dice and all."""
    host = host_of(game)
    rules, most = host.game, host.venue.most
    if not batch and campaign.matches.filter(game=game).count() >= most:
        raise Refusal(f"A campaign keeps {most:,} of these. The GM can delete an old one.")
    rules.check_knows(rules_version := rules_version or rules.rules_version)
    match = Match(campaign=campaign, game=game, batch=batch, rulebook=Rulebook.freeze(catalogue))
    match.cast, match.rules_version = cast, rules_version
    match.save()
    with sitting(match.pk) as sat:
        sat.rng = (rng or sat.rng) if moves is None else None
        setup, outcome = play(sat.game, None, setup, room_of(match), sat.rng)
        sat.add(outcome, setup)
        for move in moves or ():
            sat.move(move)
    return sat.match
