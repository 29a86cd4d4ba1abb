"""The house price list and capital table, and suggestions for an association's charter."""

from collections.abc import Collection, Mapping
from functools import cache
from random import Random
from typing import Any

import msgspec

from chargen.content.loader import load
from chargen.rules.association.tables import Tables
from chargen.rules.association.wares import Ware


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


@cache
def rewordings() -> Mapping[str, str]:
    return load("rewordings", dict[str, str])


def ship_name(rng: Random, taken: Collection[str]) -> str:
    return tables().ship_name(rng, taken)
