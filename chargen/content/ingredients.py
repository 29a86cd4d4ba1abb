"""The standard ingredients, and the rare ones with which every campaign's list begins."""

from functools import cache

from chargen.content.loader import load
from chargen.rules.alchemy import Ingredient


@cache
def ingredients() -> tuple[Ingredient, ...]:
    return load("ingredients", dict[str, tuple[Ingredient, ...]])["ingredient"]
