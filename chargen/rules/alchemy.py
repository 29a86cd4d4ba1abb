"""Ingredients, and the potions that combine their qualities."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from chargen.rules.catalogue import Standing
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, fold, listed

Rarity = Literal["standard", "rare", "unique"]

FORAGING_SKILL = "Natural Philosophy"
PRICES: Mapping[str, int] = {"standard": 1, "rare": 2, "unique": 3}
LISTED = ("standard", "rare")
FEWEST_PARTS, MOST_PARTS = 2, 6


class Ingredient(Struct, frozen=True):
    """Only a unique ingredient has a `place`."""

    name: str
    quality: str
    description: str = ""
    rarity: Rarity = "standard"
    standing: Standing = "homebrew"
    place: str = ""

    @property
    def price(self) -> int:
        return PRICES[self.rarity]

    def grows_at(self, place: str) -> bool:
        return fold(self.place) in ("", fold(place))


def points_after_buying(ingredient: Ingredient, points: int, place: str) -> int:
    if not ingredient.grows_at(place):
        raise Refusal(f"{ingredient.name} is found only at {ingredient.place}.")
    if (price := ingredient.price) > points:
        cost = counted(price, "point")
        raise Refusal(f"A {ingredient.rarity} ingredient costs {cost}, and you have {points} left.")
    return points - price


def check_recipe(parts: Sequence[Ingredient]) -> None:
    if not FEWEST_PARTS <= len(parts) <= MOST_PARTS:
        raise Refusal(f"A potion combines {FEWEST_PARTS} to {MOST_PARTS} ingredients, not {len(parts)}.")


def check_brewable(potion: str, lacking: Sequence[str]) -> None:
    if lacking:
        raise Refusal(f"{potion} needs {listed(lacking)}, which the satchel does not hold.")
