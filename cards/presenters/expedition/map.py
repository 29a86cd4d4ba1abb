"""The map of an expedition, as figures for a template."""

from collections import Counter
from collections.abc import Sequence
from textwrap import wrap

from msgspec import Struct

from cards.games.expedition import figures as f
from cards.games.expedition.state import SCOUTED, VISITED
from cards.games.expedition.view import Conditions, Pin, TrekView

LEFT, ACROSS, TOP, DOWN, WIDTH = 42, 108, 92, 50, 540
# Where the country's own marks stand round a place.
SCATTER = ((-38, -20), (37, -24), (44, 6))


class Waypoint(Struct, frozen=True):
    x: int
    y: int
    pin: Pin
    look: str
    glyph: str
    lines: tuple[str, ...]
    votes: int

    @property
    def scenery(self) -> list[tuple[int, int]]:
        return [(self.x + dx, self.y + dy) for dx, dy in SCATTER]


class Terrain(Struct, frozen=True):
    """Each of `ways` is two points and a look. `party` and `ship` are where their tokens stand."""

    stage: str
    conditions: Conditions
    leg: f.Leg
    waypoints: tuple[Waypoint, ...]
    ways: tuple[tuple[int, int, int, int, str], ...]
    party: tuple[int, int]
    ship: int
    here: str

    @property
    def noise(self) -> list[tuple[bool, bool]]:
        """For each step, whether it is reached, and whether something is following by then."""
        return [(at <= self.conditions.noise, at >= f.WARNING) for at in range(1, f.STRIKE + 1)]


def _point(pin: Pin) -> tuple[int, int]:
    return LEFT + ACROSS * pin.depth, TOP + DOWN * pin.row


def terrain_of(trek: TrekView, pins: Sequence[Pin]) -> Terrain:
    by_key, offered = (
        {each.key: each for each in pins},
        {each.key for each in trek.options if trek.stage == "way"},
    )
    votes, ways = Counter(each.vote for each in trek.party if trek.stage == "way"), {}
    for pin in pins:
        for other in (by_key[key] for key in pin.ways if key in by_key):
            ends, sights = {pin.key, other.key}, sorted((pin.sight, other.sight))
            chosen = ends == {trek.at, trek.bound_for}
            look = (
                "chosen"
                if chosen
                else "trod"
                if sights[0] == VISITED
                else "open"
                if sights[1] == VISITED
                else "veiled"
            )
            ways[frozenset(ends)] = (*_point(pin), *_point(other), look)
    waypoints = tuple(
        Waypoint(
            *_point(pin),
            pin,
            ("veiled", "glimpsed", "scouted", "visited")[pin.sight] + " offered" * (pin.key in offered),
            pin.ground if pin.ground != "place" else "",
            tuple(wrap(pin.name.removeprefix("The ") if pin.depth else "", 13, max_lines=2, placeholder="…")),
            votes[pin.key],
        )
        for pin in pins
    )
    here = by_key[trek.at]
    return Terrain(
        trek.stage,
        trek.conditions,
        f.LEGS[trek.conditions.leg],
        waypoints,
        tuple(ways.values()),
        _point(here),
        max(24, min(WIDTH - 24, LEFT + ACROSS * trek.conditions.ship)),
        here.name if here.sight >= SCOUTED else "",
    )
