"""Who and what is in the scene now. Being in it reveals nothing."""

from chargen.models.campaign import Campaign
from chargen.rules.refusal import Refusal
from chargen.services.cast.revising import revising
from chargen.services.changes import changing
from chargen.services.topics import Topic

MOST_IN_A_SCENE = 30


def set_in_scene(campaign: Campaign, dossier_id: int, *, present: bool) -> None:
    with revising(campaign, dossier_id) as dossier:
        others = campaign.dossiers.filter(in_scene=True).exclude(pk=dossier_id)
        if present and others.count() >= MOST_IN_A_SCENE:
            raise Refusal(f"A scene has room for {MOST_IN_A_SCENE}. Let someone leave, or end the scene.")
        dossier.in_scene = present


def end_scene(campaign: Campaign) -> None:
    with changing(campaign, Topic.CAST):
        campaign.dossiers.filter(in_scene=True).update(in_scene=False)
