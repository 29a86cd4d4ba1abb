"""The picture of a battle: a chart from above, and each ship from the side."""

from msgspec import Struct

from cards.games.battle import chart
from cards.games.battle.state import Vector, Warship
from cards.games.battle.view import BattleView
from chargen.rules.ships.handling import TENTHS
from chargen.templatetags.sky import ship_drawing

WIDTH, HEIGHT, MARGIN = 360, 170, 26
# The most that a tenth of a unit is enlarged.
CLOSEST = 3.4
FATES = {"foundered": "Foundered", "struck": "Has struck", "fled": "Gone"}


class Marker(Struct, frozen=True):
    """A ship on the chart. `rings` are her two ranges, if she is the party's first."""

    key: str
    name: str
    side: str
    x: int
    y: int
    degrees: int
    length: int
    beaten: bool
    wake: Vector | None
    rings: tuple[int, ...]


class Broadside(Struct, frozen=True):
    """`bearing` says in words where she is from the party's first ship."""

    key: str
    name: str
    side: str
    drawing: str
    mass: int
    full_mass: int
    fate: str
    bearing: str
    out: tuple[str, ...]


class Skyscape(Struct, frozen=True):
    markers: tuple[Marker, ...]
    shots: tuple[tuple[Vector, Vector], ...]
    ships: tuple[Broadside, ...]
    wind: str
    wind_degrees: int
    count: int


def _bearing(ours: Warship, ship: Warship) -> str:
    if ship is ours:
        return f"Heading {chart.POINTS[ship.heading]}"
    side = {"bow": "ahead", "stern": "astern"}.get(side := chart.facing(ours, ship), f"to {side}")
    return f"{chart.distance(ours.place, ship.place) / TENTHS:.1f} {side}"


def broadside_of(ship: Warship, number: int, ours: Warship) -> Broadside:
    hull = ship.hull
    has = {each.function for each in hull.sections}
    out = (
        f"No {words}"
        for it, words in (("battery", "guns"), ("mast", "masts"), ("helm", "helm"))
        if it in has and not hull.working(it)
    )
    return Broadside(
        ship.key,
        ship.name,
        ship.side,
        ship_drawing(hull, "ship", number, ship.side),
        hull.mass,
        hull.full_mass,
        FATES.get(ship.fate, ""),
        "" if ship.fate else _bearing(ours, ship),
        () if ship.fate else tuple(out),
    )


def skyscape_of(battle: BattleView) -> Skyscape:
    shown = [each for each in battle.ships if each.fate in ("", "struck")] or battle.ships
    party = [each for each in battle.ships if each.side == "party"]
    ours = next((each for each in party if not each.fate), party[0])
    (left, right), (top, bottom) = (
        (min(axis), max(axis)) for axis in zip(*(it.place for it in shown), strict=True)
    )
    scale = min(
        CLOSEST, (WIDTH - 3 * MARGIN) / max(1, right - left), (HEIGHT - 2 * MARGIN) / max(1, bottom - top)
    )

    def plotted(place: Vector) -> Vector:
        return round(WIDTH / 2 + (place[0] - (left + right) / 2) * scale), round(
            HEIGHT / 2 + (place[1] - (top + bottom) / 2) * scale
        )

    places = {each.key: plotted(each.place) for each in shown}
    markers = (
        Marker(
            each.key,
            each.name,
            each.side,
            *places[each.key],
            45 * each.heading,
            {"small": 10, "large": 12, "great": 15}[each.design.size],
            bool(each.fate),
            each.wake and plotted(each.wake),
            (round(chart.CLOSE * scale), round(chart.FAR * scale)) * (each is ours),
        )
        for each in shown
    )
    fired = dict.fromkeys((it.by, it.at) for it in battle.volleys if it.by in places and it.at in places)
    wind = "gale" if battle.wind == "gale" else f"{battle.wind} wind"
    return Skyscape(
        tuple(markers),
        tuple((places[by], places[at]) for by, at in fired),
        tuple(broadside_of(each, number, ours) for number, each in enumerate(battle.ships)),
        f"A {wind} to the {chart.POINTS[battle.bearing]}",
        45 * battle.bearing,
        battle.count,
    )
