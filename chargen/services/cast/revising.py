"""A change to one dossier, of which the players hear only if it is one that they can see."""

from collections.abc import Iterator
from contextlib import contextmanager

from chargen.models.campaign import Campaign
from chargen.models.cast import Dossier
from chargen.services.cast.sight import knows
from chargen.services.changes import FOR_GM, announce, changing
from chargen.services.topics import Topic


@contextmanager
def revising(campaign: Campaign, dossier_id: int) -> Iterator[Dossier]:
    with changing(campaign):
        found = campaign.dossiers.exclude(character__npc=False).select_related("character")
        dossier = found.get(pk=dossier_id)
        yield dossier
        dossier.save()
        announce(campaign.pk, topic_for(dossier))


def topic_for(dossier: Dossier) -> str:
    return Topic.CAST if knows(None, dossier) else FOR_GM + Topic.CAST
