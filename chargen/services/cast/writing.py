"""The GM's own words in a dossier, and striking one out."""

from collections.abc import Mapping
from typing import Any

from chargen.models.campaign import Player
from chargen.models.cast import Dossier
from chargen.models.nation import Home
from chargen.rules.refusal import Refusal
from chargen.services.association.roster import dismiss_npc
from chargen.services.building.editing import editing
from chargen.services.cast.revealing import note_meeting
from chargen.services.cast.revising import revising, topic_for
from chargen.services.changes import announce, changing
from chargen.services.journal.happenings import noted
from chargen.services.topics import Topic
from chargen.services.undoing import Scope

# The fields that a person's character keeps, by their names there.
OF_THE_CHARACTER = {"name": "name", "sort": "occupation"}


def write(gm: Player, dossier_id: int, values: Mapping[str, Any]) -> None:
    with revising(gm.campaign, dossier_id) as dossier:
        for field, value in values.items():
            if dossier.character_id and field in OF_THE_CHARACTER:
                with editing(gm, dossier.character_id) as character:
                    setattr(character, OF_THE_CHARACTER[field], value)
                dossier.character = character
            else:
                setattr(dossier, field, value)
        dossier.clock = min(dossier.clock, dossier.clock_size)
        if "outsider" in values:
            announce(gm.campaign_id, Topic.ASSOCIATION)
        if "region" in values and dossier.character:
            if dossier.region:
                Home.objects.update_or_create(
                    character=dossier.character, defaults={"region": dossier.region}
                )
            else:
                Home.objects.filter(character=dossier.character).delete()
        if values.keys() & OF_THE_CHARACTER and noted(gm.campaign, dossier).exists():
            note_meeting(dossier)


def strike_out(gm: Player, dossier_id: int) -> None:
    with changing(gm.campaign):
        dossier = gm.campaign.dossiers.exclude(character__npc=False).get(pk=dossier_id)
        announce(gm.campaign_id, topic_for(dossier))
        if dossier.character_id:
            dismiss_npc(gm.campaign, dossier.character_id)
        else:
            dossier.delete()


def dossier_at_stake(me: Player, dossier_id: int) -> Scope:
    if not me.is_gm:
        raise Refusal("Only the GM can do that.")
    return Scope([Dossier.objects.filter(campaign=me.campaign, pk=dossier_id)], [Topic.CAST])
