import msgspec
from django.db import models

from chargen.models.campaign import Campaign
from chargen.models.cast import Dossier
from chargen.models.character import Character
from chargen.models.ledger import Asset, Entry
from chargen.rules.calendar.dates import Upshot
from chargen.rules.calendar.events import Aftermath, Recourse
from chargen.rules.cast.veil import Veil

WHY_LENGTH = 120


class Calendar(models.Model):
    """There is no row until the GM changes something. Today is never stored: the interludes add up to it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="calendar")
    opening = models.PositiveIntegerField(
        null=True, help_text="The ordinal of the story's first day, if it is not the setting's"
    )
    upkeep = models.BooleanField(default=True)
    events = models.BooleanField(default=True)
    training = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"The calendar of {self.campaign}"


class Interlude(models.Model):
    """Some days that passed in one step. What they brought is in rows that name it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="interludes")
    start = models.PositiveIntegerField(help_text="The story day on which it began")
    days = models.PositiveSmallIntegerField()
    why = models.CharField(max_length=WHY_LENGTH, blank=True)
    upshots = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["start"]
        constraints = [models.UniqueConstraint(fields=["campaign", "start"], name="one_interlude_a_day")]

    def __str__(self) -> str:
        return f"Days {self.start} to {self.end}"

    @property
    def end(self) -> int:
        return self.start + self.days

    @property
    def brought(self) -> tuple[Upshot, ...]:
        return msgspec.convert(self.upshots, tuple[Upshot, ...])


class Due(models.Model):
    """A month's upkeep or income in the ledger."""

    interlude = models.ForeignKey(Interlude, models.CASCADE, related_name="dues")
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="due")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.entry)


class Incident(models.Model):
    """A month's event, in the words and sums that it was drawn with, and what answering it did."""

    interlude = models.ForeignKey(Interlude, models.CASCADE, related_name="incidents")
    key = models.CharField(max_length=40)
    title = models.CharField(max_length=WHY_LENGTH)
    text = models.CharField(max_length=1000)
    choices = models.JSONField()
    asset = models.ForeignKey(Asset, models.SET_NULL, null=True, related_name="+")
    faction = models.ForeignKey(Dossier, models.SET_NULL, null=True, related_name="+")
    secret = models.BooleanField(default=False, help_text="Its faction was hidden when it was drawn")
    answered = models.BooleanField(default=False)
    chosen = models.PositiveSmallIntegerField(null=True, help_text="None if it was let go by")
    went_otherwise = models.BooleanField(default=False)
    entries = models.ManyToManyField(Entry, related_name="+", blank=True)
    was_state = models.CharField(max_length=8, blank=True, choices=[("", "Unchanged"), *Asset.State.choices])
    moved = models.SmallIntegerField(default=0, help_text="How far the faction's standing did move")
    delay = models.OneToOneField(Interlude, models.SET_NULL, null=True, related_name="cause")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.title

    @property
    def recourses(self) -> tuple[Recourse, ...]:
        return msgspec.convert(self.choices, tuple[Recourse, ...])

    @property
    def recourse(self) -> Recourse | None:
        return None if self.chosen is None else self.recourses[self.chosen]

    @property
    def ending(self) -> Aftermath | None:
        return chosen.endings[self.went_otherwise] if (chosen := self.recourse) else None

    @property
    def is_secret(self) -> bool:
        """An event gives its faction's standing away, so a name and a face are not enough."""
        return self.faction.veil != Veil.SHOWN if self.faction else self.secret


class Birthday(models.Model):
    """It offers a year, which the player takes or leaves."""

    interlude = models.ForeignKey(Interlude, models.CASCADE, related_name="birthdays")
    character = models.ForeignKey(Character, models.CASCADE, related_name="birthdays")
    answered = models.BooleanField(default=False)
    turned = models.PositiveSmallIntegerField(null=True, help_text="The age that they grew to, if they did")
    was_closed = models.BooleanField(default=False, help_text="Their stack, before they did")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"A birthday of {self.character}"
