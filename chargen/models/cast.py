from django.db import models
from django.urls import reverse

from chargen.models.campaign import NAME_LENGTH, Campaign
from chargen.models.character import Character
from chargen.models.nation import Article
from chargen.rules.cast.factions import CLOCK_SIZES, REGARDS, USUAL_CLOCK
from chargen.rules.cast.veil import VEILS, Veil

SORT_LENGTH = 80
JOTTING_LENGTH = 1000
DOSSIER_NOTES_LENGTH = 10_000
KINDS = {"person": "People", "faction": "Factions", "place": "Places"}
# No veil lets a player read these.
GMS_OWN = ("goals", "personality", "resources", "plan", "notes")


class Dossier(models.Model):
    """What the GM has prepared of a person, a faction or a place.

    Every non-player character has one. Its `name`, `sort` and `veil` are then unused, since the character has
    its own. Select `character` for a list.
    """

    class Kind(models.TextChoices):
        PERSON = "person"
        FACTION = "faction"
        PLACE = "place"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="dossiers")
    kind = models.CharField(max_length=8, choices=Kind)
    character = models.OneToOneField(Character, models.CASCADE, null=True, related_name="dossier")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    sort = models.CharField(max_length=SORT_LENGTH, blank=True, help_text="A guild, a lighthouse")
    veil = models.CharField(max_length=6, choices=VEILS, default=Veil.HIDDEN.value)
    region = models.ForeignKey(Article, models.SET_NULL, null=True, related_name="+")
    known = models.CharField(max_length=JOTTING_LENGTH, blank=True, help_text="Revealed with the name")
    goals = models.CharField(max_length=JOTTING_LENGTH, blank=True)
    personality = models.CharField(max_length=JOTTING_LENGTH, blank=True)
    resources = models.CharField(max_length=JOTTING_LENGTH, blank=True)
    plan = models.CharField(max_length=JOTTING_LENGTH, blank=True)
    notes = models.CharField(max_length=DOSSIER_NOTES_LENGTH, blank=True)
    standing = models.SmallIntegerField(choices=list(REGARDS.items()), default=0)
    clock = models.PositiveSmallIntegerField(default=0)
    clock_size = models.PositiveSmallIntegerField(
        choices=[(each, str(each)) for each in CLOCK_SIZES], default=USUAL_CLOCK
    )
    outsider = models.BooleanField(default=False, help_text="A person who is not on the association's roster")
    in_scene = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.character or self.name)

    def get_absolute_url(self) -> str:
        return reverse("dossier", args=[self.campaign_id, self.pk])

    @property
    def shown(self) -> str:
        """The veil that counts."""
        return (self.character or self).veil

    @property
    def what(self) -> str:
        return self.character.occupation if self.character else self.sort

    @property
    def is_due(self) -> bool:
        """Its plan has come to a head."""
        return self.clock >= self.clock_size
