"""The bestiary."""

from functools import cache

from chargen.content.loader import load
from chargen.rules.monsters.bestiary import Bestiary
from chargen.rules.monsters.creature import Creature

CREATURE_FILES = ("surface", "depths", "sky", "people")


@cache
def bestiary() -> Bestiary:
    files = (load(f"monsters/{name}", dict[str, Creature]) for name in CREATURE_FILES)
    return Bestiary(creatures={key: creature for file in files for key, creature in file.items()})
