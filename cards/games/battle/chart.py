"""Headings, distances and the wind, in whole numbers."""

from math import isqrt

from cards.games.battle.state import Vector, Warship
from chargen.rules.ships.handling import TENTHS, speed

POINTS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
COMPASS: tuple[Vector, ...] = ((0, -10), (7, -7), (10, 0), (7, 7), (0, 10), (-7, 7), (-10, 0), (-7, -7))
# In 100 of her speed, by how many eighths of the compass she heads away from where the wind blows.
DRAW = (100, 100, 90, 70, 50)
# Batteries fire all their dice within the first, and half of them within the second.
CLOSE, FAR = 25, 55
ALONGSIDE, HAILING, CLEAR_AWAY, OUT_OF_SIGHT = 20, 30, 75, 120


def between(one: Vector, other: Vector) -> Vector:
    return other[0] - one[0], other[1] - one[1]


def distance(one: Vector, other: Vector) -> int:
    dx, dy = between(one, other)
    return isqrt(dx * dx + dy * dy)


def scaled(vector: Vector, times: int, over: int) -> Vector:
    """Rounded towards nothing, so that no direction is favoured."""
    return int(vector[0] * times / over), int(vector[1] * times / over)


def added(*vectors: Vector) -> Vector:
    return sum(x for x, _ in vectors), sum(y for _, y in vectors)


def side_towards(place: Vector, heading: int, other: Vector) -> str:
    """Her sides are longer than her ends, and cover more of the sky."""
    (dx, dy), (ax, ay) = between(place, other), COMPASS[heading]
    ahead, abeam = dx * ax + dy * ay, dy * ax - dx * ay
    if 2 * abs(ahead) > 3 * abs(abeam):
        return "bow" if ahead > 0 else "stern"
    return "starboard" if abeam > 0 else "port"


def facing(ship: Warship, other: Warship) -> str:
    return side_towards(ship.place, ship.heading, other.place)


def way_of(ship: Warship, heading: int, wind: str, bearing: int, sail: int = 100) -> int:
    """How far her masts would take her on that heading, under so much of 100 of her sail."""
    off = (heading - bearing) % len(COMPASS)
    return speed(ship.hull, wind) * DRAW[min(off, len(COMPASS) - off)] * sail // 10_000


def reckoned(ship: Warship, heading: int, wind: str, bearing: int, sail: int = 100) -> Vector:
    """Where she would then be."""
    return added(
        ship.place, ship.drift, scaled(COMPASS[heading], way_of(ship, heading, wind, bearing, sail), TENTHS)
    )


def dice_at(dice: int, apart: int) -> int:
    return dice if apart <= CLOSE else (dice + 1) // 2 if apart <= FAR else 0
