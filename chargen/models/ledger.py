from django.db import models

from chargen.models.association import FLAVOUR_LENGTH, TITLE_LENGTH, Goods
from chargen.models.campaign import Campaign, Player
from chargen.models.character import Character
from chargen.rules.association.books import Posting

STORY_DATE_LENGTH = 40


class Asset(Goods):
    """A copy of what was bought, which no change of prices touches. The ledger says if it is still held."""

    class State(models.TextChoices):
        READY = "ready"
        AWAY = "away"
        DAMAGED = "damaged", "Damaged or hurt"
        IDLE = "idle", "Out of action"
        CAPTURED = "captured"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="assets")
    title = models.CharField(max_length=TITLE_LENGTH, blank=True, help_text="Its own name, as ships have")
    state = models.CharField(max_length=8, choices=State, default=State.READY)
    keeper = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="kept_assets")
    remark = models.CharField(max_length=FLAVOUR_LENGTH, blank=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.title} ({self.name})" if self.title else self.name


class Entry(models.Model):
    """A line of the ledger. It is never changed or removed, only reversed by a later one."""

    class Kind(models.TextChoices):
        CAPITAL = "capital"
        INCOME = "income"
        PURCHASE = "purchase"
        SALE = "sale"
        EXPENSE = "expense"
        LOSS = "loss"
        REVERSAL = "reversal"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries")
    date = models.DateField()
    story_date = models.CharField(
        max_length=STORY_DATE_LENGTH, blank=True, help_text="By the game's calendar"
    )
    kind = models.CharField(max_length=8, choices=Kind)
    text = models.CharField(max_length=400)
    amount = models.IntegerField(help_text="Money in is positive")
    by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="entries")
    asset = models.ForeignKey(Asset, models.CASCADE, null=True, related_name="entries")
    reverses = models.OneToOneField("self", models.CASCADE, null=True, related_name="reversal")
    founding = models.BooleanField(default=False, help_text="Made while shopping, and not at the GM's desk")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text

    @property
    def posting(self) -> Posting:
        return Posting(self.id, self.kind, self.amount, self.asset_id, self.reverses_id, self.founding)
