from django.db import models

from chargen.models.campaign import Player
from chargen.models.character import Character


class Gift(models.Model):
    """The news that a character has a new player. Reading it deletes the row."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="gift")
    giver = models.ForeignKey(Player, models.CASCADE, related_name="+")
    receiver = models.ForeignKey(Player, models.CASCADE, related_name="gifts")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.character}, for {self.receiver}"
