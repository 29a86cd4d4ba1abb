"""Everything about a table, secrets included. `view.py` lists what may be seen."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from chargen.rules.catalogue import Catalogue, Template
from chargen.rules.life import Life, Step
from chargen.rules.refusal import Refusal

FEWEST_SEATS, MOST_SEATS = 2, 10

Phase = Literal["announce", "meddle", "done"]


class Options(Struct, frozen=True):
    hand_size: Annotated[int, Meta(ge=1, le=5)] = 5
    redraw: Literal["none", "last-card", "each-round"] = "none"
    jokers: bool = False
    keep: Literal["holder", "creator"] = "holder"
    stories: Literal["optional", "required"] = "optional"


class Entrant(Struct, frozen=True):
    """A seat, and the character that it brings."""

    seat: str
    character: str
    age: int
    attributes: Mapping[str, int]
    steps: tuple[Step, ...]


class Setup(Struct, frozen=True):
    options: Options
    entrants: tuple[Entrant, ...]
    deck: tuple[str, ...]
    seed: str


class Seat(Struct, frozen=True, omit_defaults=True):
    key: str
    holds: str
    hand: tuple[str, ...] = ()
    passed: bool = False
    standing: bool = False
    awaits_draw: bool = False

    @property
    def has_passed(self) -> bool:
        return self.passed or self.standing or not self.hand


class Character(Struct, frozen=True, omit_defaults=True):
    """Nothing here is secret."""

    name: str
    creator: str
    life: Life
    finished: bool = False
    stopped: bool = False
    late: bool = False
    shielded: bool = False
    allowed: tuple[str, ...] = ()
    announced: tuple[str, ...] = ()
    picks: Mapping[str, tuple[str, ...]] = {}

    def legal(self, catalogue: Catalogue, but: frozenset[str] = frozenset()) -> Iterator[Template]:
        return (each for each in catalogue.of_kind("profession") if self._may_take(each, but))

    def has_a_way(self, catalogue: Catalogue, but: frozenset[str] = frozenset()) -> bool:
        """Whether anything is legal, which most moves ask, and so must not read the whole catalogue."""
        affordable = takewhile(lambda each: each.price <= self.life.points, catalogue.easiest_first)
        return any(self._may_take(each, but) for each in affordable)

    def _may_take(self, template: Template, but: frozenset[str]) -> bool:
        return template.id not in but and self.life.may_take(template, allowed=template.id in self.allowed)


class Play(Struct, frozen=True, omit_defaults=True):
    """A card on the table. A diamond takes the `character` of the card that it lies `on`."""

    card: str
    seat: str
    beat: int
    character: str = ""
    template: str = ""
    on: str = ""


class Scatter(Struct, frozen=True):
    """The seat that rolled highest for a joker, its roll, and the sheets as they were drawn from there."""

    first: str
    roll: Annotated[int, Meta(ge=1, le=20)]
    drawn: tuple[str, ...]


class Table(Struct, frozen=True, omit_defaults=True):
    options: Options
    seats: tuple[Seat, ...]
    characters: tuple[Character, ...]
    stack: tuple[str, ...]
    seed: str
    discards: tuple[str, ...] = ()
    plays: tuple[Play, ...] = ()
    round: int = 1
    phase: Phase = "announce"
    # Counts cards, announcements and take-backs, so that a Pass can say what it answers.
    beat: int = 0
    draws: int = 0
    # The card that can still be taken back.
    loose: str = ""
    waiting: tuple[Entrant, ...] = ()
    last_round: bool = False
    # How the joker that is about to be played again fell the first time.
    recalled: Scatter | None = None

    def seat(self, key: str) -> Seat:
        for seat in self.seats:
            if seat.key == key:
                return seat
        raise Refusal(f"There is no seat “{key}” in this round.")

    def character(self, name: str) -> Character:
        for character in self.characters:
            if character.name == name:
                return character
        raise Refusal(f"There is no character “{name}” at this table." if name else "Name a character.")

    def with_seat(self, seat: Seat) -> "Table":
        return replace(self, seats=tuple(seat if each.key == seat.key else each for each in self.seats))

    def with_character(self, character: Character) -> "Table":
        others = (character if each.name == character.name else each for each in self.characters)
        return replace(self, characters=tuple(others))

    def stirred(self) -> "Table":
        """Something has changed that everyone may want to answer."""
        seats = tuple(replace(seat, passed=False) if seat.passed else seat for seat in self.seats)
        return replace(self, seats=seats, beat=self.beat + 1, loose="")
