"""Which of the nation's tribes lives in a tract, and what it remembers."""

from random import Random

from django.db.models import QuerySet

from chargen.models.campaign import Campaign
from chargen.models.expeditions import MEMORY_LENGTH, Repute
from chargen.models.nation import Article
from chargen.rules.cast.factions import shifted
from chargen.rules.expeditions.chart import COLUMNS
from chargen.services.changes import changing
from chargen.services.nation.articles import annex
from chargen.services.topics import Topic


def reputes_of(campaign: Campaign) -> QuerySet[Repute]:
    found = Repute.objects.filter(tribe__campaign=campaign).order_by("tribe")
    return found.select_related("tribe").prefetch_related("tribe__entries")


def tribe_of(campaign: Campaign, tract: int, rng: Random) -> Repute:
    """Each has a few columns of the chart, turn about. A campaign that has none is given one."""
    with changing(campaign, Topic.EXPEDITIONS):
        tribes = campaign.articles.filter(kind=Article.Kind.TRIBE)
        if not tribes.exists():
            annex(campaign, Article.Kind.TRIBE, (), rng)
        return Repute.objects.get_or_create(tribe=tribes[tract % COLUMNS // 2 % tribes.count()])[0]


def impress(campaign: Campaign, key: str, by: int, memory: str) -> tuple[int, str]:
    """Gives how far its regard moved, and what it remembered before, for moving it back."""
    with changing(campaign, Topic.EXPEDITIONS):
        if (repute := reputes_of(campaign).filter(key=key).first()) is None:
            return 0, ""
        had = repute.regard, repute.memory
        repute.regard, repute.memory = shifted(repute.regard, by), memory[:MEMORY_LENGTH]
        repute.save()
        return repute.regard - had[0], had[1]
