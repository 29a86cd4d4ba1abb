from chargen.rules.alchemy import Ingredient
from chargen.rules.monsters.creature import Creature


def ingredients_of(creature: Creature) -> list[Ingredient]:
    """Each is unique to the creature, so that it cannot be foraged afterwards."""
    return [
        Ingredient(each.name, each.quality, each.description, "unique", creature.standing, creature.name)
        for each in creature.harvest
    ]
