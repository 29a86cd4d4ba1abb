"""A battle of ships: their hulls, where they are, and who stands at which station."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cards.games.battle.moves import GiveOrder
from cards.games.fight.state import Camp, Key
from cards.games.throws import Faces, Word
from chargen.rules.dice.mechanics import DEFAULT
from chargen.rules.ships.design import Design
from chargen.rules.ships.hull import SIDES, Hull
from chargen.rules.ships.stations import Crew
from chargen.rules.stats import StatBlock

MOST_SHIPS_A_SIDE, MOST_SAILORS, LONGEST = 3, 20, 30

Wind = Literal["light", "fresh", "gale"]
Fate = Literal["", "foundered", "struck", "fled"]
Vector = tuple[int, int]


class Entrant(Struct, frozen=True, omit_defaults=True):
    """A ship as she comes to the battle. `asset` is her place among the association's, if she is theirs."""

    key: Key
    side: Camp
    design: Design
    crew: Crew = "standard"
    scars: Annotated[dict[Word, Annotated[int, Meta(ge=0, le=SIDES)]], Meta(max_length=100)] = {}
    asset: Annotated[int, Meta(ge=0)] | None = None


class Sailor(Struct, frozen=True, omit_defaults=True):
    """A player's character."""

    key: Key
    ship: Key
    station: Word
    block: StatBlock


class BattleSetup(Struct, frozen=True, omit_defaults=True):
    """The party starts `upwind` by so many quarters of the compass, or downwind. `distance` is in units."""

    ships: Annotated[tuple[Entrant, ...], Meta(max_length=2 * MOST_SHIPS_A_SIDE)]
    sailors: Annotated[tuple[Sailor, ...], Meta(max_length=MOST_SAILORS)] = ()
    mechanic: str = DEFAULT
    wind: Wind = "fresh"
    upwind: Annotated[int, Meta(ge=-1, le=1)] = 0
    distance: Annotated[int, Meta(ge=2, le=9)] = 7
    title: Word = ""
    faces: Faces = ()


class Warship(Struct, omit_defaults=True):
    """Only an `Engagement` changes one, on a copy. Places are in tenths of a unit, y to the south.

    `heading` counts eighths of the compass clockwise from north. `traits` are the points left, and
    `came_with` her damage before the battle.
    """

    key: str
    side: Camp
    design: Design
    hull: Hull
    crew: Crew
    place: Vector
    heading: int
    traits: dict[str, int]
    came_with: dict[str, int] = {}
    drift: Vector = (0, 0)
    wake: Vector | None = None
    fate: Fate = ""
    asset: int | None = None
    by_hand: bool = False
    launched: bool = False
    boarded: bool = False
    furled: bool = False
    # The successes that her guns have in hand from a round spent laying them.
    laid: int = 0
    disposed: Literal["", "kept", "sold"] = ""

    @property
    def name(self) -> str:
        return self.design.name


class Volley(Struct, frozen=True):
    """A salvo, a ram or a raid, as it fell: its dice and the number that they had to reach."""

    by: str
    at: str
    on: str
    number: int
    dice: tuple[int, ...]


class Sortie(Struct, frozen=True):
    """A boarding or a launch of birds. As a mark, it asks for the game that settles it."""

    kind: Literal["board", "launch"]
    by: str
    at: str


class Battle(Struct, frozen=True, omit_defaults=True):
    """The wind blows towards `bearing`. `count` rises with each round and each report."""

    mechanic: str
    title: str
    wind: Wind
    bearing: int
    ships: tuple[Warship, ...]
    sailors: tuple[Sailor, ...]
    round: int = 1
    count: int = 0
    orders: dict[str, GiveOrder] = {}
    hurried: bool = False
    sortie: Sortie | None = None
    volleys: tuple[Volley, ...] = ()
    ending: Literal["", "party", "foes", "neither"] = ""
