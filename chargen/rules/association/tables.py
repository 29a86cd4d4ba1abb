"""The capital table, and suggestions for an association's charter and its ships."""

from collections.abc import Collection
from random import Random

from msgspec import Struct

from chargen.rules.association.wares import Level


class Tables(Struct, frozen=True, forbid_unknown_fields=True):
    published_kinds: tuple[str, ...]
    house_kinds: tuple[str, ...]
    bands: tuple[str, ...]
    emblems: tuple[str, ...]
    purposes: tuple[str, ...]
    ships: tuple[str, ...]
    levels: tuple[Level, ...]

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.published_kinds + self.house_kinds

    @property
    def names(self) -> list[str]:
        return [f"The {band} of the {emblem}" for band in self.bands for emblem in self.emblems]

    def ship_name(self, rng: Random, taken: Collection[str]) -> str:
        return rng.choice([name for name in self.ships if name not in taken] or self.ships)
