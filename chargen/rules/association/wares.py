"""What an association can buy, and the capital that it starts with."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from chargen.rules.catalogue import Standing

CATEGORIES = {
    "bases": "Bases",
    "ships": "Ships",
    "flights": "Birds and bats",
    "people": "People",
    "spies": "Spies",
    "workshops": "Workshops",
    "libraries": "Libraries",
    "holdings": "Land and trade",
    "stores": "Arms and stores",
}
SHIP_SIZES = ("small", "large", "great")
MOST_CROWNS = 1_000_000


class Ware(Struct, frozen=True, forbid_unknown_fields=True):
    """One line of a price list. `ship` is a size, for what a city has to build."""

    key: str
    name: str
    category: str
    price: int
    flavour: str = ""
    ship: str = ""
    standing: Standing = "house"


class Level(Struct, frozen=True, forbid_unknown_fields=True):
    """A row of the capital table, reached by a d20 from `lowest` to `highest`."""

    name: str
    capital: int
    lowest: int
    highest: int
    flavour: str


def roll_level(levels: Sequence[Level], rng: Random) -> tuple[int, Level]:
    die = rng.randint(1, 20)
    return die, next(level for level in levels if level.lowest <= die <= level.highest)


def beyond_yards(ship: str, largest: str | None) -> bool:
    """Whether a ship is too big for cities whose best yard builds `largest`."""
    return bool(ship) and (largest is None or SHIP_SIZES.index(ship) > SHIP_SIZES.index(largest))


def figure(amount: int) -> str:
    return f"{amount:,}".replace("-", "−")


def crowns(amount: int) -> str:
    return f"{figure(amount)} {'crown' if abs(amount) == 1 else 'crowns'}"
