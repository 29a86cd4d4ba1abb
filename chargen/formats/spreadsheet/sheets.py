"""What a sheet shows that its cells' values do not say: merged cells, and formulas with no result."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct
from openpyxl.utils import range_boundaries

from chargen.rules.refusal import Refusal

MOST_MERGED = 200_000
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})["']""")
# Programs that write a workbook without calculating it leave the value out, or empty. A formula that comes to
# an empty text has the type "str".
_UNCALCULATED = re.compile(
    rb"""<c r="([A-Z]{1,3}[0-9]{1,7})"(?: s="[0-9]+")?(?: t="n")?><f(?: [^<>]*)?(?:/>|>[^<]*</f>)"""
    rb"(?:<v ?/>|<v></v>)?</c>"
)

Cell = tuple[int, int]


class Sheet(Struct, frozen=True):
    """A cell is its row's number and its column's index. `origins` gives a merged one's top left."""

    rows: Sequence[tuple[int, list[str]]]
    name: str = ""
    hidden: bool = False
    origins: Mapping[Cell, Cell] = {}
    uncalculated: Sequence[Cell] = ()

    def origin(self, number: int, at: int) -> Cell:
        return self.origins.get((number, at), (number, at))


def _corners(reference: bytes) -> tuple[int, ...]:
    return tuple(each or 1 for each in range_boundaries(reference.decode()))


def origins_in(xml: bytes, last_row: int, columns: int) -> dict[Cell, Cell]:
    origins, count = dict[Cell, Cell](), 0
    for reference in _MERGED.findall(xml):
        left, top, right, bottom = _corners(reference)
        down, across = range(top, min(bottom, last_row) + 1), range(left - 1, min(right, columns))
        if (count := count + len(down) * max(1, len(across))) > MOST_MERGED:
            raise Refusal(f"The workbook has too many merged cells: the limit is {MOST_MERGED:,} a sheet.")
        origins |= {(number, at): (top, left - 1) for number in down for at in across}
    return origins


def uncalculated_in(xml: bytes) -> list[Cell]:
    return [(top, left - 1) for left, top, *_ in map(_corners, _UNCALCULATED.findall(xml))]
