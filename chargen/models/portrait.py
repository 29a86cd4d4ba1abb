from django.db import models

from chargen.models.character import Character


class Portrait(models.Model):
    """A table of its own, so that no query for characters carries a picture."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="portrait")
    image = models.BinaryField(help_text="A small JPEG")

    def __str__(self) -> str:
        return f"A portrait of {self.character}"
