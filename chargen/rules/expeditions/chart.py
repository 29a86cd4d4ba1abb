"""The sky chart: tracts of country, and the skylands that three winds carry over them.

It is a grid of hexagons whose east edge joins its west. A tract is known by its place in it, row by row.
"""

from collections.abc import Callable, Iterable, Sequence
from math import atan2, cos, hypot, pi, sin
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from chargen.rules.expeditions.wilds import Landmark, Wilds

COLUMNS, ROWS = 14, 9
TRACTS = COLUMNS * ROWS
NAME_LENGTH, MOST_SKYLANDS, MOST_PLACES = 60, 12, 40
DAYS_A_TRACT = 9
# How far ahead a pilot can tell what will be under the keel, and how long ago is still worked out.
FORESIGHT, HINDSIGHT = 45, 3600
NORTH, PROCESSIONAL, SOUTH = "Great Northern Gyre", "Grand Processional", "Southern Gyre"
# Each gyre's middle, its half-width and half-height, and which way it turns.
GYRES = {NORTH: (6.25, 1.25, 5.5, 1.25, -1), SOUTH: (7.25, 6.75, 5.5, 1.25, 1)}
# The wave does not fit the world, so each time round crosses other country.
MEANDER, WAVE = 1.3, 9.4
LANDMARK_ODDS: dict[Landmark, int] = {"": 22, "ruins": 3, "tribe": 3, "mountain": 1}

Name = Annotated[str, Meta(max_length=NAME_LENGTH)]
TractNumber = Annotated[int, Meta(ge=0, lt=TRACTS)]
Point = tuple[float, float]
Stance = Literal["home", "rival", "friend", "stranger"]
NEIGHBOURS: tuple[tuple[Stance, range], ...] = (
    ("rival", range(4, 5)),
    ("rival", range(2, 3)),
    ("friend", range(6, 7)),
    ("stranger", range(3, 6)),
    ("stranger", range(1, 2)),
)


class Tract(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`places` are those that expeditions have found in it."""

    name: Name
    country: Name
    landmark: Landmark = ""
    places: Annotated[tuple[Annotated[str, Meta(max_length=120)], ...], Meta(max_length=MOST_PLACES)] = ()


class Drifter(Struct, frozen=True, forbid_unknown_fields=True):
    """A skyland, which was over that tract on that story day. `pace` is in hundredths of the usual."""

    name: Name
    stance: Stance
    tract: TractNumber
    day: Annotated[int, Meta(ge=0, le=10**6)]
    pace: Annotated[int, Meta(ge=10, le=300)] = 100

    @property
    def wind(self) -> str:
        return (NORTH, PROCESSIONAL, SOUTH)[self.tract // COLUMNS // 3]

    def point(self, day: int) -> Point:
        (x, y), gone = centre(self.tract), (day - self.day) * self.pace / 100 / DAYS_A_TRACT
        if self.wind == PROCESSIONAL:
            swing = sin(2 * pi * (x + gone) / WAVE) - sin(2 * pi * x / WAVE)
            return (x + gone) % COLUMNS, _within_rows(y + MEANDER * swing)
        mid_x, mid_y, wide, high, turn = GYRES[self.wind]
        east, south = (x - mid_x) / wide, (y - mid_y) / high
        angle = atan2(south, east) + turn * gone / 4
        reach = hypot(east, south) + 0.3 * sin(gone / 5.3)
        return (mid_x + wide * reach * cos(angle)) % COLUMNS, _within_rows(mid_y + high * reach * sin(angle))

    def over(self, day: int) -> int:
        x, y = self.point(day)
        return round(y) * COLUMNS + round(x - round(y) % 2 / 2) % COLUMNS


class SkyChart(Struct, frozen=True, forbid_unknown_fields=True):
    """The first skyland is home. `seen` are tracts that stay known wherever it goes.

    In a file for those who may not know it, a tract is None.
    """

    tracts: Annotated[tuple[Tract | None, ...], Meta(min_length=TRACTS, max_length=TRACTS)]
    skylands: Annotated[tuple[Drifter, ...], Meta(min_length=1, max_length=MOST_SKYLANDS)]
    seen: Annotated[tuple[TractNumber, ...], Meta(max_length=TRACTS)] = ()

    @property
    def home(self) -> Drifter:
        return self.skylands[0]

    def tract(self, number: int) -> Tract:
        found = self.tracts[number]
        assert found
        return found

    def in_reach(self, first: int, last: int) -> list[int]:
        """The tracts under home or beside its track, in the order in which they come."""
        under = dict.fromkeys(self.home.over(day) for day in range(first, last + 1, 2))
        return list(dict.fromkeys(each for number in under for each in (number, *around(number))))

    def known(self, today: int) -> set[int]:
        since = min(today, max(self.home.day, today - HINDSIGHT))
        return {*self.seen, *self.in_reach(since, today + FORESIGHT)}

    def with_tract(self, number: int, tract: Tract) -> "SkyChart":
        return replace(self, tracts=(*self.tracts[:number], tract, *self.tracts[number + 1 :]))

    def showing(self, numbers: Iterable[int]) -> "SkyChart":
        return replace(self, seen=tuple(sorted({*self.seen, *numbers})))

    def as_known(self, today: int) -> "SkyChart":
        known = self.known(today)
        return replace(self, tracts=tuple(it if at in known else None for at, it in enumerate(self.tracts)))


def _within_rows(y: float) -> float:
    return min(ROWS - 1.0, max(0.0, y))


def centre(number: int) -> Point:
    row, column = divmod(number, COLUMNS)
    return column + row % 2 / 2, row


def apart(one: Point, other: Point) -> float:
    across = abs(one[0] - other[0])
    return hypot(min(across, COLUMNS - across), (one[1] - other[1]) * 0.87)


def around(number: int) -> list[int]:
    row, column = divmod(number, COLUMNS)
    steps = ((0, -1), (0, 1), *((down, row % 2 - left) for down in (-1, 1) for left in (1, 0)))
    return [(row + dy) * COLUMNS + (column + dx) % COLUMNS for dy, dx in steps if 0 <= row + dy < ROWS]


def reference(number: int) -> str:
    """As the chart's margins give it: F4."""
    return f"{chr(ord('A') + number % COLUMNS)}{number // COLUMNS + 1}"


def surveyed(wilds: Wilds, rng: Random, kept: Sequence[Tract | None] = (None,) * TRACTS) -> tuple[Tract, ...]:
    """Country lies in patches. Ice keeps to the far north and south, and nothing else is choosy."""
    patches = [(centre(at), key) for key in (*wilds.countries,) * 7 for at in [_patch_for(key, rng)]]
    taken, tracts = {each.name for each in kept if each}, []
    for number, had in enumerate(kept):
        _, key = min(patches, key=lambda patch: apart(patch[0], centre(number)))
        country = wilds.countries[key]
        names = [f"The {one} {other}" for one in country.epithets for other in country.nouns]
        taken.add(name := rng.choice([each for each in names if each not in taken] or names))
        tracts.append(had or Tract(name, key, rng.choices([*LANDMARK_ODDS], [*LANDMARK_ODDS.values()])[0]))
    return tuple(tracts)


def _patch_for(country: str, rng: Random) -> int:
    row = rng.choice((0, 1, 2, ROWS - 2, ROWS - 1) if country == "ice" else range(1, ROWS - 1))
    return row * COLUMNS + rng.randrange(COLUMNS)


def unrolled(wilds: Wilds, rng: Random, name: Callable[[], str], today: int) -> SkyChart:
    home = Drifter("", "home", 4 * COLUMNS + rng.choice((3, 4, 5)), today)
    others = (
        Drifter(
            min(name(), name(), name(), key=len)[:NAME_LENGTH],
            stance,
            rng.choice(rows) * COLUMNS + (home.tract + 2 + 2 * place + rng.randrange(2)) % COLUMNS,
            today,
            rng.choice((40, 55, 150, 170)) if place else 45,
        )
        for place, (stance, rows) in enumerate(NEIGHBOURS)
    )
    return SkyChart(surveyed(wilds, rng), (home, *others))
