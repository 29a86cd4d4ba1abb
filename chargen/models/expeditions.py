import msgspec
from django.db import models

from chargen.models.campaign import Campaign, new_id
from chargen.models.cast import Dossier
from chargen.models.nation import Article
from chargen.rules.cast.factions import REGARDS
from chargen.rules.expeditions.chart import SkyChart
from chargen.rules.expeditions.jobs import PATRON_LENGTH, WORDS_LENGTH, Contract
from chargen.rules.expeditions.wilds import PURPOSES, TWISTS

MEMORY_LENGTH = 500


class Skymap(models.Model):
    """There is no row until somebody unrolls it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="chart")
    layout = models.JSONField(help_text="A SkyChart")
    leaderless = models.BooleanField(default=False, help_text="The group plays with no GM")

    def __str__(self) -> str:
        return "The sky chart"

    @property
    def sky(self) -> SkyChart:
        return msgspec.convert(self.layout, SkyChart)

    @sky.setter
    def sky(self, sky: SkyChart) -> None:
        self.layout = msgspec.json.decode(msgspec.json.encode(sky))


class Job(models.Model):
    """An offer. Its `key` holds in a copy of the campaign, and an expedition knows it by that."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="jobs")
    key = models.SlugField(default=new_id, db_index=False)
    purpose = models.CharField(max_length=12, choices=[(each, each) for each in PURPOSES])
    tract = models.PositiveSmallIntegerField(default=0)
    patron = models.CharField(max_length=PATRON_LENGTH, blank=True)
    role = models.CharField(max_length=10, blank=True, help_text="Their part in a character's life")
    faction = models.ForeignKey(Dossier, models.SET_NULL, null=True, related_name="+")
    goal = models.CharField(max_length=WORDS_LENGTH, blank=True)
    reward = models.PositiveIntegerField(default=0)
    deadline = models.PositiveIntegerField(default=0, help_text="A story day")
    secret = models.CharField(max_length=WORDS_LENGTH, blank=True)
    twist = models.CharField(max_length=8, choices=list(TWISTS.items()), blank=True)
    kept = models.BooleanField(default=False, help_text="The GM has worked on it, so fresh offers leave it")
    taken = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_job_of_a_key")]

    def __str__(self) -> str:
        return f"The job from {self.patron}" if self.patron else "The job"

    @property
    def contract(self) -> Contract:
        return msgspec.convert(self, Contract, from_attributes=True)

    @contract.setter
    def contract(self, contract: Contract) -> None:
        for name, value in msgspec.structs.asdict(contract).items():
            setattr(self, name, value)


class Repute(models.Model):
    """What a tribe thinks of the association, and why."""

    tribe = models.OneToOneField(Article, models.CASCADE, related_name="repute")
    key = models.SlugField(default=new_id, db_index=False)
    regard = models.SmallIntegerField(choices=list(REGARDS.items()), default=0)
    memory = models.CharField(max_length=MEMORY_LENGTH, blank=True, help_text="Follows “They remember that”")

    def __str__(self) -> str:
        return str(self.tribe)
