"""How bots work a ship. They look one round ahead, and never at an order of the other side."""

from collections.abc import Callable

from msgspec import Struct

from cards.games.battle import chart, sorties
from cards.games.battle import orders as o
from cards.games.battle.engagement import Engagement, Post
from cards.games.battle.moves import GiveOrder
from cards.games.battle.orders import Option
from cards.games.battle.state import Vector, Warship
from chargen.rules.ships.handling import weight_of_fire
from chargen.rules.ships.hull import SIDES, Hull, Section

WORTH = {
    "battery": 3.0,
    "keel": 3.0,
    "mast": 1.6,
    "helm": 1.6,
    "ram": 1.0,
    "roost": 1.0,
    "hold": 1.0,
    "": 0.9,
}
WHIM = 20


class Outlook(Struct, frozen=True):
    """Her dice against a foe, the foe's against her, and how far apart they are."""

    ours: int
    theirs: int
    apart: int


def outlook(field: Engagement, ship: Warship, foe: Warship, eighths: int) -> Outlook:
    """After that turn, if the foe holds her course."""
    heading = (ship.heading + eighths) % len(chart.COMPASS)
    here = chart.reckoned(ship, heading, field.wind, field.bearing)
    there = chart.reckoned(foe, foe.heading, field.wind, field.bearing)
    apart = chart.distance(here, there)

    def dice(hull: Hull, place: Vector, course: int, other: Vector) -> int:
        return chart.dice_at(weight_of_fire(hull, chart.side_towards(place, course, other)), apart)

    return Outlook(dice(ship.hull, here, heading, there), dice(foe.hull, there, foe.heading, here), apart)


def nearest(field: Engagement, ship: Warship) -> Warship:
    return min(field.enemies(ship), key=lambda foe: chart.distance(ship.place, foe.place))


def _is_armed(ship: Warship) -> bool:
    return any(each.function == "battery" for each in ship.hull.aboard.values())


def _worth(hull: Hull, section: Section) -> float:
    return WORTH[section.function] if hull.works(section) or section.function == "keel" else 1.2


def _helm(field: Engagement, ship: Warship, option: Option) -> float:
    foe = nearest(field, ship)
    if option.order == o.RUN:
        return 50 if _is_armed(foe) and not _is_armed(ship) and not field.company(ship) else -50
    if option.order == o.RAM:
        return 3 * bool(ship.hull.working("ram")) + 2 * ship.hull.mass / field.ships[option.at].hull.mass - 2
    seen = outlook(field, ship, foe, int(option.on))
    (dx, dy), (ax, ay) = (
        chart.between(ship.place, foe.place),
        chart.COMPASS[(ship.heading + int(option.on)) % 8],
    )
    # One round's reckoning would never bring her about, so from afar she puts her nose to the foe.
    homing = 0 if seen.ours else 0.5 * (dx * ax + dy * ay) / max(1, chart.distance(ship.place, foe.place))
    return seen.ours - 0.5 * seen.theirs - max(0, seen.apart - chart.ALONGSIDE) / 10 + homing


def _guns(field: Engagement, ship: Warship, option: Option) -> float:
    if option.order == o.LAY:
        return -5
    hull = (foe := field.ships[option.at]).hull
    section = hull.aboard[option.on]
    return (
        sum(o.dice_against(ship, foe)) / 4
        + 2 * _worth(hull, section) * (SIDES + 1 - hull.integrity(section)) / SIDES
    )


def _masts(field: Engagement, ship: Warship, option: Option) -> float:
    foe = nearest(field, ship)
    is_set = chart.distance(ship.place, foe.place) <= chart.HAILING and o.dice_against(ship, foe)
    return -5 if option.order == o.FURL else 2 * (bool(is_set) == (option.order == o.EASE))


def _deck(field: Engagement, ship: Warship, option: Option) -> float:
    if option.order == o.RALLY:
        return 2 * (option.on == ("guns" if ship.hull.working("battery") else "mason"))
    foe = field.ships[option.at]
    if option.order == o.HAIL:
        return 4
    # Whether to open a whole game is for players to say, unless the enemy has nothing else left.
    if field.company(ship) or (field.company(foe) and (_is_armed(ship) or option.order == o.LAUNCH)):
        return -5
    odds = sorties.strength(field, ship, option.order) - sorties.strength(field, foe, option.order)
    return 1.5 * odds + 3 * (not _is_armed(ship))


def _mason(field: Engagement, ship: Warship, option: Option) -> float:
    hull, section = ship.hull, ship.hull.aboard[option.on]
    if option.order == o.BRACE:
        return WORTH[section.function] / 2 * (section.function != "keel")
    return WORTH[section.function] * (1 if hull.works(section) else 2) * hull.integrity(section) / 3


def _lookout(field: Engagement, ship: Warship, option: Option) -> float:
    return 2 * (bool(o.dice_against(ship, nearest(field, ship))) == (option.order == o.SEAM))


_LIKINGS: dict[str, Callable[[Engagement, Warship, Option], float]] = {
    "helm": _helm,
    "guns": _guns,
    "masts": _masts,
    "deck": _deck,
    "mason": _mason,
    "lookout": _lookout,
}


def choose(field: Engagement, post: Post) -> GiveOrder:
    liking = _LIKINGS[post.station]
    best = max(
        o.options(field, post), key=lambda it: liking(field, post.ship, it) + field.room.dice.die(WHIM) / WHIM
    )
    return best.given(post)
