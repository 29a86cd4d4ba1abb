"""The outlines of a floating isle, as SVG points. Its rim runs from (0, 0) to (width, 0); y points down."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct

from chargen.rules.gazetteer.scenery import Figure

Point = tuple[float, float]


class Rock(Struct, frozen=True):
    depth: int
    outline: str
    shadows: list[str]
    strata: list[str]
    rim: str
    figures: list[Figure]


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.1f}" for x, y in points)


def _arc(left: int, right: int, width: int, bulge: float) -> list[Point]:
    """Part of the oval that is the top of the isle."""
    xs = (left + (right - left) * step / 30 for step in range(31))
    return [(x, bulge * (1 - (2 * x / width - 1) ** 2) ** 0.45) for x in xs]


def ground(left: int, right: int, width: int) -> str:
    """Borders between regions slant, as they would when seen from a ship."""
    back = _arc(left and left + 16, right if right == width else right + 16, width, -30)
    front = _arc(left and left - 16, right if right == width else right - 16, width, 20)
    return _points([*back, *reversed(front)])


def rock(width: int, rng: Random) -> Rock:
    depth, keel = round(135 + width * 0.17), width * rng.uniform(0.4, 0.6)

    def below(x: float) -> float:
        return depth * float(max(0, x / keel if x < keel else (width - x) / (width - keel)) ** 0.8)

    count = max(3, width // 75) | 1
    step = width / (count + 1)
    tips = [step * (n + 1 + rng.uniform(-0.2, 0.2)) for n in range(count)]
    outline: list[Point] = [(4, 0)]
    shadows, figures = [], []
    for x in tips:
        y = below(x) * rng.uniform(0.84, 1)
        before = (x - step * 0.42, min(below(x - step * 0.42), y) * rng.uniform(0.68, 0.8))
        after = (x + step * 0.36, min(below(x + step * 0.36), y) * rng.uniform(0.68, 0.8))
        outline += [before, (x, y), after]
        shadows.append(
            _points(
                [
                    (x, y),
                    after,
                    (x + step * 0.55, 8),
                    (x + step * 0.3, 8),
                    (x + step * 0.22, y * 0.3),
                    (x - 6, y * 0.58),
                ]
            )
        )
        if y > 130:
            figures.append(
                Figure("crystal", round(x - 10), round(y * rng.uniform(0.58, 0.68)), rng.choice((0.7, 1)))
            )
        if y < depth - 45 and rng.random() < 0.6:
            figures.append(Figure("shard", round(x), round(y + 14), rng.choice((0.6, 0.8, 1))))
    strata = []
    for y in range(42, round(depth * 0.55), 36):
        inside = [x for x in range(0, width, 20) if below(x) * 0.55 > y]
        strata.append(_points((x, y + rng.uniform(-2, 2)) for x in inside))
    rim = _points([*_arc(0, width, width, 0), *reversed(_arc(0, width, width, 29))])
    return Rock(depth, _points([*outline, (width - 4, 0)]), shadows, strata, rim, figures)
