from django.db import models

from chargen.models.character import Character
from chargen.models.nation import Article
from chargen.rules.belief import LEVELS, Level, miracles_left

PLEA_LENGTH = 300
RANKS = [(level.rank, level.name) for level in LEVELS]


class Belief(models.Model):
    """It outlives a change of religion, so that leaving and coming back undoes none of the GM's rulings."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="belief")
    religion = models.ForeignKey(Article, models.SET_NULL, null=True, related_name="followers")
    rank = models.PositiveSmallIntegerField(choices=RANKS, default=0)
    ruled = models.BooleanField(default=False, help_text="The GM has ruled, so only the GM can raise it")
    offered = models.PositiveSmallIntegerField(choices=RANKS, null=True, help_text="Awaits the player")
    lowered = models.BooleanField(default=False, help_text="The player has yet to read that it fell")

    def __str__(self) -> str:
        return self.level.name

    @property
    def level(self) -> Level:
        return LEVELS[self.rank if self.religion_id else 0]

    @property
    def miracles_left(self) -> int:
        granted = sum(each.state == Miracle.State.GRANTED for each in self.character.miracles.all())
        return miracles_left(self.level, granted)


class Miracle(models.Model):
    class State(models.TextChoices):
        ASKED = "asked"
        GRANTED = "granted"
        REFUSED = "refused"

    character = models.ForeignKey(Character, models.CASCADE, related_name="miracles")
    plea = models.CharField(max_length=PLEA_LENGTH)
    state = models.CharField(max_length=10, choices=State, default=State.ASKED)
    unread = models.BooleanField(default=False, help_text="The player has yet to read the answer")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.plea
