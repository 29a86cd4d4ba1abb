"""Loot by chance."""

from collections import Counter
from random import Random

from chargen.rules.belongings.gear import Holding
from chargen.rules.belongings.items import Item, Outfitter

MOST_FINDS = 4


def hoard(outfitter: Outfitter, worth: int, rng: Random) -> tuple[list[Holding], int]:
    """A few things and some coin, whose prices add up to `worth`. Treasures and rarities turn up most."""
    found: Counter[Item] = Counter()
    left = worth
    for _ in range(MOST_FINDS):
        fitting = [each for each in outfitter.offered.values() if left / 8 <= each.price <= left * 0.7]
        if not fitting:
            break
        weights = [6 if each.rare or each.kind == "treasure" else 1 for each in fitting]
        [item] = rng.choices(fitting, weights)
        found[item] += 1
        left -= item.price
    return [Holding(item, count) for item, count in found.items()], left
