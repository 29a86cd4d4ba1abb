import msgspec
from django.db import models

from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.models.ledger import Asset
from chargen.models.monsters import KEY_LENGTH
from chargen.rules.birds.breeds import NAME_LENGTH, Breed


class Strain(models.Model):
    """A breed of the campaign's own."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="strains")
    key = models.SlugField(max_length=KEY_LENGTH, db_index=False)
    design = models.JSONField(help_text="A Breed")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_strain_of_a_key")]

    def __str__(self) -> str:
        return self.breed.name

    @property
    def breed(self) -> Breed:
        return msgspec.convert(self.design, Breed)


class Bird(models.Model):
    """One of the six of a flight. A flight has no rows until one of its birds is changed."""

    flight = models.ForeignKey(Asset, models.CASCADE, related_name="birds")
    place = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NAME_LENGTH)
    breed = models.SlugField(max_length=KEY_LENGTH, db_index=False)
    quirk = models.SlugField(max_length=KEY_LENGTH, db_index=False, blank=True)
    rider = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="mounts")
    marked = models.PositiveSmallIntegerField(default=0, help_text="As it was on that day")
    hurt_on = models.PositiveIntegerField(default=0, help_text="A story day, from which a box heals daily")

    class Meta:
        ordering = ["flight_id", "place"]
        constraints = [models.UniqueConstraint(fields=["flight", "place"], name="one_bird_a_perch")]

    def __str__(self) -> str:
        return self.name
