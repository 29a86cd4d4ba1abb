import zlib

from django.db import models

from chargen.models.campaign import NAME_LENGTH, Campaign
from chargen.models.character import FRAME_LENGTH, STORY_LENGTH, Character
from chargen.models.lives import StoryPerson
from chargen.rules.ties.bonds import BONDS, Attachment

_BONDS = list(BONDS.items())


class Tie(models.Model):
    """What two characters are to each other, from the moment that a player first answers or writes it.

    `text` is what both have agreed, and stands on their sheets. `proposal` is what they have yet to agree.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ties")
    one = models.ForeignKey(Character, models.CASCADE, related_name="ties_from")
    other = models.ForeignKey(Character, models.CASCADE, null=True, related_name="ties_to")
    absent = models.CharField(
        max_length=NAME_LENGTH, blank=True, help_text="The other's name, if only one came in a file"
    )
    offered = models.BooleanField(default=False, help_text="It takes the place of this pair's offer")
    bond = models.CharField(max_length=8, choices=_BONDS, default="past")
    text = models.CharField(max_length=STORY_LENGTH, blank=True)
    proposed_bond = models.CharField(max_length=8, choices=_BONDS, default="past")
    proposal = models.CharField(max_length=STORY_LENGTH, blank=True)
    one_agrees = models.BooleanField(default=False)
    other_agrees = models.BooleanField(default=False)
    declined = models.BooleanField(default=False)
    frame = models.CharField(max_length=FRAME_LENGTH, blank=True, help_text="What it was composed from")
    beat = models.PositiveIntegerField(null=True, help_text="The card that the composed words rest on")
    passed = models.JSONField(default=list, help_text="The wordings that were offered before this one")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text or self.proposal

    @property
    def key(self) -> str:
        """How a page names it. An offer has no row yet, and keeps its name when it gets one."""
        return "-".join(map(str, sorted(self.pair))) if self.offered else f"t{self.pk}"

    @property
    def latest(self) -> str:
        return self.proposal or self.text

    @property
    def latest_bond(self) -> str:
        return self.proposed_bond if self.proposal else self.bond

    @property
    def stamp(self) -> str:
        return f"{zlib.crc32(ascii((self.latest_bond, self.latest)).encode()):08x}"

    def told_from(self, character_id: int) -> Attachment:
        other = self.other if character_id == self.one_id else self.one
        return Attachment(str(other or self.absent), self.bond, self.text)

    @property
    def ends(self) -> list[Character]:
        return [self.one, self.other] if self.other else [self.one]

    @property
    def pair(self) -> frozenset[int]:
        return frozenset(filter(None, (self.one_id, self.other_id)))


class Embodiment(models.Model):
    """Someone of the stories who has been made a character. With no `person`, they are known by `name`."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="embodiment")
    person = models.OneToOneField(StoryPerson, models.SET_NULL, null=True, related_name="embodiment")
    name = models.CharField(max_length=NAME_LENGTH)
    walked_on = models.ForeignKey(
        Character, models.SET_NULL, null=True, related_name="+", help_text="Whose prose they were in"
    )

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
