"""A card about to be played, as the composer of stories sees it."""

from functools import cached_property
from random import Random

from msgspec.structs import replace

from cards.games.game import chance
from cards.games.meddling.deck import DIAMOND, suit
from cards.games.meddling.moves import PlayCard
from cards.games.meddling.state import Play, Table
from cards.models import Match
from cards.services.live.showing import room_of
from chargen.models.lives import StoryOffer
from chargen.rules.catalogue import Template
from chargen.rules.lives.circumstances import why_not_in
from chargen.rules.lives.people import EVENTS
from chargen.rules.lives.saga import Prompting, Saga, Telling
from chargen.rules.refusal import Refusal
from chargen.services.lives import offers
from chargen.services.lives.reading import Reached, saga_of

STORY_KINDS = {"C": "block", "H": "romance", "S": "upheaval", "D": "escape", "X": "joker"}
_DELETED = Template("", "", "background")


class Cue:
    """`table` is as it was before the card. Nothing is read from the database until it is needed."""

    def __init__(self, match: Match, table: Table, move: PlayCard) -> None:
        assert match.batch_id is not None
        self.match, self.table, self.move, self.batch_id = match, table, move, match.batch_id
        self.kind = STORY_KINDS[suit(move.card)]
        self.ids = match.cast.characters
        self.catalogue = room_of(match).catalogue

    @cached_property
    def beneath(self) -> list[Play]:
        """The cards under a diamond, from the top down."""
        lying, pile = {play.card: play for play in self.table.plays}, []
        on = self.move.on if suit(self.move.card) == DIAMOND else ""
        while on in lying:
            pile.append(lying[on])
            on = lying[on].on
        return pile

    @cached_property
    def target(self) -> str:
        """The character whose line the player writes. A diamond on an event is told of the one they hold."""
        if self.kind in EVENTS:
            return ""
        named = self.beneath[-1].character if self.beneath else self.move.character
        return named or self.table.seat(self.move.seat).holds

    @property
    def aim(self) -> str:
        forced = self.move.template if self.kind == "romance" else ""
        return f"{self.table.round} {self.target} {forced} {self.beneath[0].card if self.beneath else ''}"

    @cached_property
    def saga(self) -> Saga:
        by_id, table = self.catalogue.by_id, self.table
        reached = {
            self.ids[each.name]: Reached(
                each.life.age, [by_id.get(id, _DELETED) for id in each.life.taken], each.shielded
            )
            for each in table.characters
        }
        hands = {seat.key: seat.hand for seat in table.seats}
        return offers.with_offers(
            saga_of(self.batch_id, reached, [play.beat for play in table.plays]),
            self.batch_id,
            self.move.seat,
            lambda seat, card, aim: card in hands.get(seat, ()) and aim.startswith(f"{table.round} "),
        )

    @cached_property
    def life(self) -> int:
        """For an event, the life that it reaches first."""
        if self.target:
            return self.ids[self.target]
        return max(self.saga.lives.values(), key=lambda life: life.ago).id

    def parts(self) -> dict[str, str]:
        """The seat's own characters, each with what keeps it from playing the part, if anything does."""
        seat, lives = self.table.seat(self.move.seat), self.saga.lives
        own = [
            each.name for each in self.table.characters if seat.key == each.creator or seat.holds == each.name
        ]
        return {name: why_not_in(lives[self.ids[name]], lives[self.life], self.kind) for name in own}

    @cached_property
    def part(self) -> int | None:
        if not self.move.part:
            return None
        if why := self.parts().get(
            self.move.part, "Only a character that you began or hold can play the part."
        ):
            raise Refusal(why, "part")
        return self.ids[self.move.part]

    @cached_property
    def prompting(self) -> Prompting:
        root = self.beneath[-1] if self.beneath else None
        template = self.catalogue.by_id.get(root.template if root else self.move.template)
        prompting = Prompting(kind=self.kind, life=self.life, part=self.part)
        if template:
            prompting = replace(prompting, template=template.name, calling=template.calling)
        if root is None:
            return prompting
        # Every second diamond undoes an escape, and the next one makes it good again.
        undone = self.beneath[0] if len(self.beneath) % 2 == 0 else root
        told = [each for each in self.saga.memories if each.beat == undone.beat and not each.struck]
        foe = next((each.behind or each.person for each in told if not each.dies), None)
        is_dead = any(each.dies and each.person == foe for each in self.saga.memories)
        event = next((each.event for each in self.saga.memories if each.beat == root.beat and each.event), "")
        return replace(
            prompting,
            from_=STORY_KINDS[suit(undone.card)],
            foe=foe if foe and foe.character is None and not is_dead else None,
            event="" if root.character else event or "the troubles",
        )

    @cached_property
    def rng(self) -> Random:
        return Random(chance(self.table.seed, "story", self.table.beat, self.move.seat, self.saga.asked))

    def suggest(self) -> Telling | None:
        """None for a card that is aimed at nothing, and for a heart that a shield will turn."""
        if self.kind in ("block", "romance") and not self.prompting.template:
            return None
        if (self.kind == "escape" and not self.beneath) or (
            self.kind == "romance" and self.saga.lives[self.life].shielded
        ):
            return None
        row = StoryOffer(batch_id=self.batch_id, seat=self.move.seat, card=self.move.card)
        return offers.offer(self.saga, self.prompting, self.rng, row, self.aim)
