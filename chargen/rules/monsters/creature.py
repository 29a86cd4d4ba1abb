"""A creature, and the figures that follow from its points (borrowed from the Army Ants design notes)."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct, field
from msgspec.structs import replace

from chargen.rules.catalogue import Standing
from chargen.rules.refusal import Refusal
from chargen.rules.words import alphabetical, counted, fold, listed

Bulk = Literal["small", "large", "huge"]
Faculty = Literal["Body", "Prowess", "Mind", "Spirit"]

SIZES: tuple[Bulk, ...] = get_args(Bulk)
FACULTIES: tuple[Faculty, ...] = get_args(Faculty)
SIDES = (4, 6, 8, 10, 12)
MOST_POINTS = 75
POINTS_A_DIE = 3
LEVELS_A_SIZE = 5


class Onslaught(Struct, frozen=True, omit_defaults=True):
    """One way in which it attacks. `range` is in bands, and only a made weapon has a `damage` of its own."""

    name: str
    skill: str
    harm: Literal["pierce", "cut", "crush"]
    range: int = 0
    damage: int | None = None


class Anatomy(Struct, frozen=True, omit_defaults=True):
    """The parts of its picture. A person's `feature` is what they hold, and `seed` varies the drawing."""

    frame: str
    head: str
    hide: str
    tail: str = ""
    wings: str = ""
    feature: str = ""
    seed: int = 0


class Lore(Struct, frozen=True, omit_defaults=True):
    """What can be learned of it, in words."""

    sign: str = ""
    body: str = ""
    habit: str = ""
    power: str = ""
    weakness: str = ""


class Spoil(Struct, frozen=True, omit_defaults=True):
    """An ingredient that can be cut from it."""

    name: str
    quality: str
    description: str = ""


class Creature(Struct, frozen=True, omit_defaults=True):
    """`powers` and `weaknesses` are the keys of those that a fight applies. A `minor` one has strikes."""

    name: str
    size: Bulk = "small"
    dice: Mapping[Faculty, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    attacks: tuple[Onslaught, ...] = ()
    armour: int = 0
    powers: tuple[str, ...] = ()
    weaknesses: tuple[str, ...] = ()
    human: bool = False
    minor: bool = False
    places: tuple[str, ...] = ()
    anatomy: Anatomy | None = None
    lore: Lore = Lore()
    harvest: tuple[Spoil, ...] = ()
    standing: Standing = "house"
    credit: str = ""

    def die(self, faculty: Faculty) -> int:
        return self.dice.get(faculty, SIDES[0])

    def at_size(self, size: Bulk) -> "Creature":
        return replace(self, size=size)

    @property
    def best_skills(self) -> list[tuple[str, int]]:
        return sorted(self.skills.items(), key=lambda skill: (-skill[1], alphabetical(skill[0])))

    @property
    def points(self) -> int:
        return POINTS_A_DIE * sum(map(SIDES.index, self.dice.values())) + sum(self.skills.values())

    @property
    def own_level(self) -> int:
        return (self.points + 2) // 6

    @property
    def body_dice(self) -> int:
        return SIZES.index(self.size) + 1

    @property
    def level(self) -> int:
        return self.own_level + LEVELS_A_SIZE * (self.body_dice - 1)

    @property
    def hits(self) -> int:
        return _half(max(self.own_level, 1) * self.body_dice * (self.die("Body") + 1))

    @property
    def feat(self) -> int:
        return _half(self.own_level) + self.body_dice - 1

    @property
    def flies(self) -> bool:
        return "flight" in self.powers


def _half(number: int) -> int:
    return (number + 1) // 2


def check_dice_and_skills(creature: Creature) -> None:
    """What must hold before its points can be counted."""
    for faculty, sides in creature.dice.items():
        if sides not in SIDES:
            dice = listed((f"d{each}" for each in SIDES), "or")
            raise Refusal(f"{faculty} must be a {dice}, not a d{str(sides)[:20]}.", faculty)
    seen = set()
    for skill, rank in creature.skills.items():
        if not fold(skill):
            raise Refusal("One of the skills has no name.")
        if fold(skill) in seen:
            raise Refusal(f"The skill {skill} is given twice.")
        if not 0 <= rank <= MOST_POINTS:
            raise Refusal(f"{skill} must have a rank from 0 to {MOST_POINTS}.")
        seen.add(fold(skill))


def check_points(creature: Creature) -> None:
    check_dice_and_skills(creature)
    if (over := creature.points - MOST_POINTS) > 0:
        raise Refusal(
            f"{creature.name or 'This creature'} costs {creature.points} points, and a creature may have "
            f"{MOST_POINTS}: take {counted(over, 'point')} off its dice or its skills."
        )
