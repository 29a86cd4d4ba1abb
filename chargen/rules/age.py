"""The published table of ages."""

from msgspec import Struct

from chargen.rules.refusal import Refusal


class Band(Struct, frozen=True):
    youngest: int
    oldest: int
    points: int
    loss: int
    maneuvers: int


BANDS = (
    Band(15, 17, points=0, loss=0, maneuvers=0),
    Band(18, 21, points=5, loss=0, maneuvers=1),
    Band(22, 25, points=10, loss=0, maneuvers=2),
    Band(26, 29, points=15, loss=0, maneuvers=2),
    Band(30, 33, points=20, loss=0, maneuvers=3),
    Band(34, 37, points=25, loss=1, maneuvers=3),
    Band(38, 41, points=30, loss=2, maneuvers=3),
    Band(42, 45, points=35, loss=3, maneuvers=4),
    Band(46, 49, points=40, loss=4, maneuvers=4),
    Band(50, 53, points=45, loss=5, maneuvers=4),
    Band(54, 57, points=50, loss=6, maneuvers=4),
    Band(58, 61, points=55, loss=7, maneuvers=5),
)
YOUNGEST, OLDEST = BANDS[0].youngest, BANDS[-1].oldest


def band_of(age: int) -> Band:
    for band in BANDS:
        if band.youngest <= age <= band.oldest:
            return band
    raise Refusal(f"An age runs from {YOUNGEST} to {OLDEST}, and {age} is outside that.", "age")
