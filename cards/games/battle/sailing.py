"""Moving, drifting and ramming. Force over mass, and a turn for a force off centre, are Derelict's."""

from itertools import combinations

from cards.games.battle import chart
from cards.games.battle.engagement import Engagement
from cards.games.battle.gunnery import batter
from cards.games.battle.state import Warship
from chargen.rules.ships.handling import TENTHS, exposed, off_centre, turning

# She keeps this part of a round's movement as drift, and ships come no nearer than the other.
DRIFT, BERTH = 4, 12
# A ram's force is her mass times her way. This much of it is one die.
FORCE_A_DIE, MOST_RAM_DICE, RAM_BONUS = 16, 12, 2


def turn(ship: Warship, eighths: int) -> None:
    ship.heading = (ship.heading + eighths) % len(chart.COMPASS)


def away_from(field: Engagement, ship: Warship) -> int:
    """The turn that takes her furthest from the nearest foe."""

    def lead(eighths: int) -> int:
        place = chart.reckoned(ship, (ship.heading + eighths) % len(chart.COMPASS), field.wind, field.bearing)
        return min((chart.distance(place, foe.place) for foe in field.enemies(ship)), default=0)

    most = turning(ship.hull)
    return max(sorted(range(-most, most + 1), key=abs), key=lead)


def sail(field: Engagement, ship: Warship, canvas: int) -> None:
    ship.wake, ship.place = ship.place, chart.reckoned(ship, ship.heading, field.wind, field.bearing, canvas)
    ship.drift = chart.scaled(chart.between(ship.wake, ship.place), 1, DRIFT)


def fend_off(field: Engagement) -> None:
    for one, other in combinations(field.sailing, 2):
        if (apart := chart.distance(one.place, other.place)) < BERTH:
            line = chart.between(one.place, other.place) if apart else chart.COMPASS[(one.heading + 2) % 8]
            push = chart.scaled(line, BERTH - apart + 2, 2 * (apart or TENTHS))
            one.place, other.place = chart.between(push, one.place), chart.added(other.place, push)


def ram(field: Engagement, ship: Warship, foe: Warship) -> None:
    """She takes half of the dice on her own nose, or a quarter behind a ram."""
    way, ahead = chart.way_of(ship, ship.heading, field.wind, field.bearing), chart.COMPASS[ship.heading]
    force = ship.hull.mass * way // TENTHS
    ship.place, ship.drift = chart.between(chart.scaled(ahead, BERTH, TENTHS), foe.place), (0, 0)
    nose = min(exposed(ship.hull, "bow"), key=lambda each: (each.at[0], each.function != "ram"))
    has_ram = nose.function == "ram" and ship.hull.works(nose)
    dice = min(MOST_RAM_DICE, max(1, force // FORCE_A_DIE) + RAM_BONUS * has_ram)
    side = chart.facing(foe, ship)
    struck = (seen := exposed(foe.hull, side))[field.room.dice.die(len(seen)) - 1]
    foe.drift = chart.added(foe.drift, chart.scaled(ahead, min(force, 3 * foe.hull.mass), foe.hull.mass))
    spin = int(force * off_centre(foe.hull, struck) / foe.hull.mass / 2) * {"port": 1, "starboard": -1}.get(
        side, 0
    )
    field.say("{} rams {}.", ship, foe, kind="play")
    if spin := max(-2, min(2, spin)):
        turn(foe, spin)
        field.say("The blow spins {} round by {}°.", foe, 45 * abs(spin))
    batter(field, ship, foe, struck.id, dice, "{} takes it on the {}: {} damage.")
    batter(
        field, foe, ship, nose.id, max(1, dice // (4 if has_ram else 2)), "{} feels it in the {}: {} damage."
    )
