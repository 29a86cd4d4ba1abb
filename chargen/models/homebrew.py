import msgspec
from django.db import models

from chargen.models.almanac import Almanac
from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.models.rulebook import Rulebook
from chargen.rules.catalogue import Catalogue


class CampaignRules(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="rules")
    edition = models.ForeignKey(
        Rulebook,
        models.PROTECT,
        related_name="+",
        help_text="The built-in content, until the GM takes a newer",
    )
    almanac = models.ForeignKey(
        Almanac,
        models.PROTECT,
        null=True,
        related_name="+",
        help_text="The edition's other kinds of content. The first edition had none of its own",
    )
    homebrew = models.TextField(
        default="{}", help_text="JSON as text, which keeps its order and keys a cache"
    )

    def __str__(self) -> str:
        return f"The rules of {self.campaign}"


class KeptRules(models.Model):
    """Skills, Edges and maneuvers as a character knew them before the rules changed.

    Its templates are the steps that the GM has chosen not to update.
    """

    character = models.OneToOneField(Character, models.CASCADE, related_name="kept_rules")
    entries = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"The rules that {self.character} keeps"

    @property
    def catalogue(self) -> Catalogue:
        return msgspec.convert(self.entries, Catalogue)


class PendingSpreadsheet(models.Model):
    """An upload between its preview and the GM's decision."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="pending_spreadsheet")
    filename = models.CharField(max_length=255)
    data = models.BinaryField()

    def __str__(self) -> str:
        return self.filename
