"""An expedition: who goes, what they carry, the map, and what is before them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cards.games.dogfight.state import Perch
from cards.games.expedition.figures import Berthing, Guide
from cards.games.fight.state import MOST_LINES, Key
from cards.games.throws import Faces, Word
from chargen.rules.alchemy import Ingredient
from chargen.rules.cast.factions import BEST, WORST
from chargen.rules.dice.outcome import Outcome as Result
from chargen.rules.expeditions.jobs import Contract
from chargen.rules.expeditions.vignettes import Prose, Trove, Vignette
from chargen.rules.expeditions.wilds import Sky
from chargen.rules.stats import StatBlock

LANDING, HIRED = "landing", "hired"
MOST_ON_ROSTER = 40
Stage = Literal["fitting", "way", "work", "scene", "peril", "away", "flight", "landed", "over"]
Ground = Literal["landing", "place", "ruin", "mountain", "tribe"]
UNKNOWN, GLIMPSED, SCOUTED, VISITED = range(4)
Small = Annotated[int, Meta(ge=0, le=999)]


class Steed(Struct, frozen=True, omit_defaults=True):
    """One with no `perch` is hired, and there are as many of it as are wanted."""

    name: Word
    breed: Key
    breed_name: Word
    carries: Small
    perch: Perch | None = None


class Wayfarer(Struct, omit_defaults=True):
    """`chore` and `result` are their roll in the stage that is under way, or in the day's work."""

    key: Key
    block: StatBlock
    steed: Key = HIRED
    going: bool = True
    lost: Word = ""
    vote: Word = ""
    chore: Word = ""
    result: Result | None = None

    @property
    def present(self) -> bool:
        return self.going and not self.lost

    @property
    def up(self) -> bool:
        return self.present and not self.block.wounds.out


class Peril(Struct, frozen=True, omit_defaults=True):
    """So many of one of the campaign's creatures. A party is a match for a `threat` of 3 a head."""

    species: Key
    name: Word
    count: Annotated[int, Meta(ge=1, le=8)]
    threat: Small
    sign: Annotated[str, Meta(max_length=2000)] = ""
    flies: bool = False
    picture: Annotated[str, Meta(max_length=200, pattern=r"^[-a-zA-Z0-9_]*\Z")] = ""

    @property
    def label(self) -> str:
        return self.name if self.count == 1 else f"{self.name} ×{self.count}"


class Folk(Struct, frozen=True, omit_defaults=True):
    """The tribe of this country. `regard` and `memory` are from before the expedition."""

    key: Key
    name: Word
    belief: Word = ""
    oddity: Prose = ""
    taboo: Word = ""
    regard: Annotated[int, Meta(ge=WORST, le=BEST)] = 0
    memory: Prose = ""


class Terms(Struct, frozen=True):
    """What the tribe will ask, and has to offer."""

    demand: Word
    favour: Word
    wares: Trove


class Spot(Struct, omit_defaults=True):
    """A place on the map. Its `scenes` are played in order, and `done` of them have been.

    `tried` are the approaches to the present one that have failed. It is `shut` until they come again.
    """

    depth: Annotated[int, Meta(ge=0, le=4)]
    row: Annotated[int, Meta(ge=0, le=4)]
    ways: tuple[Key, ...] = ()
    ground: Ground = "place"
    country: Key = ""
    scenes: tuple[Vignette, ...] = ()
    peril: Peril | None = None
    sight: Annotated[int, Meta(ge=UNKNOWN, le=VISITED)] = UNKNOWN
    done: Small = 0
    tried: tuple[int, ...] = ()
    shut: bool = False
    forbidden: bool = False
    terms: Terms | None = None

    @property
    def name(self) -> str:
        return self.scenes[0].name if self.scenes else "The landing"

    @property
    def scene(self) -> Vignette | None:
        return self.scenes[self.done] if self.done < len(self.scenes) and not self.shut else None


class Bale(Struct, frozen=True, omit_defaults=True):
    """Part of the haul: to sell for `crowns`, to keep, or the `prize` that the patron wants."""

    key: Key
    name: Word
    load: Small
    crowns: Small = 0
    item: Word = ""
    ingredient: Ingredient | None = None
    finder: Key = ""
    prize: bool = False


class Encounter(Struct, frozen=True, omit_defaults=True):
    """A meeting with a peril: at its `lair`, on the `trail`, or in the `sky` on the way home."""

    peril: Peril
    where: Literal["lair", "trail", "sky"]
    surprised: bool = False


class Affair(Struct, frozen=True, omit_defaults=True):
    """Another game, for which this one waits. A parley has its `speaker`, and a place that is `asked` for."""

    kind: Literal["fight", "dogfight", "negotiation"]
    distance: Annotated[int, Meta(ge=0, le=2)] = 1
    speaker: Key = ""
    asked: Key = ""


class Cache(Struct, frozen=True, omit_defaults=True):
    """What is still to come and is not on the map. Only a GM sees it."""

    stalkers: tuple[Peril, ...] = ()
    flier: Peril | None = None
    happenings: tuple[Vignette, ...] = ()
    herbs: tuple[Ingredient, ...] = ()


class Briefing(Struct, frozen=True, omit_defaults=True):
    """What never changes. `job` is the key of the job, and `began` the story day on which it was taken."""

    job: Key
    title: Word
    task: Prose
    prize: Word
    prize_load: Small
    country: Key
    landing: Prose
    skies: Annotated[tuple[Sky, ...], Meta(min_length=1)]
    began: int
    goals: Annotated[tuple[Key, ...], Meta(min_length=1)]
    folk: Folk
    steeds: dict[Key, Steed]
    ships: tuple[Word, ...] = ()
    items: dict[Key, Word] = {}
    leaderless: bool = False


class Settlement(Struct, frozen=True):
    """What the homecoming was, once it had been reviewed."""

    fee: int
    haul: int
    days: int
    fate: Literal["missing", "dead", "found"]


class Trek(Struct, omit_defaults=True):
    """Only a `Trail` changes one, and it works on a copy. `count` rises whenever the question changes.

    `ship` is how many days' marches the ship is past the landing. `tale` is what has just happened.
    """

    briefing: Briefing
    contract: Contract
    mechanic: str
    party: Annotated[list[Wayfarer], Meta(max_length=MOST_ON_ROSTER)]
    spots: Annotated[dict[Key, Spot], Meta(max_length=20)]
    cache: Cache = Cache()
    stage: Stage = "fitting"
    count: int = 0
    supplies: dict[Key, Small] = {}
    spares: Small = 0
    guide: Guide = ""
    vessel: Word = ""
    berthing: Berthing = "overhead"
    outlay: tuple[tuple[Word, Small], ...] = ()
    capacity: Small = 0
    day: Small = 0
    at: Key = LANDING
    came_from: Key = LANDING
    bound_for: Key = ""
    ship: Annotated[int, Meta(ge=-9, le=999)] = 0
    sky: Sky = "fair"
    forecast: Sky | None = None
    noise: Small = 0
    warned: bool = False
    watched: bool = False
    guided: bool = False
    haul: list[Bale] = []
    ground: list[Bale] = []
    bales: int = 0
    happening: Vignette | None = None
    encounter: Encounter | None = None
    affair: Affair | None = None
    leg: Annotated[int, Meta(ge=0, le=3)] | None = None
    achieved: tuple[Key, ...] = ()
    regard: Annotated[int, Meta(ge=-9, le=9)] = 0
    deeds: tuple[Prose, ...] = ()
    met: tuple[Word, ...] = ()
    fought: tuple[Word, ...] = ()
    tale: list[str] = []
    # Who made the latest roll on which something hung, for what, and how it fell.
    throw: tuple[int, Key, Word, Result] | None = None
    told: bool = False
    by_hand: bool = False
    settlement: Settlement | None = None


class TrekSetup(Struct, frozen=True, omit_defaults=True):
    """One from a file that may not hold secrets is already under way, and has its `lines` of the log."""

    trek: Trek
    lines: Annotated[tuple[tuple[Key, str], ...], Meta(max_length=MOST_LINES)] = ()
    faces: Faces = ()
