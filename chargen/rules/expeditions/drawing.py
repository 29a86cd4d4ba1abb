"""The sky chart's picture, as figures for a template."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from chargen.rules.expeditions.chart import (
    COLUMNS,
    FORESIGHT,
    GYRES,
    NORTH,
    PROCESSIONAL,
    SOUTH,
    Point,
    SkyChart,
    Tract,
    centre,
    reference,
)
from chargen.rules.expeditions.lettering import Lettering, Patch, beside, lettered

ACROSS, DOWN, LEFT, TOP = 60, 52, 56, 62
# The column about which each wind's name is written, and between which rows it may lie.
WINDS = {NORTH: (6.25, (1.5, 0.5)), PROCESSIONAL: (10.5, (4.5, 3.5)), SOUTH: (7.25, (6.5, 7.5))}


class Hexagon(Struct, frozen=True):
    """One with no `tract` is blank. One that is `veiled` is shown to the GM alone."""

    x: int
    y: int
    reference: str
    tract: Tract | None
    veiled: bool
    has_job: bool


class Roamer(Struct, frozen=True):
    x: int
    y: int
    name: str
    stance: str
    track: str


class ChartPicture(Struct, frozen=True):
    hexagons: tuple[Hexagon, ...]
    isles: tuple[Roamer, ...]
    gyres: tuple[tuple[int, int, int, int], ...]
    names: tuple[Lettering, ...]

    @property
    def has_veiled(self) -> bool:
        return any(each.tract and each.veiled for each in self.hexagons)

    @property
    def columns(self) -> list[tuple[int, str]]:
        return [(each.x, each.reference[0]) for each in self.hexagons[:COLUMNS]]

    @property
    def rows(self) -> list[tuple[int, str]]:
        return [(each.y, each.reference[1:]) for each in self.hexagons[::COLUMNS]]


def _placed(point: Point) -> tuple[int, int]:
    return round(LEFT + point[0] * ACROSS), round(TOP + point[1] * DOWN)


def _track(points: Iterable[Point]) -> Iterator[str]:
    """The pen lifts where it goes round the back of the world."""
    for before, point in pairwise([(-99.0, 0.0), *points]):
        yield "{}{} {}".format("M" if abs(point[0] - before[0]) > 3 else "L", *_placed(point))


def _names(isles: Sequence[Roamer]) -> Iterator[list[Lettering]]:
    """Home's first, and the winds' last. A wind's lies between two rows, where no tract has its sign."""
    for it in reversed(isles):
        yield beside(it.name, it.x, it.y, it.stance, 19 if it.stance == "home" else 16)
    for name, (x, rows) in WINDS.items():
        places = (_placed((x + aside, y)) for aside in (0, -1, 1, -2, 2, -3, 3) for y in rows)
        yield [Lettering(name, *place, "wind-name", 17, 2.4) for place in places]


def _marks(hexagons: Sequence[Hexagon], isles: Sequence[Roamer]) -> Iterator[Patch]:
    """What a name should not cover."""
    yield from (Patch(it.x, it.y, 40, 36, worth=2) for it in isles)
    for it in hexagons:
        if it.tract and it.has_job:
            yield Patch(it.x + 18, it.y - 14, 18, 20)
        if it.tract and it.tract.landmark and not it.veiled:
            yield Patch(it.x, it.y, 28, 28, worth=0.1)


def pictured(chart: SkyChart, today: int, home: str, jobs: Collection[int], *, whole: bool) -> ChartPicture:
    known = chart.known(today)
    hexagons = tuple(
        Hexagon(
            *_placed(centre(at)),
            reference(at),
            it if whole or at in known else None,
            at not in known,
            at in jobs,
        )
        for at, it in enumerate(chart.tracts)
    )
    isles = tuple(
        Roamer(
            *_placed(each.point(today)),
            each.name or home,
            each.stance,
            "".join(_track(each.point(today + day) for day in range(0, FORESIGHT + 1, 3))),
        )
        for each in reversed(chart.skylands)
    )
    gyres = tuple(
        (*_placed((x, y)), round(wide * ACROSS), round(high * DOWN)) for x, y, wide, high, _ in GYRES.values()
    )
    return ChartPicture(hexagons, isles, gyres, lettered(_names(isles), _marks(hexagons, isles)))
