"""What a foe leaves when it is beaten. Each is a full copy, so a replay needs no bestiary."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from chargen.rules.alchemy import Ingredient
from chargen.rules.belongings.items import MOST_COUNT, Item, Outfitter
from chargen.rules.monsters.creature import Creature
from chargen.rules.monsters.harvest import ingredients_of
from chargen.rules.words import fold

MOST_PRIZES = 20
POCKET_DIE = 6


class Prize(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Some of an `item`, or of an `ingredient`. With neither it is the small coin."""

    count: Annotated[int, Meta(ge=1, le=MOST_COUNT)] = 1
    item: Item | None = None
    ingredient: Ingredient | None = None

    @property
    def kind(self) -> str:
        return "harvest" if self.ingredient else "item" if self.item else "coin"


Prizes = Annotated[tuple[Prize, ...], Meta(max_length=MOST_PRIZES)]


def prizes_from(creature: Creature, outfitter: Outfitter, rng: Random) -> tuple[Prize, ...]:
    """A person has a die of coin for each level, and any weapon that the outfitter knows."""
    prizes = [Prize(creature.body_dice, ingredient=each) for each in ingredients_of(creature)]
    if creature.human:
        prizes.append(Prize(sum(rng.randint(1, POCKET_DIE) for _ in range(max(creature.level, 1)))))
        keys = dict.fromkeys(outfitter.keys.get(fold(each.name), "") for each in creature.attacks)
        prizes += [Prize(item=outfitter.items[key]) for key in keys if key]
    return tuple(prizes[:MOST_PRIZES])
