"""The campaign's breeds: the setting's, and those that the group designs together."""

from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from chargen.models.birds import Bird, Strain
from chargen.models.campaign import Campaign
from chargen.models.monsters import own_key
from chargen.rules.birds.breeds import Breed
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.setting import setting_of
from chargen.services.topics import Topic

MOST_BREEDS = 200
UNNAMED = "A new breed"


def own_breeds(campaign: Campaign) -> dict[str, Breed]:
    return {each.key: each.breed for each in campaign.strains.reverse()}


def breeds_of(campaign: Campaign) -> dict[str, Breed]:
    """Its own first, the newest at the top."""
    return {**own_breeds(campaign), **setting_of(campaign).aviary.breeds}


def breed_of(campaign: Campaign, key: str) -> Breed:
    if (breed := breeds_of(campaign).get(key)) is None:
        raise Refusal("There is no such breed in this campaign.", "breed")
    return breed


def begin_breed(campaign: Campaign, parent: str = "") -> Strain:
    with changing(campaign, Topic.BIRDS):
        if campaign.strains.count() >= MOST_BREEDS:
            raise Refusal(f"A campaign keeps {MOST_BREEDS} breeds of its own. Remove one first.")
        breed = breed_of(campaign, parent) if parent else Breed("", 2, 2, 2, 2, 2, 2)
        breed = replace(breed, name=UNNAMED, about="", standing="homebrew")
        return campaign.strains.create(key=own_key(), design=msgspec.to_builtins(breed))


def rework(campaign: Campaign, key: str, change: Callable[[Breed], Breed]) -> None:
    """On the breed as it stands, so that two people's changes both stay and the budget holds."""
    with changing(campaign, Topic.BIRDS):
        strain = campaign.strains.get(key=key)
        strain.design = msgspec.to_builtins(change(strain.breed))
        strain.save()


def remove_breed(campaign: Campaign, key: str) -> None:
    with changing(campaign, Topic.BIRDS):
        strain = campaign.strains.get(key=key)
        if Bird.objects.filter(flight__campaign=campaign, breed=key).exists():
            raise Refusal(f"The association has had a flight of {strain}, so the breed stays.")
        strain.delete()
