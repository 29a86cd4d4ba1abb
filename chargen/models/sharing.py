from django.db import models

from chargen.models.campaign import Player, new_key
from chargen.models.character import Character


class Share(models.Model):
    """A read-only link to one sheet. Withdrawing it deletes the row, so an old link never works again."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="share")
    key = models.CharField(max_length=32, unique=True, default=new_key)
    made_by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"A link to {self.character}"
