from zlib import crc32

import msgspec
from django.db import models

from chargen.models.campaign import NAME_LENGTH, Campaign
from chargen.models.character import Character
from chargen.rules.dice import deck
from chargen.rules.dice.check import modifier_terms
from chargen.rules.dice.combat_deck import CombatDeck, CombatResult
from chargen.rules.dice.mechanics import DEFAULT, mechanic_named
from chargen.rules.dice.outcome import Outcome
from chargen.rules.dice.protocol import Mechanic
from chargen.rules.dice.spending import Spending
from chargen.rules.dice.stakes import Stake

REASON_LENGTH, CARD_LENGTH = 120, 40


class Play(models.Model):
    """Where a campaign's play stands. There is no row until the GM changes something."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="play")
    mechanic_key = models.CharField(max_length=20, default=DEFAULT)
    night = models.PositiveIntegerField(default=1, help_text="An evening of the players'")
    day = models.PositiveIntegerField(default=1, help_text="A day of the characters'")
    struck_ingredients = models.JSONField(default=list, blank=True, help_text="Names of built-in ones")

    def __str__(self) -> str:
        return f"Game night {self.night}"

    @property
    def mechanic(self) -> Mechanic:
        return mechanic_named(self.mechanic_key)


class Role(models.TextChoices):
    """What a check is part of."""

    ALONE = "alone"
    MEMBER = "member", "One of a group"
    CONTENDER = "contender", "Against a rival"
    RIVAL = "rival", "Against each contender"
    HELPER = "helper"
    FORAGER = "forager"


class Staked(models.Model):
    stakes = models.JSONField(default=list, blank=True)

    class Meta:
        abstract = True

    @property
    def at_stake(self) -> tuple[Stake, ...]:
        return msgspec.convert(self.stakes, tuple[Stake, ...])


class Call(Staked):
    """The GM asks a character for a check. Rolling it, or withdrawing it, removes the row."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="calls")
    skill = models.CharField(max_length=80)
    small = models.SmallIntegerField(default=0)
    large = models.SmallIntegerField(default=0)
    reason = models.CharField(max_length=REASON_LENGTH, blank=True)
    role = models.CharField(max_length=10, choices=Role, default=Role.ALONE)
    joint = models.PositiveIntegerField(
        default=0, help_text="Shared by the calls and rolls of one group or contest"
    )

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.skill} from {self.character}"

    @property
    def terms(self) -> str:
        return " · ".join(modifier_terms(self.small, self.large))


class Roll(Staked):
    """A line of the log. It holds words and not references, so it reads the same whatever changes later."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="rolls")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="rolls")
    night = models.PositiveIntegerField()
    who = models.CharField(max_length=NAME_LENGTH)
    rolled_by = models.CharField(max_length=NAME_LENGTH)
    skill = models.CharField(max_length=80, blank=True)
    terms = models.TextField(help_text="The rank, the attribute and whatever helped or hindered")
    reason = models.CharField(max_length=REASON_LENGTH, blank=True)
    mechanic = models.CharField(max_length=40)
    result = models.JSONField()
    entered = models.BooleanField(default=False, help_text="Real dice")
    secret = models.BooleanField(default=False)
    buying = models.BooleanField(default=False, help_text="Its successes are still to be spent on its stakes")
    role = models.CharField(max_length=10, choices=Role, default=Role.ALONE)
    joint = models.PositiveIntegerField(default=0, help_text="As a call's. Help has one once it is used.")
    helps = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="help_given")
    verdict = models.TextField(blank=True, help_text="What its help, group or contest came to")
    spent = models.JSONField(default=dict, blank=True)
    struck = models.BooleanField(
        default=False, help_text="It was a mistake, and has given back what it spent"
    )
    in_match = models.BooleanField(default=False, help_text="A move of a live game, which a rewind strikes")
    patient = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="tendings")

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.who}: {self.skill}"

    @property
    def outcome(self) -> Outcome:
        return msgspec.convert(self.result, Outcome)

    @property
    def spending(self) -> Spending:
        return msgspec.convert(self.spent, Spending)

    @property
    def stamp(self) -> str:
        """Changes when the roll must be drawn again. Otherwise a page leaves its dice lying."""
        news = "-struck" if self.struck else f"-{crc32(self.verdict.encode())}" if self.verdict else ""
        return f"{self.id}-{self.buying}{news}"


class SpentTrait(models.Model):
    """One point, gone until the next game night."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="spent_traits")
    word = models.TextField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.word


def _one_of_each() -> list[str]:
    return list(deck.RESULTS)


class FightingDeck(models.Model):
    """What a player has set of a character's combat deck. There is no row until they set something."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="fighting_deck")
    chosen = models.JSONField(help_text="Six results, each as [attack, defence, damage]")
    strength = models.CharField(max_length=CARD_LENGTH)
    flaw = models.CharField(max_length=CARD_LENGTH)

    def __str__(self) -> str:
        return f"The combat deck of {self.character}"

    @property
    def deck(self) -> CombatDeck:
        return CombatDeck(tuple(CombatResult(*each) for each in self.chosen), self.strength, self.flaw)


class ActionDeck(models.Model):
    character = models.OneToOneField(Character, models.CASCADE, related_name="action_deck")
    chosen = models.JSONField(default=_one_of_each, help_text="The six results that the player sets")
    strength = models.CharField(max_length=CARD_LENGTH, default=deck.USUAL_STRENGTH)
    flaw = models.CharField(max_length=CARD_LENGTH, default=deck.USUAL_FLAW)
    drawn = models.JSONField(default=list, blank=True, help_text="Places in the deck")

    def __str__(self) -> str:
        return f"The action deck of {self.character}"

    @property
    def cards(self) -> tuple[deck.Card, ...]:
        return deck.deck(self.chosen, self.strength, self.flaw)

    @property
    def pile(self) -> tuple[deck.Card, ...]:
        return tuple(card for card in self.cards if card.place not in self.drawn)
