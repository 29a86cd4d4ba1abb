"""Every non-player character has a dossier from the moment that it is one."""

from chargen.models.campaign import Campaign
from chargen.models.cast import Dossier
from chargen.models.character import Character
from chargen.services.changes import FOR_GM, announce
from chargen.services.topics import Topic

# Of factions, and of places.
MOST_OF_A_KIND = 2000


def enrol(character: Character) -> None:
    if character.npc:
        Dossier.objects.get_or_create(
            character=character, campaign_id=character.campaign_id, kind=Dossier.Kind.PERSON
        )
        announce(character.campaign_id, FOR_GM + Topic.CAST)


def enrol_all(campaign: Campaign) -> None:
    Dossier.objects.bulk_create(
        Dossier(campaign=campaign, kind=Dossier.Kind.PERSON, character=each)
        for each in campaign.characters.filter(npc=True, dossier=None)
    )
