"""A setting's creatures, and the tables from which new ones are stitched together."""

from collections.abc import Mapping

from msgspec import Struct

from chargen.rules.monsters.creature import Creature
from chargen.rules.monsters.workshop import Workshop


class Bestiary(Struct, frozen=True):
    creatures: Mapping[str, Creature]
    workshop: Workshop
