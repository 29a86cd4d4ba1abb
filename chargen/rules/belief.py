"""The published levels of belief."""

from msgspec import Struct


class Level(Struct, frozen=True):
    rank: int
    name: str
    edges: int
    miracles: int


LEVELS = (Level(0, "Practitioner", 0, 0), Level(1, "Believer", 1, 1), Level(2, "Strong Believer", 2, 2))


def miracles_left(level: Level, granted: int) -> int:
    return max(0, level.miracles - granted)
