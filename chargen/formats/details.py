"""The shapes that a character's details have in every file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from chargen.rules.catalogue import Name
from chargen.rules.finishing import TRAIT_POINTS
from chargen.rules.refusal import Refusal

MOST_STEPS = 200
RANKS = (*map(str, range(2, 11)), "J", "Q", "K", "A")
CARDS_OF = {
    **{
        kind: [rank + suit for rank in RANKS]
        for kind, suit in {"block": "C", "romance": "H", "upheaval": "S", "escape": "D"}.items()
    },
    "joker": ["X1", "X2"],
}

PlayedCard = Annotated[str, Meta(extra={"words": [card for cards in CARDS_OF.values() for card in cards]})]
Prose = Annotated[str, Meta(max_length=20_000)]
Position = Annotated[int, Meta(ge=0, le=MOST_STEPS)]
Aging = dict[Literal["STR", "COOR", "AGY", "END"], Annotated[int, Meta(ge=0, le=15)]]
Traits = Annotated[list[tuple[Name, Annotated[int, Meta(ge=0, le=TRAIT_POINTS)]]], Meta(max_length=20)]
Maneuvers = Annotated[list[tuple[Name, Annotated[str, Meta(max_length=80)]]], Meta(max_length=20)]


class Touches(Struct, frozen=True):
    """The finishing touches, as far as they have got."""

    aging: Aging
    traits: Traits
    maneuvers: Maneuvers


def check_card(kind: str, card: str) -> None:
    if card not in CARDS_OF[kind]:
        raise Refusal(f"The card of a story of kind {kind} is one like {CARDS_OF[kind][0]}, not {card}.")
