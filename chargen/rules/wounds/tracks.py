"""The wounds of those who have no sheet, and how hurt anybody looks."""

from typing import Annotated

from msgspec import Meta, Struct

from chargen.rules.wounds.boxes import Boxes

STRIKES = ("Unhurt", "Hindered", "Wounded", "Barely conscious", "Out")
LAST_STRIKE = len(STRIKES) - 1
MOST_BOXES = 999


class Strikes(Struct, frozen=True, omit_defaults=True, tag="strikes"):
    """A minor foe's. Any hit that does damage is one strike, and each is a Large penalty."""

    taken: Annotated[int, Meta(ge=0, le=LAST_STRIKE)] = 0

    def penalty(self, attribute: str) -> int:
        return self.taken

    @property
    def left(self) -> int:
        return LAST_STRIKE - self.taken

    @property
    def out(self) -> bool:
        return self.taken >= LAST_STRIKE

    @property
    def share(self) -> float:
        return self.taken / LAST_STRIKE

    def hurt(self, damage: int) -> "Strikes":
        return Strikes(min(self.taken + (damage > 0), LAST_STRIKE))

    def healed(self, count: int) -> "Strikes":
        return Strikes(max(self.taken - (count > 0), 0))


class Hits(Struct, frozen=True, omit_defaults=True, tag="hits"):
    """A creature's one row of boxes. With two thirds of them marked, it takes a Large penalty."""

    size: Annotated[int, Meta(ge=1, le=MOST_BOXES)]
    marked: Annotated[int, Meta(ge=0, le=MOST_BOXES)] = 0

    def penalty(self, attribute: str) -> int:
        return int(3 * self.marked >= 2 * self.size)

    @property
    def left(self) -> int:
        return max(self.size - self.marked, 0)

    @property
    def out(self) -> bool:
        return self.marked >= self.size

    @property
    def share(self) -> float:
        return min(self.marked / self.size, 1)

    def hurt(self, damage: int) -> "Hits":
        return Hits(self.size, min(self.marked + damage, self.size))

    def healed(self, count: int) -> "Hits":
        return Hits(self.size, max(self.marked - count, 0))


Wounds = Boxes | Strikes | Hits

LOOKS = ("Unhurt", "Scratched", "Hurt", "Badly hurt", "Out")


def severity(wounds: Wounds) -> int:
    """From 0 to 4, which is all that an onlooker can tell."""
    if isinstance(wounds, Strikes):
        return wounds.taken
    share = wounds.share
    return (share > 0) + (share >= 1 / 3) + (share >= 2 / 3) + wounds.out


def look(wounds: Wounds) -> str:
    return (STRIKES if isinstance(wounds, Strikes) else LOOKS)[severity(wounds)]
