"""All that a setting has for expeditions. The six purposes are published, and the rest is house."""

from collections.abc import Iterator, Mapping
from typing import Literal, get_args

from msgspec import Struct

from chargen.rules.expeditions.vignettes import Approach, Trove, Vignette

Purpose = Literal["ingredients", "ruins", "mapping", "trade", "game", "claim"]
Landmark = Literal["", "ruins", "mountain", "tribe"]
Twist = Literal["", "rivals", "guarded", "short", "rich", "sacred"]
Sky = Literal["fair", "heat", "rain", "fog", "gale", "storm"]
PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
LANDMARKS = {
    "ruins": "Ancestral ruins",
    "mountain": "A mountain about to break free",
    "tribe": "A tribe’s camps",
}
TWISTS = {
    "": "It changes nothing on the ground",
    "rivals": "Armed rivals are at the goal",
    "guarded": "A worse monster is at the goal",
    "short": "The patron pays half",
    "rich": "There is a treasure at the goal",
    "sacred": "The tribe will not forgive it",
}


class Country(Struct, frozen=True, forbid_unknown_fields=True):
    """A tract is named by one of `epithets` and one of `nouns`. Each of `skies` is as likely as the next."""

    label: str
    epithets: tuple[str, ...]
    nouns: tuple[str, ...]
    skies: tuple[Sky, ...]
    landing: str


class Secret(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    twist: Twist = ""


class Errand(Struct, frozen=True, forbid_unknown_fields=True):
    """One purpose. `prize` is what must be carried home, and `trades` are those of its likely patrons."""

    label: str
    task: str
    prize: str
    load: int
    reward: tuple[int, int]
    trades: tuple[str, ...]
    goals: tuple[str, ...]
    secrets: tuple[Secret, ...]
    landmark: Landmark = ""


class Creed(Struct, frozen=True, forbid_unknown_fields=True):
    """How a belief shows in a tribe's camp, and the day's work that they ask for its sake."""

    seen: str
    favour: str


class Custom(Struct, frozen=True, forbid_unknown_fields=True):
    """What a taboo makes a tribe demand, and the trial that it is to a guest."""

    demand: str
    trial: Approach


class TribalLore(Struct, frozen=True, forbid_unknown_fields=True):
    """`creeds` and `customs` are under the names in the nation's tables, and under "" for a GM's own."""

    sign: str
    leave: str
    greetings: Mapping[str, str]
    creeds: Mapping[str, Creed]
    customs: Mapping[str, Custom]
    gift: Approach
    threat: Approach
    wares: tuple[Trove, ...]
    arguments: tuple[str, ...]
    rebuttals: tuple[str, ...]


class Wilds(Struct, frozen=True, forbid_unknown_fields=True):
    """`vignettes` are in pools: one for each country, and "gates", "rooms", "happenings" and the like.

    `pasts` are the secrets of patrons out of a character's life, by the part that they played in it.
    """

    countries: Mapping[str, Country]
    errands: Mapping[Purpose, Errand]
    pasts: Mapping[str, tuple[Secret, ...]]
    tribes: TribalLore
    vignettes: Mapping[str, tuple[Vignette, ...]]

    def every_vignette(self) -> Iterator[Vignette]:
        return (each for pool in self.vignettes.values() for each in pool)
