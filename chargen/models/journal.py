from typing import Any

from django.db import models

from chargen.models.campaign import Campaign, Player
from chargen.rules.search import searchable

NIGHT_TITLE_LENGTH, HAPPENING_LENGTH, PASSAGE_LENGTH = 80, 2000, 4000


class Night(models.Model):
    """A game night's page of the journal. There is no row until something is on it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="nights")
    number = models.PositiveIntegerField(help_text="As `Play.night` counts them")
    title = models.CharField(max_length=NIGHT_TITLE_LENGTH, blank=True)
    date = models.DateField(null=True, blank=True, help_text="The evening on which it was played")
    stirred = models.DateTimeField(null=True, blank=True, help_text="When something last happened in it")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_page_a_night")]

    def __str__(self) -> str:
        return self.heading

    @property
    def heading(self) -> str:
        return self.title or f"Game night {self.number}"


class OnThePage(models.Model):
    text = models.TextField()
    secret = models.BooleanField(default=False, help_text="For GMs alone")
    searchable = models.TextField(default="", help_text="The text as a search compares it")

    class Meta:
        abstract = True
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text

    def save(self, **options: Any) -> None:
        self.searchable = searchable(self.text)
        super().save(**options)


class Happening(OnThePage):
    """What the journal noted by itself. It holds words, and so outlives the row that it tells of."""

    class Kind(models.TextChoices):
        FIGHT = "fight", "Fights"
        BATTLE = "battle", "Battles"
        EXPEDITION = "expedition", "Expeditions"
        PERSON = "person", "People met"
        PLACE = "place", "Places"
        AGREEMENT = "agreement", "Agreements"
        ROLL = "roll", "Rolls to remember"
        LOOT = "loot", "Loot"
        MONEY = "money", "Money"
        TIME = "time", "Time passes"
        TRAINING = "training", "Training"
        OTHER = "other", "Also"

    night = models.ForeignKey(Night, models.CASCADE, related_name="happenings")
    kind = models.CharField(max_length=12, choices=Kind)
    about_model = models.CharField(max_length=60, blank=True)
    about_id = models.PositiveBigIntegerField(null=True, blank=True)
    part = models.CharField(max_length=80, blank=True, help_text="Tells apart several about one row")

    class Meta(OnThePage.Meta):
        indexes = [models.Index(fields=["about_model", "about_id"], name="happenings_by_source")]


class Passage(OnThePage):
    """What one person wrote on a night's page. Each has their own, so nobody types over another."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="passages")
    author = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="passages")
