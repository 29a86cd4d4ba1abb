"""A breed of giant bird or bat. That a group designs them is published; the figures are house."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from chargen.rules.catalogue import Standing
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted

BUDGET, LEAST, MOST = 20, 1, 5
NAME_LENGTH, ABOUT_LENGTH = 60, 300
FLIGHT = 6
# By strength.
BOXES = (6, 12, 15, 17, 18)
# From this temper up, a mount joins in a strike at close quarters.
FIERCE = 3

Talent = Literal["night-sight", "silence", "carries-two", "hover", "soaring", "clever"]
Head = Literal["hook", "wedge", "dagger", "needle", "disc", "probe", "fox", "leaf"]
Colour = Literal[
    "soot", "slate", "snow", "olive", "tawny", "rust", "emerald", "kingfisher", "plum", "gold", "rose"
]
Pattern = Literal["plain", "barred", "speckled", "tipped"]
HEADS: tuple[Head, ...] = get_args(Head)
COLOURS: tuple[Colour, ...] = get_args(Colour)
PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
BAT_HEADS = ("fox", "leaf")
HEAD_NAMES = {
    "hook": "Eagle",
    "wedge": "Raven",
    "dagger": "Crane",
    "needle": "Humming\N{SOFT HYPHEN}bird",
    "disc": "Owl",
    "probe": "Kiwi",
    "fox": "Fruit bat",
    "leaf": "Horseshoe bat",
}

QUALITIES = {
    "speed": "Dives and yo-yos, and how fast it can go.",
    "climb": "Wingovers and zooms.",
    "turn": "Hard turns and barrel rolls.",
    "strength": "Its boxes, and the weight of its charge.",
    "stamina": "How long it flies hard before it tires.",
    "temper": f"How long it stays when hurt. From {FIERCE} it strikes as well.",
}


class Endowment(Struct, frozen=True):
    label: str
    cost: int
    text: str


GIFTS: dict[str, Endowment] = {
    "night-sight": Endowment("Night sight", 1, "It takes no penalty in the dark."),
    "silence": Endowment(
        "Silence", 1, "A success more against a foe who is after somebody else, or in the dark."
    ),
    "carries-two": Endowment(
        "Carries two", 2, "A pillion shoots at whoever is on its tail, and it never misses a catch."
    ),
    "hover": Endowment("Hover", 1, "It never stalls."),
    "soaring": Endowment("Soaring", 1, "A climb costs it 1 breath, and not 2."),
    "clever": Endowment("Clever", 1, "It comes to a falling rider’s whistle on one success, and not two."),
}

Rating = Annotated[int, Meta(ge=LEAST, le=MOST)]


class Breed(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`standing` is that of its name. Every figure is house."""

    name: Annotated[str, Meta(max_length=NAME_LENGTH)]
    speed: Rating = 3
    climb: Rating = 3
    turn: Rating = 3
    strength: Rating = 3
    stamina: Rating = 3
    temper: Rating = 3
    gifts: Annotated[tuple[Talent, ...], Meta(max_length=len(GIFTS))] = ()
    head: Head = "wedge"
    coat: Colour = "tawny"
    trim: Colour = "snow"
    pattern: Pattern = "plain"
    about: Annotated[str, Meta(max_length=ABOUT_LENGTH)] = ""
    standing: Standing = "house"

    @property
    def ratings(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in QUALITIES}

    @property
    def points(self) -> int:
        return sum(self.ratings.values()) + sum(GIFTS[each].cost for each in self.gifts)

    @property
    def is_bat(self) -> bool:
        return self.head in BAT_HEADS

    @property
    def top_speed(self) -> int:
        return 3 + self.speed // 2

    @property
    def breath(self) -> int:
        """What it has to spend on manoeuvres."""
        return 2 * self.stamina + 1

    @property
    def boxes(self) -> int:
        return BOXES[self.strength - 1]

    @property
    def bite(self) -> int:
        return 1 + (self.strength >= 3) if self.temper >= FIERCE else 0

    @property
    def heft(self) -> int:
        """What it adds to the damage of a charge."""
        return (self.strength == MOST) - (self.strength == LEAST)

    @property
    def bolts_at(self) -> int:
        """With this many boxes marked it leaves the fight, whatever its rider wants."""
        return min(self.boxes, self.boxes * (self.temper + 4) // 8)

    @property
    def price(self) -> int:
        """Of a flight, in crowns."""
        return max(6, 4 * self.points - 40)

    def rated(self, quality: str, rating: int) -> "Breed":
        if not LEAST <= rating <= MOST:
            raise Refusal(f"{quality.capitalize()} runs from {LEAST} to {MOST}.")
        return within_budget(replace(self, **{quality: rating}))

    def gifted(self, gift: str, *, has: bool) -> "Breed":
        gifts = (each for each in get_args(Talent) if (has if each == gift else each in self.gifts))
        return within_budget(replace(self, gifts=tuple(gifts)))


def within_budget(breed: Breed) -> Breed:
    if (over := breed.points - BUDGET) > 0:
        raise Refusal(
            f"That is {counted(over, 'point')} over the {BUDGET} that a breed has. Lower something first."
        )
    return breed


class Quirk(Struct, frozen=True, forbid_unknown_fields=True):
    """It moves one of its bird's qualities by a point."""

    text: str
    quality: Annotated[str, Meta(pattern=f"^({'|'.join(QUALITIES)})$")]
    change: Literal[-1, 1]

    def on(self, breed: Breed) -> Breed:
        return replace(
            breed, **{self.quality: max(LEAST, min(MOST, getattr(breed, self.quality) + self.change))}
        )


class Aviary(Struct, frozen=True, forbid_unknown_fields=True):
    """`breeds` are under the keys of their flights in the price list."""

    breeds: Mapping[str, Breed]
    names: tuple[str, ...]
    quirks: Mapping[str, Quirk]
