from typing import Self

import msgspec
from django.db import models

from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.rules.alchemy import LISTED, PRICES, Ingredient
from chargen.rules.wounds.effects import Dose, PotionEffect

NAME_LENGTH, QUALITY_LENGTH, DESCRIPTION_LENGTH, PLACE_LENGTH, EFFECT_LENGTH = 60, 40, 200, 80, 500


class Described(models.Model):
    name = models.CharField(max_length=NAME_LENGTH)
    quality = models.CharField(max_length=QUALITY_LENGTH)
    description = models.CharField(max_length=DESCRIPTION_LENGTH, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class AddedIngredient(Described):
    """What a campaign has added to its rare list, or the GM to the standard one."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="added_ingredients")
    rarity = models.CharField(max_length=10, choices=[(each, each) for each in LISTED], default="rare")

    class Meta:
        ordering = ["id"]

    @property
    def ingredient(self) -> Ingredient:
        return msgspec.convert(self, Ingredient, from_attributes=True)


class Stock(Described):
    """A copy of an ingredient in a satchel. It stays when it runs out, since recipes name it."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="satchel")
    rarity = models.CharField(max_length=10, choices=[(rarity, rarity) for rarity in PRICES])
    standing = models.CharField(
        max_length=10, choices=[(each, each) for each in ("published", "house", "homebrew")]
    )
    place = models.CharField(max_length=PLACE_LENGTH, blank=True)
    count = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["id"]

    @classmethod
    def of(cls, character: Character, ingredient: Ingredient) -> Self:
        return cls(character=character, **msgspec.structs.asdict(ingredient))

    @property
    def ingredient(self) -> Ingredient:
        return msgspec.convert(self, Ingredient, from_attributes=True)


class Forage(models.Model):
    """A character's latest foraging, and the points that are left from it."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="forage")
    day = models.PositiveIntegerField()
    place = models.CharField(max_length=PLACE_LENGTH)
    points = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return self.place


class Potion(models.Model):
    """A recipe, and the doses brewed from it."""

    class Verdict(models.TextChoices):
        WAITING = "waiting", "Waiting for the GM"
        APPROVED = "approved", "Approved"
        RETURNED = "returned", "Sent back"

    character = models.ForeignKey(Character, models.CASCADE, related_name="potions")
    name = models.CharField(max_length=NAME_LENGTH)
    effect = models.CharField(max_length=EFFECT_LENGTH)
    parts = models.JSONField(help_text="[ingredient, quality] pairs")
    verdict = models.CharField(max_length=10, choices=Verdict, default=Verdict.WAITING)
    remark = models.CharField(max_length=DESCRIPTION_LENGTH, blank=True, help_text="The GM's")
    revision = models.PositiveIntegerField(default=1, help_text="So that the GM approves what the GM read")
    doses = models.PositiveIntegerField(default=0)
    applies = models.JSONField(null=True, blank=True, help_text="What the rules do with a dose, if anything")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def applied(self) -> PotionEffect | None:
        return msgspec.convert(self.applies, PotionEffect) if self.applies else None

    @property
    def dose(self) -> Dose:
        return Dose(str(self.pk), self.name, self.applied, self.doses, self.effect)

    @property
    def part_names(self) -> list[str]:
        return [name for name, _ in self.parts]
