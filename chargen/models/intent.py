from django.db import models
from django.utils import timezone

from chargen.models.campaign import Campaign, Player, new_key


class Receipt(models.Model):
    """The answer that an intent got, which any repeat of it gets too."""

    key = models.CharField(primary_key=True, max_length=64, help_text="A hash of browser, address and id")
    created = models.DateTimeField(default=timezone.now, db_index=True)
    # Unconstrained, since the answer may be that the campaign has just been deleted.
    campaign = models.ForeignKey(
        Campaign,
        models.CASCADE,
        null=True,
        db_constraint=False,
        related_name="+",
        help_text="Set where the answer has words in it, so that they go with the campaign",
    )
    status = models.PositiveSmallIntegerField(default=0, help_text="0 until it is answered")
    headers = models.JSONField(default=dict)
    body = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return self.key[:8]


class Undo(models.Model):
    """Some rows as they stood on either side of one act."""

    key = models.CharField(primary_key=True, max_length=32, default=new_key)
    created = models.DateTimeField(default=timezone.now, db_index=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    scope = models.CharField(max_length=200, help_text="The dotted path of the function that finds the rows")
    arguments = models.JSONField()
    before = models.TextField()
    after = models.TextField()

    def __str__(self) -> str:
        return self.scope
