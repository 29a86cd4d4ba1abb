"""What the table leaves on the characters' own records."""

from collections.abc import Mapping

from msgspec import Struct

from cards.games.meddling.state import Entrant
from chargen.rules.life import Step


class Seated(Struct, frozen=True):
    entrants: tuple[Entrant, ...]


class Told(Struct, frozen=True):
    """A card's story. `positions` says how far along each life that it touches is."""

    beat: int
    card: str
    seat: str
    positions: Mapping[str, int]
    template: str
    text: str


class Untold(Struct, frozen=True):
    beat: int


class Settled(Struct, frozen=True):
    """`steps` holds each character's new step with its position, and `cancelled` the beats of cards."""

    steps: Mapping[str, tuple[int, Step]]
    cancelled: tuple[int, ...]


class Ended(Struct, frozen=True):
    pass
