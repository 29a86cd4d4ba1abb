"""House kits of gear: the tools of a calling, and the belongings of a lifestyle."""

from functools import cache

from msgspec import Struct

from chargen.content.loader import load
from chargen.rules.catalogue import LIFESTYLES
from chargen.rules.words import fold, spelled


class Trade(Struct, frozen=True, forbid_unknown_fields=True):
    """`best` is the calling's chief possession, as each lifestyle can afford it."""

    best: dict[str, str]
    tools: tuple[str, ...]


class Kits(Struct, frozen=True, forbid_unknown_fields=True):
    lifestyles: dict[str, tuple[str, ...]]
    traveller: Trade
    callings: dict[str, Trade]


@cache
def _kits() -> Kits:
    return load("kits", Kits)


def kit(lifestyle: str | None, calling: str) -> tuple[str, ...]:
    """An unknown lifestyle counts as Middle, and an unknown calling gets a traveller's gear."""
    kits = _kits()
    means = spelled(lifestyle or "", LIFESTYLES) or "Middle"
    trade = kits.callings.get(fold(calling), kits.traveller)
    return (trade.best[means], *trade.tools, *kits.lifestyles[means])
