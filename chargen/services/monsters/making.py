"""A campaign's own creatures: designed, stitched together or brought in a file."""

from random import Random

from msgspec.structs import replace

from chargen.models.campaign import Campaign, Player
from chargen.models.monsters import own_key, stored
from chargen.rules.monsters.creature import Creature
from chargen.rules.monsters.limits import check_creature
from chargen.rules.monsters.stitching import pictured, stitched
from chargen.rules.monsters.workshop import PLACES
from chargen.rules.refusal import Refusal
from chargen.services.changes import FOR_GM, announce, changing
from chargen.services.monsters.species import Species, all_species, species_of
from chargen.services.setting import setting_of
from chargen.services.topics import Topic
from chargen.services.undoing import Scope
from chargen.speech import word

MOST_OWN = 500


def _topic(*, known: bool) -> str:
    """Players are not even told that something has changed, unless they know of it."""
    return Topic.MONSTERS if known else FOR_GM + Topic.MONSTERS


def add_creature(campaign: Campaign, creature: Creature) -> Species:
    check_creature(creature)
    creature = pictured(setting_of(campaign).bestiary.workshop, creature)
    with changing(campaign, _topic(known=False)):
        if campaign.specimens.filter(design__isnull=False).count() >= MOST_OWN:
            raise Refusal(f"A campaign can have at most {MOST_OWN} creatures of its own. Delete one first.")
        key = campaign.specimens.create(key=own_key(), design=stored(creature)).key
    return Species(key, creature, own=True)


def _fresh(campaign: Campaign, place: str, danger: str, rng: Random) -> Creature:
    earlier = (each.creature for each in all_species(campaign) if each.own)
    place = place or rng.choice(list(PLACES))
    return stitched(setting_of(campaign).bestiary.workshop, place, danger, rng, earlier)


def stitch(campaign: Campaign, place: str, danger: str, rng: Random | None = None) -> Species:
    """With no place, it may be from anywhere."""
    with changing(campaign):
        return add_creature(campaign, _fresh(campaign, place, danger, rng or Random()))


def restitch(campaign: Campaign, key: str, danger: str) -> None:
    """Another monster from the same place is put in its stead."""
    with changing(campaign):
        if (species := own_species(campaign, key)).learned:
            raise Refusal(
                f"The players know of {species.creature.name} already, so make a new {word('monster')}."
            )
        _store(campaign, species, _fresh(campaign, next(iter(species.creature.places), ""), danger, Random()))


def own_species(campaign: Campaign, key: str) -> Species:
    if not (species := species_of(campaign, key)).own:
        raise Refusal(f"{species.creature.name} is built in. Make a copy of it, and change that.")
    return species


def _store(campaign: Campaign, species: Species, creature: Creature) -> None:
    with changing(campaign, _topic(known=bool(species.learned))):
        campaign.specimens.filter(key=species.key).update(design=stored(creature))


def revise_creature(campaign: Campaign, key: str, creature: Creature) -> None:
    check_creature(creature)
    with changing(campaign):
        species = own_species(campaign, key)
        _store(campaign, species, replace(species, creature=creature).whole)


def remove_creature(campaign: Campaign, key: str) -> None:
    with changing(campaign):
        announce(campaign.pk, _topic(known=bool(own_species(campaign, key).learned)))
        campaign.specimens.filter(key=key).delete()


def creature_scope(me: Player, key: str) -> Scope:
    if not me.is_gm:
        raise Refusal("Only the GM can do that.")
    return Scope([me.campaign.specimens.filter(key=key)], [_topic(known=False)])
