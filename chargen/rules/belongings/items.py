"""The things that can be owned, and a setting's list of them."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from chargen.rules.belongings.arms import Armour, Weapon
from chargen.rules.belongings.coin import MOST_COIN, Coinage
from chargen.rules.catalogue import Standing
from chargen.rules.words import fold

Aisle = Literal[
    "weapon", "armour", "shield", "remedy", "tool", "travel", "clothing", "provision", "treasure", "keepsake"
]
AISLES: tuple[Aisle, ...] = get_args(Aisle)

ITEM_NAME_LENGTH, ITEM_TEXT_LENGTH, FAMILY_LENGTH = 80, 500, 40
MOST_WEIGHT, MOST_COUNT = 9_999, 9_999


class Item(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`price` is in the small coin, and `weight` in pounds. A `rare` one is found, and never for sale."""

    name: Annotated[str, Meta(max_length=ITEM_NAME_LENGTH)]
    kind: Aisle = "keepsake"
    price: Annotated[int, Meta(ge=0, le=MOST_COIN)] = 0
    weight: Annotated[int, Meta(ge=0, le=MOST_WEIGHT)] = 0
    description: Annotated[str, Meta(max_length=ITEM_TEXT_LENGTH)] = ""
    weapon: Weapon | None = None
    armour: Armour | None = None
    heals: bool = False
    rare: bool = False
    standing: Standing = "house"

    @property
    def shield(self) -> bool:
        return self.kind == "shield"

    @property
    def resale(self) -> int:
        return self.price if self.kind == "treasure" else self.price // 2

    @property
    def qualities(self) -> list[str]:
        weapon = self.weapon or Weapon()
        having = {
            "long": weapon.long,
            "thrown": weapon.thrown,
            "two-handed": weapon.two_handed,
            "slow": weapon.slow,
            "mounted": weapon.mounted,
            "heavy": bool(self.armour and self.armour.heavy),
            "heals": self.heals,
        }
        return [word for word, has in having.items() if has]

    @property
    def is_equipment(self) -> bool:
        return bool(self.weapon or self.armour or self.shield)

    @property
    def gist(self) -> str:
        """What a fight most needs of it."""
        if self.weapon:
            return f"+{self.weapon.damage} {self.weapon.harm}"
        return self.armour.material if self.armour else ""

    @property
    def figures(self) -> str:
        reach = f"range {self.weapon.range}" if self.weapon and self.weapon.range else ""
        return ", ".join(filter(None, [self.gist, reach, *self.qualities]))

    @property
    def effect(self) -> str:
        """What the figures of a piece of armour, a shield or a healer's kit come to."""
        if self.armour:
            return self.armour.cover + " Hampers the defence." * self.armour.heavy
        if self.shield:
            return "Once a round, a defence with it wins a tie."
        return "Tending wounds takes no penalty with it." if self.heals else ""

    def called(self, name: str) -> "Item":
        return replace(
            self,
            name=name,
            weapon=self.weapon and replace(self.weapon, name=name),
            armour=self.armour and replace(self.armour, name=name),
        )


class Portion(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Some of an item in a kit, perhaps under a name of its own."""

    key: str
    count: int = 1
    name: str = ""


class Outfitter(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """`kits` says what a line of a kit holds, and `words` which item a word in written gear stands for."""

    coinage: Coinage
    items: Mapping[str, Item]
    purses: Mapping[str, int] = {}
    kits: Mapping[str, tuple[Portion, ...]] = {}
    words: Mapping[str, str] = {}
    withdrawn: tuple[str, ...] = ()

    @cached_property
    def offered(self) -> Mapping[str, Item]:
        withdrawn = set(self.withdrawn)
        return {key: item for key, item in self.items.items() if key not in withdrawn}

    @cached_property
    def keys(self) -> Mapping[str, str]:
        """By folded name."""
        return {fold(item.name): key for key, item in (*self.items.items(), *self.offered.items())}

    def under(self, own: Mapping[str, Item], withdrawn: Iterable[str]) -> "Outfitter":
        """With a campaign's own items laid over it. One that is withdrawn still comes in kits."""
        return replace(self, items={**self.items, **own}, withdrawn=tuple(withdrawn))
