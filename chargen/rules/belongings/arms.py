"""What a weapon or a piece of armour does, and all that somebody brings to a fight."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from chargen.rules.arms import UNARMED

Harm = Literal["pierce", "cut", "crush"]
Material = Literal["cloth", "leather", "chain", "plate"]
HARMS: tuple[Harm, ...] = get_args(Harm)
MATERIALS: tuple[Material, ...] = get_args(Material)

MOST_DAMAGE, MOST_BANDS = 5, 3

# What each material takes off the damage of a blow that pierces, cuts or crushes.
STOPS: dict[Material, dict[Harm, int]] = {
    "cloth": {"pierce": 0, "cut": 1, "crush": 1},
    "leather": {"pierce": 1, "cut": 1, "crush": 1},
    "chain": {"pierce": 2, "cut": 3, "crush": 1},
    "plate": {"pierce": 3, "cut": 3, "crush": 2},
}


class Weapon(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`range` is how many bands away it strikes. `family` is the word to which maneuvers are tied."""

    name: str = ""
    damage: Annotated[int, Meta(ge=0, le=MOST_DAMAGE)] = 0
    harm: Harm = "crush"
    range: Annotated[int, Meta(ge=0, le=MOST_BANDS)] = 0
    family: str = ""
    long: bool = False
    thrown: bool = False
    two_handed: bool = False
    slow: bool = False
    mounted: bool = False

    @property
    def shoots(self) -> bool:
        """It is of no use hand to hand, as a thrown one still is."""
        return self.range > 0 and not self.thrown

    @property
    def parries(self) -> bool:
        return not self.shoots and self.family != UNARMED


class Armour(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str = ""
    material: Material = "cloth"
    heavy: bool = False

    def stops(self, harm: Harm) -> int:
        return STOPS[self.material][harm]

    @property
    def cover(self) -> str:
        return f"Stops {', '.join(f'{self.stops(harm)} {harm}' for harm in HARMS)}."


BARE_HANDS = Weapon(UNARMED, family=UNARMED)


class Arms(Struct, frozen=True, omit_defaults=True):
    """The weapon in hand comes first. `shield` is its name, and `load` the weight of all that is carried."""

    weapons: tuple[Weapon, ...] = (BARE_HANDS,)
    armour: Armour | None = None
    shield: str = ""
    healers_kit: bool = False
    load: int = 0

    @property
    def wielded(self) -> Weapon:
        return self.weapons[0]
