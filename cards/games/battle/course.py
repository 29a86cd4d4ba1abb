"""The course of a battle: how it opens, when a ship is beaten, and its end."""

from copy import copy
from typing import Literal

from cards.games.battle import chart
from cards.games.battle.engagement import Engagement
from cards.games.battle.marks import BattleOver, Berthed
from cards.games.battle.state import LONGEST, MOST_SHIPS_A_SIDE, Battle, BattleSetup, Entrant, Warship
from cards.games.fight.endings import VERDICTS
from cards.games.game import Room
from chargen.rules.dice.mechanics import mechanic_named
from chargen.rules.refusal import Refusal
from chargen.rules.ships.design import check_design
from chargen.rules.ships.handling import TENTHS
from chargen.rules.ships.stations import SHARED, STATIONS
from chargen.rules.words import counted, listed

EAST, SOUTH, WEST = 2, 4, 6
LINE_ABREAST = 20
FATES = (("foundered", "foundered"), ("struck", "struck her colours"), ("fled", "got away"))


def _beaten(ship: Warship) -> Literal["", "foundered", "struck"]:
    hull = ship.hull
    if not any(each.function == "keel" for each in hull.aboard.values()):
        return "foundered"
    return "struck" if 2 * hull.mass < hull.full_mass else ""


def _entered(setup: BattleSetup, entrant: Entrant) -> Warship:
    check_design(entrant.design)
    line = [each.key for each in setup.ships if each.side == entrant.side]
    ours = entrant.side == "party"
    place = (
        (-1 if ours else 1) * setup.distance * TENTHS // 2,
        LINE_ABREAST * (2 * line.index(entrant.key) + 1 - len(line)) // 2,
    )
    hull, traits = entrant.design.hull.damaged(entrant.scars), dict(entrant.design.traits)
    ship = Warship(
        entrant.key,
        entrant.side,
        entrant.design,
        hull,
        entrant.crew,
        place,
        EAST if ours else WEST,
        traits,
        hull.scars(),
        asset=entrant.asset,
    )
    if _beaten(ship):
        raise Refusal(f"{ship.name} is too badly damaged to fight, and must be repaired first.")
    return ship


def check_stations(field: Engagement) -> None:
    manned = set()
    for each in field.sailors.values():
        if each.station not in STATIONS or field.ship(each.ship).side != "party":
            raise Refusal(f"{field.name(each)} has no such station to go to.")
        if (each.ship, each.station) in manned and each.station not in SHARED:
            raise Refusal(
                f"The {STATIONS[each.station].label.lower()} of {field.ship(each.ship).name} takes only one."
            )
        manned.add((each.ship, each.station))


def open_battle(setup: BattleSetup, room: Room, *, quiet: bool = False) -> Engagement:
    for side, lack in (("party", "a ship for the party"), ("foes", "at least one enemy ship")):
        if not 1 <= (count := sum(each.side == side for each in setup.ships)) <= MOST_SHIPS_A_SIDE:
            raise Refusal(
                f"A battle has at most {MOST_SHIPS_A_SIDE} ships on a side."
                if count
                else f"A battle needs {lack}."
            )
    ships = tuple(_entered(setup, each) for each in setup.ships)
    mechanic = mechanic_named(setup.mechanic).ABOUT.key
    battle = Battle(mechanic, setup.title, setup.wind, SOUTH - 2 * setup.upwind, ships, setup.sailors)
    check_stations(field := Engagement(battle, room, quiet=quiet))
    field.say(
        "Sail ho! The wind is {}, and blows towards the {}.",
        setup.wind.replace("gale", "a gale"),
        chart.POINTS[field.bearing],
    )
    field.say("Round 1.", kind="round")
    return field


def lose_the_beaten(field: Engagement) -> None:
    for ship in field.sailing:
        ship.fate = _beaten(ship)
        if ship.fate == "foundered":
            field.say(
                "{} has no keel, and remembers what she is made of. Her people take to the birds.",
                ship,
                kind="fall",
            )
        elif ship.fate:
            field.say("{} is more hole than ship, and strikes her colours.", ship, kind="fall")


def go_on(field: Engagement, *, next_round: bool = False) -> None:
    """After any move."""
    if field.ending:
        return
    lose_the_beaten(field)
    sides = {each.side for each in field.sailing}
    if len(sides) < 2:
        finish(field, sides.pop() if sides else "neither")
    elif next_round and not field.sortie:
        gaps = (
            chart.distance(ship.place, foe.place) for ship in field.sailing for foe in field.enemies(ship)
        )
        if field.round == LONGEST or min(gaps) > chart.OUT_OF_SIGHT:
            finish(field, "neither")
        else:
            field.round += 1
            field.say(f"Round {field.round}.", kind="round")


def is_lost(ship: Warship, ending: str) -> bool:
    """One that has struck is kept by her own side unless the other holds the sky."""
    return ship.fate == "foundered" or (ship.fate == "struck" and ending not in (ship.side, "neither"))


def finish(field: Engagement, winner: Literal["party", "foes", "neither"]) -> None:
    field.ending, field.orders, field.hurried, field.sortie = winner, {}, False, None
    field.count += 1
    if field.quiet:
        return
    ships = list(field.ships.values())
    verdict = f"{VERDICTS[winner]} after {counted(field.round, 'round')}."
    field.say(verdict, kind="round")
    party, foes = (listed(each.name for each in ships if each.side == side) for side in ("party", "foes"))
    fates = (f"{each.name} {words}." for fate, words in FATES for each in ships if each.fate == fate)
    field.marks += [Berthed(copy(each), is_lost(each, winner)) for each in ships if each.asset is not None]
    field.marks.append(BattleOver(" ".join((f"{party} fought {foes}.", verdict, *fates))))
