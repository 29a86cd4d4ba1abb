from django.db import models


class Tally(models.Model):
    """How often one network has lately done something that is limited."""

    key = models.CharField(primary_key=True, max_length=100)
    count = models.PositiveIntegerField(default=0)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
