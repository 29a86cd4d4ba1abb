"""Outlines as path data. A point is a complex number, so that turning and scaling are multiplication."""

import cmath
import math
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

UP, DOWN = -1j, 1j


class Knot(NamedTuple):
    """A point on the line through a body or a limb, and the girth there."""

    at: complex
    radius: float
    along: complex = 1

    def side(self, share: float) -> complex:
        """From -1 on the back to 1 on the belly, for a line that runs from head to tail."""
        return self.at + self.along * 1j * self.radius * share


def turn(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def knots(text: str) -> list[Knot]:
    """From `x,y,radius x,y,radius …`."""
    figures = (map(float, each.split(",")) for each in text.split())
    return [Knot(complex(x, y), radius) for x, y, radius in figures]


def figures(*points: complex) -> str:
    return " ".join(f"{round(each.real)} {round(each.imag)}" for each in points).replace(" -", "-")


def line(points: Iterable[complex]) -> str:
    whole = [complex(round(each.real), round(each.imag)) for each in points]
    return f"M{figures(whole[0])}l{figures(*(b - a for a, b in pairwise(whole)))}"


def polygon(points: Iterable[complex]) -> str:
    return f"{line(points)}z"


def arc(start: complex, through: complex, end: complex) -> str:
    return f"M{figures(start)}q{figures(through - start, end - start)}"


def thorn(root: complex, reach: complex, width: float, curl: float = 0) -> str:
    """A tooth, claw, quill or hair: wide at its root, and bent by `curl` on the way to its point."""
    across, bend = unit(reach) * 1j * width / 2, reach * (0.5 + 1j * curl)
    back = bend - reach - across, -reach - across
    return f"M{figures(root + across)}q{figures(bend, reach - across, *back)}z"


def blade(root: complex, reach: complex, width: float) -> str:
    """A feather or a leaf: pointed at both ends."""
    across = unit(reach) * 1j * width
    return f"M{figures(root)}q{figures(reach * 0.65 + across, reach, -reach * 0.35 - across, -reach)}z"


def disc(centre: complex, radius: float) -> str:
    r = max(round(radius), 1)
    return f"M{figures(centre - r)}a{r} {r} 0 1 0 0-.1z"


def curved(through: Sequence[Knot], step: float = 11) -> list[Knot]:
    """A Catmull-Rom curve, as knots about a `step` apart that know their direction."""
    ends, found = [through[0], *through, through[-1]], []
    for a, b, c, d in zip(ends, ends[1:], ends[2:], ends[3:], strict=False):
        count = max(round(abs(c.at - b.at) / step), 1)
        for t in (each / count for each in range(count)):
            cubic = 3 * (b.at - c.at) + d.at - a.at
            square = 2 * a.at - 5 * b.at + 4 * c.at - d.at
            at = b.at + t * (c.at - a.at + t * (square + t * cubic)) / 2
            found.append(Knot(at, b.radius + (c.radius - b.radius) * t * t * (3 - 2 * t)))
    found.append(through[-1])
    around = [found[0], *found, found[-1]]
    return [
        knot._replace(along=unit(after.at - before.at))
        for before, knot, after in zip(around, found, around[2:], strict=False)
    ]


def rim(spine: Sequence[Knot]) -> list[complex]:
    """Down the back, round the end, and up the belly."""

    def cap(knot: Knot, way: int) -> list[complex]:
        angles = (-60, -30, 0, 30, 60) if knot.radius > 14 else (0,)
        return [knot.at + way * knot.along * knot.radius * turn(angle) for angle in angles]

    back, belly = [each.side(-1) for each in spine], [each.side(1) for each in reversed(spine)]
    return [*back, *cap(spine[-1], 1), *belly, *cap(spine[0], -1)]


def tube(spine: Sequence[Knot]) -> str:
    return polygon(rim(spine))


def bones(joints: Sequence[Knot]) -> str:
    """A limb that is knobbed at its joints, and wasted between them."""
    found = []
    for a, b in pairwise(joints):
        along, run = unit(b.at - a.at), b.at - a.at
        shape = (
            Knot(a.at, a.radius, along),
            Knot(a.at + run * 0.25, a.radius * 0.8 + b.radius * 0.15, along),
            Knot(a.at + run * 0.55, a.radius * 0.35 + b.radius * 0.4, along),
            Knot(a.at + run * 0.85, b.radius * 0.7, along),
            Knot(b.at, b.radius, along),
        )
        found.append(tube(shape))
    return "".join(found)


def mirrored(half: str) -> str:
    """Absolute path data of `x,y` pairs, and its reflection in the upright through the origin."""
    return half + re.sub(r"(-?[\d.]+),", lambda x: f"{-float(x[1]):g},", half)
