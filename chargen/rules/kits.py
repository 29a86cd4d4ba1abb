"""Kits of gear: the tools of a calling, and the belongings of a lifestyle."""

from msgspec import Struct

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

    def kit(self, lifestyle: str | None, calling: str) -> tuple[str, ...]:
        """An unknown lifestyle counts as Middle, and an unknown calling gets a traveller's gear."""
        means = spelled(lifestyle or "", LIFESTYLES) or "Middle"
        trade = self.callings.get(fold(calling), self.traveller)
        return (trade.best[means], *trade.tools, *self.lifestyles[means])
