"""Where training points came from. The totals are the character's own `training`."""

from django.db import models

from chargen.models.calendar import Interlude
from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.calendar.dates import WEEK

SUBJECT_LENGTH = 80
PRAISE_LENGTH = 200


class Commendation(models.Model):
    """A skill that was used memorably on one game night."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="commendations")
    night = models.PositiveIntegerField()
    subject = models.CharField(max_length=SUBJECT_LENGTH, help_text="A skill or an attribute")
    points = models.PositiveSmallIntegerField(null=True, help_text="None until the GM has answered")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.character}: {self.subject}"


class Voice(models.Model):
    """A player speaking up for another's character."""

    commendation = models.ForeignKey(Commendation, models.CASCADE, related_name="voices")
    player = models.ForeignKey(Player, models.CASCADE, related_name="voices")
    remark = models.CharField(max_length=PRAISE_LENGTH, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["commendation", "player"], name="one_voice_a_player")]

    def __str__(self) -> str:
        return f"{self.player} for {self.commendation}"


class Regimen(models.Model):
    """Some weeks of practice. A character's are worked through in order."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="regimens")
    subject = models.CharField(max_length=SUBJECT_LENGTH)
    weeks = models.PositiveSmallIntegerField()
    approved = models.BooleanField(default=False, help_text="The GM agrees that there are time and means")
    stopped = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.character} at {self.subject}"

    @property
    def days(self) -> int:
        return self.weeks * WEEK


class Stint(models.Model):
    """The days of one interlude that went on a regimen."""

    regimen = models.ForeignKey(Regimen, models.CASCADE, related_name="stints")
    interlude = models.ForeignKey(Interlude, models.CASCADE, related_name="stints")
    days = models.PositiveSmallIntegerField()
    points = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.days} days of {self.regimen}"
