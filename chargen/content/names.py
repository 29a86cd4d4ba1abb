"""Suggested names, from cultures of our own invention."""

from collections.abc import Iterable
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


def suggest_name(rng: Random, taken: Iterable[str] = ()) -> str:
    """Both halves come from one culture. A given name that is taken returns only when it has no other."""
    used = {word for name in taken for word in name.split()}
    culture = rng.choice(_cultures())
    given = [name for name in culture.given if name not in used] or culture.given
    return f"{rng.choice(given)} {rng.choice(culture.family)}"
