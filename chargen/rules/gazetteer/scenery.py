"""What each terrain puts on a skyland. The shapes themselves are in the picture's template."""

from random import Random

from msgspec import Struct


class Figure(Struct, frozen=True):
    symbol: str
    x: int
    y: int
    scale: float


# From the farthest rank to the nearest: a shape, the room that each needs, and its least and greatest scale.
SKYLINES = {
    "mountainous": (("peak", 95, 1.05, 1.5), ("peak", 75, 0.55, 0.9)),
    "fertile": (("hill", 120, 0.9, 1.3), ("windmill", 250, 0.9, 1.1), ("oak", 40, 0.8, 1.2)),
    "arid": (("mesa", 125, 0.85, 1.4), ("dune", 90, 0.7, 1.0)),
    "mixed": (("peak", 190, 0.8, 1.05), ("hill", 130, 0.6, 0.9), ("pine", 55, 0.9, 1.2)),
}
HALF_WIDTHS = {"peak": 58, "hill": 66, "mesa": 46, "dune": 58}
PLANTS = {
    "mountainous": ("pine", "pine", "boulder"),
    "fertile": ("field", "oak", "poplar", "field"),
    "arid": ("palm", "cactus", "boulder"),
    "mixed": ("poplar", "pine", "field", "boulder"),
}


def _spread(left: float, right: float, count: int, rng: Random) -> list[int]:
    return [round(left + (right - left) * (n + rng.uniform(0.2, 0.8)) / count) for n in range(count)]


def backdrop(terrain: str, left: int, right: int, rng: Random) -> list[Figure]:
    figures = []
    for symbol, room, least, most in SKYLINES[terrain]:
        for x in _spread(left + 14, right - 14, max(1, (right - left) // room), rng):
            scale = round(rng.uniform(least, most), 2)
            # Nothing may hang over the edge of the land.
            reach = round(HALF_WIDTHS.get(symbol, 10) * scale) - 12
            figures.append(Figure(symbol, max(left + reach, min(x, right - reach)), -10, scale))
    return figures


def foreground(terrain: str, left: int, right: int, rng: Random) -> list[Figure]:
    plants = [
        Figure(rng.choice(PLANTS[terrain]), x, rng.randint(-8, 8), round(rng.uniform(0.65, 0.95), 2))
        for x in _spread(left, right, (right - left) // 24, rng)
    ]
    falls = [Figure("fall", rng.choice((left + 12, right - 12)), 12, 1)] * (terrain in ("fertile", "mixed"))
    return [*falls, *sorted(plants, key=lambda plant: plant.y)]
