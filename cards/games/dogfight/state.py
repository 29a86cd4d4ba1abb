"""A dogfight: a fight's fighters, with how high and fast each flies and whose tail they are on."""

from typing import Annotated

from msgspec import Meta, Struct

from cards.games.dogfight.moves import Choose
from cards.games.fight.state import MOST_FIGHTERS, Fight, FightSetup, Key
from cards.games.throws import Faces, Word
from chargen.rules.birds.breeds import Breed
from chargen.rules.dice.outcome import Outcome as Result

HEIGHTS = ("Treetops", "Low", "Level", "High", "Cloud")
MIDDLE, CEILING = 2, len(HEIGHTS) - 1
FIRST_SPEED, MOST_A_SIDE, LONGEST = 3, 8, 40

Height = Annotated[int, Meta(ge=0, le=CEILING)]
Count = Annotated[int, Meta(ge=0, le=99)]
# One of the association's birds: the place of its flight among the assets, and its own in the flight.
Perch = tuple[Annotated[int, Meta(ge=0)], Annotated[int, Meta(ge=0, le=5)]]


class Mount(Struct, frozen=True, omit_defaults=True):
    """With no `name` it is called after its rider."""

    breed: Breed
    name: Word = ""
    marked: Count = 0
    perch: Perch | None = None


class Flown(Struct, frozen=True, omit_defaults=True):
    """Somebody's last round. `upshot` is a few words; `habits` count how often they flew each family."""

    manoeuvre: Word
    mark: Key
    result: Result | None
    upshot: Word = ""
    habits: dict[str, Count] = {}


class Wing(Struct, omit_defaults=True):
    """A flier in the air. A creature is its own mount, and has no `bird`.

    `tail` is whose tail they are on. `falling` is the rounds left in which to be caught.
    """

    breed: Breed
    height: Height
    speed: Count
    breath: Count
    bird: Key = ""
    perch: Perch | None = None
    tail: Key = ""
    falling: Count = 0
    spread: bool = False
    laden: bool = False
    # How they left, where a fighter's status does not say.
    fate: Word = ""
    last: Flown | None = None


class DogfightSetup(Struct, frozen=True, omit_defaults=True):
    """Each recruit of `ground` has a mount, or flies by itself. The foes start so many heights `above`.

    If `ground` has a chronicle, `wings` say where everybody ended.
    """

    ground: FightSetup
    mounts: Annotated[dict[Key, Mount], Meta(max_length=MOST_FIGHTERS)] = {}
    above: Annotated[int, Meta(ge=-1, le=1)] = 0
    wings: Annotated[dict[Key, Wing], Meta(max_length=MOST_FIGHTERS)] = {}
    faces: Faces = ()


class Dogfight(Struct, frozen=True, omit_defaults=True):
    """`fight` has the riders and their mounts, with their arms and wounds. `choices` are sealed."""

    fight: Fight
    wings: dict[str, Wing]
    choices: dict[str, Choose] = {}
    hurried: bool = False
