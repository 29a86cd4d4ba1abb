"""The house price list and capital table, and suggestions for an association's charter."""

from collections.abc import Collection, Mapping
from functools import cache
from random import Random
from typing import Any

import msgspec

from chargen.content.loader import load
from chargen.rules.association.wares import Level, Ware


class Tables(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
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


@cache
def tables() -> Tables:
    return load("associations", Tables)


@cache
def house_prices() -> Mapping[str, Ware]:
    return {
        key: msgspec.convert({"key": key, "category": category, **figures}, Ware)
        for category, wares in load("prices", dict[str, dict[str, dict[str, Any]]]).items()
        for key, figures in wares.items()
    }


def ship_name(rng: Random, taken: Collection[str]) -> str:
    return rng.choice([name for name in tables().ships if name not in taken] or tables().ships)
