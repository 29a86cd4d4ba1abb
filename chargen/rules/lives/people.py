"""The people whom cards bring into lives, and the events that touch every life at once."""

from typing import Literal

from msgspec import Struct

from chargen.rules.phrases import Someone, with_article
from chargen.rules.pronouns import read_pronouns

Role = Literal["lover", "obstacle", "enemy", "rescuer"]

ROLE_OF: dict[str, Role] = {
    "romance": "lover",
    "block": "obstacle",
    "upheaval": "enemy",
    "joker": "enemy",
    "escape": "rescuer",
}
EVENTS = ("upheaval", "joker")


class Acquaintance(Struct, frozen=True, omit_defaults=True):
    """`role` is what they were when they first came in. `character` is the one who plays the part, if any."""

    name: str
    role: Role
    pronouns: str = ""
    trade: str = ""
    id: int = 0
    character: int | None = None

    @property
    def someone(self) -> Someone:
        return Someone(self.name, read_pronouns(self.pronouns))

    @property
    def described(self) -> str:
        return f"{self.name}, {with_article(self.trade)}" if self.trade else self.name


class PastEvent(Struct, frozen=True, omit_defaults=True):
    """A spade or a joker. `name` is written as it would be inside a sentence: "the Salt Blockade"."""

    name: str
    text: str = ""
    years_ago: int = 0
    id: int = 0
