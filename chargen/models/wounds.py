from django.db import models

from chargen.models.calendar import Interlude
from chargen.models.character import Character


class Recovery(models.Model):
    """The boxes that healed during an interlude, which come back if it is turned back."""

    interlude = models.ForeignKey(Interlude, models.CASCADE, related_name="recoveries")
    character = models.ForeignKey(Character, models.CASCADE, related_name="recoveries")
    healed = models.JSONField(help_text="By attribute")

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "recoveries"

    def __str__(self) -> str:
        return f"The recovery of {self.character}"
