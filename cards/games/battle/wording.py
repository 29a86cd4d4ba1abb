"""What each order is called, and what it would do as things stand, so that nobody needs the manual."""

from msgspec import Struct

from cards.games.battle import bots, chart
from cards.games.battle import orders as o
from cards.games.battle.engagement import Engagement, Post
from cards.games.battle.orders import Option
from cards.games.battle.state import Warship
from chargen.rules.ships.design import FITTINGS
from chargen.rules.ships.handling import TENTHS
from chargen.rules.ships.hull import SIDES, Hull, Section, pieces
from chargen.rules.ships.stations import STATIONS
from chargen.rules.words import counted

RULES = {
    o.STEER: "Each success throws one of the enemy’s hits again. With none, she turns 45° at most.",
    o.RAM: "Match their helm, with a success at least, and you strike. You take some of it on your own nose.",
    o.RUN: "She turns away, and is gone once every enemy is more than 7.5 off.",
    o.FIRE: "Each success throws a miss again. With none, the salvo lands where it likes.",
    o.LAY: "Hold your fire. A success is worth 2 more on the next round’s salvo.",
    o.CROWD: "Full speed, and 15% more for each success. With none, a spar may go.",
    o.EASE: "Half speed. Half of your successes, rounded up, go to the guns.",
    o.FURL: "She only drifts, and next round her masts cannot be aimed at.",
    o.RALLY: "Half of your successes, rounded up, go to that station.",
    o.BOARD: "A success takes everybody across, to a fight. Win it, and she is your prize. You get one try.",
    o.LAUNCH: "A success opens a dogfight. Its winner drops 6 dice on the other’s ship. You get one try.",
    o.HAIL: "She strikes her colours, and is your prize, if you have the successes.",
    o.MEND: "A try, and one more for every second success. "
    "Each needs a die at or under its integrity, and restores 1.",
    o.BRACE: "Each success stops one die that would hit it this round.",
    o.SEAM: "Half of your successes, rounded up, go to the guns.",
    o.CALL: "Half of your successes, rounded up, throw the enemy’s hits again.",
}
_PLAIN = {
    o.RUN: ("Run for it", "Leave the battle"),
    o.LAY: ("Lay the guns", "A better salvo next round"),
    o.CROWD: ("Crowd sail", "Faster, at some risk"),
    o.EASE: ("Ease sail", "Half speed, steadier guns"),
    o.FURL: ("Fold the masts", "Stop, and hide them"),
    o.SEAM: ("Find a seam", "Helps our guns"),
    o.CALL: ("Call their shots", "Spoils theirs"),
}


class Wording(Struct, frozen=True):
    """`die` is the function and the integrity of the section that it is about."""

    label: str
    hint: str
    die: tuple[str, int] | None = None


def whereabouts(hull: Hull, section: Section) -> str:
    x, y, deck = section.at
    lengths = [each.at[0] for each in hull.sections]
    along = ("fore", "amidships", "aft")[3 * (x - min(lengths)) // (max(lengths) - min(lengths) + 1)]
    return ", ".join(filter(None, (along, {0: "port", 2: "starboard"}.get(y), f"deck {deck + 1}")))


def _of_section(hull: Hull, id: str, verb: str, hint: str) -> Wording:
    section = hull.aboard[id]
    label = f"{verb} {FITTINGS[section.function].label.lower()}, {whereabouts(hull, section)}"
    return Wording(label.strip().capitalize(), hint, (section.function, hull.integrity(section)))


def _steering(field: Engagement, ship: Warship, turn: int) -> Wording:
    seen = bots.outlook(field, ship, bots.nearest(field, ship), turn)
    label = f"{'Starboard' if turn > 0 else 'Port'} {45 * abs(turn)}°" if turn else "Steady"
    return Wording(label, f"{seen.apart / TENTHS:.1f} off · dice {seen.ours} to {seen.theirs}")


def _firing(field: Engagement, ship: Warship, foe: Warship, id: str) -> Wording:
    hull, section = foe.hull, foe.hull.aboard[id]
    notes = [f"{counted(sum(o.dice_against(ship, foe)), 'die', 'dice')} at {hull.integrity(section)}+"]
    if section.function and not hull.works(section):
        notes.append("out already")
    if len(pieces([each for each in hull.aboard.values() if each is not section])) > 1:
        notes.append("holds her together")
    return _of_section(hull, id, f"{foe.name}:" * (len(field.enemies(ship)) > 1), " · ".join(notes))


def wording_of(field: Engagement, post: Post, option: Option) -> Wording:
    ship, order = post.ship, option.order
    if order in _PLAIN:
        return Wording(*_PLAIN[order])
    if order == o.STEER:
        return _steering(field, ship, int(option.on))
    if order == o.RALLY:
        return Wording(f"Rally the {STATIONS[option.on].label.lower()}", "Lend them successes")
    if order in (o.MEND, o.BRACE):
        section = ship.hull.aboard[option.on]
        chance = f"{round(100 * ship.hull.integrity(section) / SIDES)}% a try"
        hint = (
            f"{chance}{' · it is out' * (not ship.hull.works(section))}" if order == o.MEND else "Stops hits"
        )
        return _of_section(ship.hull, option.on, order, hint)
    foe = field.ships[option.at]
    if order == o.FIRE:
        return _firing(field, ship, foe, option.on)
    apart = chart.distance(ship.place, foe.place) / TENTHS
    return {
        o.RAM: Wording(f"Ram {foe.name}", f"{apart:.1f} off · mass {ship.hull.mass} against {foe.hull.mass}"),
        o.BOARD: Wording(f"Board {foe.name}", "Opens a fight"),
        o.LAUNCH: Wording(f"Launch birds at {foe.name}", "Opens a dogfight"),
        o.HAIL: Wording(
            f"Call on {foe.name} to strike",
            f"Needs {counted(o.resolve_of(foe) or 0, 'success', 'successes')}",
        ),
    }[order]
