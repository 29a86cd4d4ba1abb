import msgspec
from django.db import models

from chargen.models.campaign import Campaign
from chargen.models.ledger import Entry
from chargen.rules.calendar.dates import Upshot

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
