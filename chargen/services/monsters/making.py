"""A campaign's own creatures: designed, stitched together or brought in a file."""

from random import Random

import msgspec
from msgspec.structs import replace

from chargen.models.campaign import Campaign, Player
from chargen.models.monsters import own_key
from chargen.rules.monsters.creature import Creature
from chargen.rules.monsters.limits import check_creature
from chargen.rules.monsters.stitching import stitched
from chargen.rules.refusal import Refusal
from chargen.services.changes import changing
from chargen.services.monsters.species import Species, all_species, species_of
from chargen.services.setting import setting_of
from chargen.services.topics import Topic
from chargen.services.undoing import Scope

MOST_OWN = 500


def add_creature(campaign: Campaign, creature: Creature) -> Species:
    check_creature(creature)
    with changing(campaign, Topic.MONSTERS):
        if campaign.specimens.filter(design__isnull=False).count() >= MOST_OWN:
            raise Refusal(f"A campaign can have at most {MOST_OWN} creatures of its own. Delete one first.")
        row = campaign.specimens.create(key=own_key(), design=msgspec.to_builtins(creature))
    return Species(row.key, creature, own=True)


def _fresh(campaign: Campaign, place: str, danger: str, rng: Random | None) -> Creature:
    earlier = (each.creature for each in all_species(campaign))
    return stitched(setting_of(campaign).bestiary.workshop, place, danger, rng or Random(), earlier)


def stitch(campaign: Campaign, place: str, danger: str, rng: Random | None = None) -> Species:
    with changing(campaign):
        return add_creature(campaign, _fresh(campaign, place, danger, rng))


def restitch(campaign: Campaign, key: str, place: str, danger: str) -> None:
    """Another monster takes its place, which is only for one that the players know nothing of."""
    with changing(campaign):
        if (species := _own(campaign, key)).learned:
            raise Refusal(f"The players know of {species.creature.name} already, so make a new monster.")
        _store(campaign, key, _fresh(campaign, place, danger, None))


def _own(campaign: Campaign, key: str) -> Species:
    if not (species := species_of(campaign, key)).own:
        raise Refusal(f"{species.creature.name} is built in. Make a copy of it, and change that.")
    return species


def _store(campaign: Campaign, key: str, creature: Creature) -> None:
    with changing(campaign, Topic.MONSTERS):
        campaign.specimens.filter(key=key).update(design=msgspec.to_builtins(creature))


def revise_creature(campaign: Campaign, key: str, creature: Creature) -> None:
    check_creature(creature)
    with changing(campaign):
        if (old := _own(campaign, key).creature) != replace(creature, standing=old.standing):
            _store(campaign, key, replace(creature, standing="homebrew"))


def remove_creature(campaign: Campaign, key: str) -> None:
    with changing(campaign, Topic.MONSTERS):
        _own(campaign, key)
        campaign.specimens.filter(key=key).delete()


def creature_scope(me: Player, key: str) -> Scope:
    if not me.is_gm:
        raise Refusal("Only the GM can do that.")
    return Scope([me.campaign.specimens.filter(key=key)], [Topic.MONSTERS])
