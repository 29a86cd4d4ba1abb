from typing import cast

from django.db import models

from chargen.models.batch import Batch
from chargen.models.campaign import NAME_LENGTH, Campaign
from chargen.models.character import FRAME_LENGTH, STORY_LENGTH, Character
from chargen.rules.lives.people import Acquaintance, PastEvent, Role
from chargen.rules.pronouns import PRONOUNS_LENGTH

TRADE_LENGTH = 80
EVENT_NAME_LENGTH = 80


class StoryPerson(models.Model):
    """Someone in the stories. What they did, and whether they live, is in their `lines`."""

    class Part(models.TextChoices):
        LOVER = "lover"
        OBSTACLE = "obstacle", "Stood in the way"
        ENEMY = "enemy"
        RESCUER = "rescuer"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="story_people")
    name = models.CharField(max_length=NAME_LENGTH)
    pronouns = models.CharField(max_length=PRONOUNS_LENGTH, blank=True)
    trade = models.CharField(max_length=TRADE_LENGTH, blank=True, help_text="With no article: bell-founder")
    role = models.CharField(max_length=10, choices=Part, help_text="What they first came in as")
    character = models.ForeignKey(
        Character,
        models.SET_NULL,
        null=True,
        related_name="parts",
        help_text="The player's character who plays the part, and whose name and pronouns then count",
    )

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.character or self.name)

    @property
    def acquaintance(self) -> Acquaintance:
        """Select or prefetch `character` for a list."""
        pronouns = (self.character or self).pronouns
        return Acquaintance(
            str(self), cast(Role, self.role), pronouns, self.trade, self.pk, self.character_id
        )


class WorldEvent(models.Model):
    """What a spade or a joker did to the world. Each of its `lines` is what that did to one life."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="world_events")
    name = models.CharField(max_length=EVENT_NAME_LENGTH)
    text = models.CharField(max_length=STORY_LENGTH, blank=True)
    years_ago = models.PositiveSmallIntegerField(default=0, help_text="When it began")
    person = models.ForeignKey(
        StoryPerson, models.SET_NULL, null=True, related_name="events", help_text="Who was behind it"
    )
    struck = models.BooleanField(default=False, help_text="The GM struck its name and text")
    # Empty once its text has a player's own words in it, which every sheet then gives.
    frame = models.CharField(max_length=FRAME_LENGTH, blank=True, help_text="What it was composed from")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def happening(self) -> PastEvent:
        return PastEvent(self.name, self.text, self.years_ago, self.pk)


class StoryOffer(models.Model):
    """A line that was suggested to a seat, and so is never suggested at that table again."""

    batch = models.ForeignKey(Batch, models.CASCADE, related_name="offers")
    seat = models.CharField(max_length=200)
    card = models.CharField(max_length=3)
    frame = models.CharField(max_length=FRAME_LENGTH)
    draft = models.TextField(help_text="The line and who is in it, as JSON")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"An offer to {self.seat}"
