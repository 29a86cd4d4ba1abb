"""The bestiary."""

from functools import cache
from typing import Any

import msgspec

from chargen.content.loader import load
from chargen.rules.monsters.bestiary import Bestiary
from chargen.rules.monsters.creature import Creature
from chargen.rules.monsters.workshop import Workshop

CREATURE_FILES = ("surface", "depths", "sky", "people")
WORKSHOP_FILES = ("habitats", "bodies", "purposes", "gifts")


@cache
def bestiary() -> Bestiary:
    files = (load(f"monsters/{name}", dict[str, Creature]) for name in CREATURE_FILES)
    tables = (load(f"monsters/workshop/{name}", dict[str, Any]) for name in WORKSHOP_FILES)
    return Bestiary(
        creatures={key: creature for file in files for key, creature in file.items()},
        workshop=msgspec.convert({key: table for file in tables for key, table in file.items()}, Workshop),
    )
