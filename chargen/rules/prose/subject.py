"""What is known of the one whose life is told, and what the telling gives back."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from chargen.rules.life import Step
from chargen.rules.phrases import Someone


class Episode(Struct, frozen=True):
    """What one card did. `role` is what `person` was to this life, or "dead". `news` tells of `event`.

    Only a line that is `composed`, and has no word of a player's in it, may be reworded.
    """

    position: int
    kind: str
    template: str = ""
    text: str = ""
    cancelled: bool = False
    event: str = ""
    person: Someone | None = None
    role: str = ""
    news: str = ""
    composed: bool = False


class Subject(Struct, frozen=True, kw_only=True):
    """`grown` says that its stack is closed, and `meddled` that it has sat at a card table."""

    lot: int
    someone: Someone
    age: int
    steps: Sequence[Step] = ()
    episodes: Sequence[Episode] = ()
    grown: bool = True
    meddled: bool = False
    calling: str = ""
    region: str = ""
    city: str = ""
    faith: str = ""
    belief: int = 0
    association: str = ""
    office: str = ""
    departure: str = ""
    traits: Sequence[tuple[str, int]] = ()
    aging: Mapping[str, int] = {}
    occupation: str = ""
    looks: str = ""


class Walkon(Struct, frozen=True):
    """Someone who is in the prose alone."""

    someone: Someone
    role: str


class Biography(Struct, frozen=True):
    """`own` says that its player wrote it, and `outdated` that the life has changed since."""

    paragraphs: tuple[str, ...] = ()
    people: tuple[Walkon, ...] = ()
    own: bool = False
    outdated: bool = False

    @property
    def text(self) -> str:
        return "\n\n".join(self.paragraphs)


UNTOLD = Biography()
