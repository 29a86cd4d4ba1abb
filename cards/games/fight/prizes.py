"""What a foe leaves when it is beaten. Each is a full copy, so a replay needs no outfitter."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from chargen.rules.belongings.items import MOST_COUNT, Item, Outfitter
from chargen.rules.monsters.creature import Creature
from chargen.rules.words import fold

MOST_PRIZES = 20
POCKET_DIE = 6


class Prize(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With no `item` it is the small coin."""

    count: Annotated[int, Meta(ge=1, le=MOST_COUNT)] = 1
    item: Item | None = None


Prizes = Annotated[tuple[Prize, ...], Meta(max_length=MOST_PRIZES)]


def prizes_from(creature: Creature, outfitter: Outfitter, rng: Random) -> tuple[Prize, ...]:
    """A person has a die of coin for each level, and any weapon that the outfitter knows."""
    if not creature.human:
        return ()
    coin = Prize(sum(rng.randint(1, POCKET_DIE) for _ in range(max(creature.level, 1))))
    keys = dict.fromkeys(outfitter.keys.get(fold(each.name), "") for each in creature.attacks)
    return (coin, *(Prize(item=outfitter.items[key]) for key in keys if key))[:MOST_PRIZES]
