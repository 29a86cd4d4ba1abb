"""What characters own. A row with no character is the association's, in its stores."""

from functools import cached_property

import msgspec
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q

from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.models.ledger import Entry
from chargen.rules.belongings.coin import MOST_COIN
from chargen.rules.belongings.gear import Holding
from chargen.rules.belongings.items import MOST_COUNT, Item

WHY_LENGTH, WHAT_LENGTH = 120, 1000


class Purse(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="purses")
    character = models.OneToOneField(Character, models.CASCADE, null=True, related_name="purse")
    coin = models.PositiveIntegerField(default=0, validators=[MaxValueValidator(MOST_COIN)])
    kit = models.CharField(max_length=16, blank=True, help_text="A hash of the kit that was packed")
    dealt = models.BooleanField(default=False, help_text="Its kit can no longer be swapped for another")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign"], condition=Q(character=None), name="one_cash_box")
        ]

    def __str__(self) -> str:
        return f"The purse of {self.character or 'the stores'}"


class Belonging(models.Model):
    class Use(models.TextChoices):
        UNSAID = ""
        READY = "ready"
        STOWED = "stowed"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="belongings")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="belongings")
    figures = models.JSONField(help_text="A copy of the item, which no change of the rules touches")
    count = models.PositiveSmallIntegerField(
        default=1, validators=[MinValueValidator(1), MaxValueValidator(MOST_COUNT)]
    )
    use = models.CharField(max_length=6, blank=True, choices=Use)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.item.name

    @cached_property
    def item(self) -> Item:
        return msgspec.convert(self.figures, Item)

    @property
    def holding(self) -> Holding:
        return Holding(self.item, self.count, self.use)  # type: ignore[arg-type]


class Dealing(models.Model):
    """Something changed hands. Its kind says whether it has a giver, a taker or both."""

    class Kind(models.TextChoices):
        PURCHASE = "purchase"
        SALE = "sale"
        PAYMENT = "payment"
        LOSS = "loss"
        GIFT = "gift"
        LOOT = "loot"
        FIND = "find"
        DEPOSIT = "deposit"
        DRAWING = "drawing"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="dealings")
    kind = models.CharField(max_length=8, choices=Kind)
    giver = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    taker = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    what = models.CharField(max_length=WHAT_LENGTH)
    coin = models.PositiveIntegerField(default=0)
    reason = models.CharField(max_length=WHY_LENGTH, blank=True)
    by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    night = models.PositiveIntegerField(default=1)
    entry = models.OneToOneField(Entry, models.SET_NULL, null=True, related_name="dealing")

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.what
