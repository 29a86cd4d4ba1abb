"""What the players have found out. It is the whole party's, and only the GM takes any of it back."""

from collections.abc import Collection

from chargen.models.campaign import Campaign
from chargen.models.journal import Happening
from chargen.rules.monsters.knowledge import FACTS
from chargen.services.changes import changing
from chargen.services.journal.happenings import note, take_back
from chargen.services.monsters.species import find_species, species_of
from chargen.services.topics import Topic


def set_learned(campaign: Campaign, key: str, facts: Collection[str]) -> None:
    with changing(campaign, Topic.MONSTERS):
        species = species_of(campaign, key)
        learned = [fact for fact in FACTS if fact in facts]
        specimen, _ = campaign.specimens.update_or_create(key=key, defaults={"learned": learned})
        if "seen" not in learned:
            take_back(campaign, specimen)
        elif "seen" not in species.learned:
            note(campaign, Happening.Kind.OTHER, f"First seen: {species.creature.name}.", about=specimen)


def learn(campaign: Campaign, key: str, *facts: str) -> None:
    """A fight may outlast its creature, so a key that is gone is no fault."""
    with changing(campaign):
        if (species := find_species(campaign, key)) and not species.learned.issuperset(facts):
            set_learned(campaign, key, species.learned.union(facts))
