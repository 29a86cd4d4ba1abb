from django.db import models

from chargen.models.campaign import Player
from chargen.rules.catalogue import Requirement


class Goal(models.Model):
    """Where a player wants to end up. Like a hand, it stays with them when characters move, and is secret."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="goal")
    template = models.CharField(max_length=80, blank=True)
    skill = models.CharField(max_length=80, blank=True)
    rank = models.PositiveSmallIntegerField(null=True)

    def __str__(self) -> str:
        return f"The goal of {self.player}"

    @property
    def requirement(self) -> Requirement:
        return Requirement(template=self.template, skill=self.skill, min=self.rank)
