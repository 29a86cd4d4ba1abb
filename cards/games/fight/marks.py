"""What a fight leaves outside itself. Trait points leave the `Spent` that all games share."""

from typing import Literal

from msgspec import Struct

from cards.games.fight.prizes import Prize
from chargen.rules.wounds.boxes import Boxes


class Wounded(Struct, frozen=True):
    """The boxes of somebody with a sheet, as they now are."""

    character: str
    wounds: Boxes


class Dosed(Struct, frozen=True):
    character: str
    potion: str


class Shown(Struct, frozen=True):
    """A foe of this kind is in plain sight."""

    source: str


class Learned(Struct, frozen=True):
    source: str
    fact: Literal["power", "weakness"]


class Taken(Struct, frozen=True):
    """With no `character` it goes to the stores. `source` is that of the foe that had it."""

    character: str
    prize: Prize
    source: str


class FightOver(Struct, frozen=True):
    """`account` is fit for the journal. `beaten` are the foes left on the field: out, dead or yielded."""

    winner: str
    account: str
    beaten: tuple[str, ...]
