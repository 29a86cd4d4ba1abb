"""Suggested names, from cultures of our own invention."""

from collections.abc import Iterable
from functools import cache
from random import Random

from chargen.content.loader import load
from chargen.rules.names import Culture, name_from


@cache
def cultures() -> tuple[Culture, ...]:
    return tuple(load("names", dict[str, Culture]).values())


def suggest_name(rng: Random, taken: Iterable[str] = ()) -> str:
    return name_from(cultures(), rng, taken)
