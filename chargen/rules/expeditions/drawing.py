"""The sky chart's picture, as figures for a template."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from msgspec import Struct

from chargen.rules.expeditions.chart import (
    COLUMNS,
    FORESIGHT,
    GYRES,
    Point,
    SkyChart,
    Tract,
    centre,
    reference,
)

ACROSS, DOWN, LEFT, TOP = 60, 52, 56, 62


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
    anchor: str


class ChartPicture(Struct, frozen=True):
    hexagons: tuple[Hexagon, ...]
    isles: tuple[Roamer, ...]
    gyres: tuple[tuple[int, int, int, int, str], ...]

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
            *_placed(now := each.point(today)),
            each.name or home,
            each.stance,
            "".join(_track(each.point(today + day) for day in range(0, FORESIGHT + 1, 3))),
            "start" if now[0] < 1.5 else "end" if now[0] > COLUMNS - 2 else "middle",
        )
        for each in reversed(chart.skylands)
    )
    gyres = tuple(
        (*_placed((x, y)), round(wide * ACROSS), round(high * DOWN), name)
        for name, (x, y, wide, high, _) in GYRES.items()
    )
    return ChartPicture(hexagons, isles, gyres)
