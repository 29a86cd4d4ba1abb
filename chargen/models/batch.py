from django.db import models

from chargen.models.campaign import NAME_LENGTH, Campaign

BRIEF_LENGTH = 200


class Batch(models.Model):
    """Characters made together: one table and its options."""

    class Stage(models.TextChoices):
        GATHERING = "gathering"
        PLAYING = "playing"
        DONE = "done"

    class Redraw(models.TextChoices):
        NONE = "none", "None: the quickest game"
        LAST_CARD = "last-card", "Draw one on playing your last: a long game"
        EACH_ROUND = "each-round", "Draw one each round"

    class Keep(models.TextChoices):
        HOLDER = "holder", "The character you end with"
        CREATOR = "creator", "The character you began"

    # Templates would call the classes themselves.
    redraws, keeps = Redraw.choices, Keep.choices

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="batches")
    name = models.CharField(max_length=NAME_LENGTH)
    age = models.PositiveSmallIntegerField(default=30)
    cards = models.BooleanField(default=True)
    hand_size = models.PositiveSmallIntegerField(default=5)
    redraw = models.CharField(max_length=12, choices=Redraw, default=Redraw.NONE)
    jokers = models.BooleanField(default=False)
    keep = models.CharField(max_length=12, choices=Keep, default=Keep.HOLDER)
    stories_required = models.BooleanField(default=False)
    stage = models.CharField(max_length=12, choices=Stage, default=Stage.GATHERING)
    brief = models.CharField(max_length=BRIEF_LENGTH, blank=True, help_text="What the GM says they share")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def cards_ahead(self) -> bool:
        return self.cards and self.stage != self.Stage.DONE
