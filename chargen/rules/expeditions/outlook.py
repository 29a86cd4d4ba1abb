"""What the winds are bringing: country under the keel, and neighbours in range."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import TypeVar

from msgspec import Struct

from chargen.rules.expeditions.chart import FORESIGHT, Drifter, SkyChart, Tract, apart
from chargen.rules.words import counted

T = TypeVar("T")
# In tracts: as far as a ship will go and return.
RANGE = 1.7
# A skyland can be seen coming for longer than the ground can, and a spell is followed to its end.
WARNING, LONGEST = 120, 360


class Spell(Struct, frozen=True):
    """A run of days, counted from today. It is of a `tract` or of a `neighbour`."""

    start: int
    days: int
    tract: Tract | None = None
    number: int = 0
    neighbour: Drifter | None = None

    @property
    def when(self) -> str:
        length = "a long while" if self.start + self.days >= LONGEST else counted(self.days, "day")
        if not self.start:
            return f"Now, for {length}"
        return f"{'Tomorrow' if self.start == 1 else f'In {self.start} days'}, for {length}"


def _runs(of: Callable[[int], T], within: int) -> Iterator[tuple[int, int, T]]:
    start = 0
    for value, run in groupby(range(LONGEST), of):
        if start > within:
            return
        yield start, (days := len(list(run))), value
        start += days


def country_ahead(chart: SkyChart, today: int) -> list[Spell]:
    """A corner that is only clipped is left out."""
    runs = _runs(lambda day: chart.home.over(today + day), FORESIGHT - 2)
    return [Spell(start, days, chart.tract(at), at) for start, days, at in runs if days > 2 or not start]


def meetings(chart: SkyChart, today: int) -> list[Spell]:
    def next_with(other: Drifter) -> Spell | None:
        runs = _runs(
            lambda day: apart(chart.home.point(today + day), other.point(today + day)) <= RANGE, WARNING
        )
        return next((Spell(start, days, neighbour=other) for start, days, near in runs if near), None)

    return sorted(filter(None, map(next_with, chart.skylands[1:])), key=lambda each: each.start)
