"""House kits of gear."""

from functools import cache

from chargen.content.loader import load
from chargen.rules.kits import Kits, Trade

__all__ = ["Kits", "Trade", "house_kits", "kit"]


@cache
def house_kits() -> Kits:
    return load("kits", Kits)


def kit(lifestyle: str | None, calling: str) -> tuple[str, ...]:
    return house_kits().kit(lifestyle, calling)
