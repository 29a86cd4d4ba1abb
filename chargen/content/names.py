"""Suggested names, from cultures of our own invention."""

from functools import cache
from random import Random

from msgspec import Struct

from chargen.content.loader import load


class Culture(Struct, frozen=True, forbid_unknown_fields=True):
    given: tuple[str, ...]
    family: tuple[str, ...]


@cache
def _cultures() -> tuple[Culture, ...]:
    return tuple(load("names", dict[str, Culture]).values())


def suggest_name(rng: Random) -> str:
    """Both halves come from one culture, so that they sound as if they belong together."""
    culture = rng.choice(_cultures())
    return f"{rng.choice(culture.given)} {rng.choice(culture.family)}"
