"""Harvest from a creature that died outside a live fight."""

from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.rules.monsters.harvest import ingredients_of
from chargen.rules.refusal import Refusal
from chargen.services.monsters.learning import learn
from chargen.services.monsters.species import species_of
from chargen.services.play.foraging import stow
from chargen.services.play.rights import playing
from chargen.services.topics import Topic

MOST_DEAD = 40


def harvest(gm: Player, character: Character, key: str, dead: int = 1) -> None:
    """Each of the dead gives one of each ingredient for every Body die."""
    with playing(gm, character, Topic.PLAY):
        if not (creature := species_of(gm.campaign, key).creature).harvest:
            raise Refusal(f"There is nothing to harvest from {creature.name}.")
        for ingredient in ingredients_of(creature):
            stow(character, ingredient, dead * creature.body_dice)
        learn(gm.campaign, key, "seen", "harvest")
