import msgspec
from django.db import models

from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.models.ledger import Asset
from chargen.rules.ships.design import Design
from chargen.rules.ships.stations import STATIONS


class LaidOut(models.Model):
    layout = models.JSONField(help_text="A Design")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.design.name

    @property
    def design(self) -> Design:
        return msgspec.convert(self.layout, Design)

    @design.setter
    def design(self, design: Design) -> None:
        self.layout = msgspec.to_builtins(design)


class Blueprint(LaidOut):
    """A ship that the group is laying out."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="blueprints")
    builder = models.CharField(
        max_length=200, blank=True, help_text="A city's name, or empty for a foreign yard"
    )

    class Meta:
        ordering = ["id"]


class Vessel(LaidOut):
    """One of the association's ships. An asset with none is whole, and of the stock design that fits it."""

    asset = models.OneToOneField(Asset, models.CASCADE, related_name="vessel")
    scars = models.JSONField(default=dict, help_text="The integrity that each section lacks, by its id")
    ready_on = models.PositiveIntegerField(default=0, help_text="The story day on which she leaves the dock")


class Berth(models.Model):
    """A character's usual station on a ship."""

    ship = models.ForeignKey(Asset, models.CASCADE, related_name="berths")
    character = models.ForeignKey(Character, models.CASCADE, related_name="berths")
    station = models.CharField(max_length=10, choices=[(key, each.label) for key, each in STATIONS.items()])

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["ship", "character"], name="one_berth_a_ship")]

    def __str__(self) -> str:
        return f"{self.character} at the {self.station}"
