"""Boarding and launching birds. With characters each is a game of its own; without, dice settle it."""

from cards.games.battle.engagement import Engagement
from cards.games.battle.gunnery import batter
from cards.games.battle.state import Sortie, Warship
from chargen.rules.ships.hull import SIDES, UP, beside
from chargen.rules.ships.stations import CREWS

RAID_DICE, MASS_A_HAND = 6, 12


def strength(field: Engagement, ship: Warship, kind: str) -> int:
    """In dice."""
    if kind == "launch":
        return 2 + sum(map(ship.hull.integrity, ship.hull.working("roost"))) // 2
    return 1 + CREWS[ship.crew] // 2 + ship.hull.mass // MASS_A_HAND + len(field.company(ship))


def begin(field: Engagement, sortie: Sortie) -> None:
    ship, foe = field.ships[sortie.by], field.ships[sortie.at]
    if sortie.kind == "board":
        ship.boarded = True
        field.say("Grapnels fly, and {} boards {}.", ship, foe, kind="play")
    else:
        ship.launched = True
        field.say("{} launches her birds at {}.", ship, foe, kind="play")
    field.sortie = sortie
    if field.quiet or not (field.company(ship) or field.company(foe)):
        by_dice(field)
    else:
        field.marks.append(sortie)


def by_dice(field: Engagement) -> None:
    """The defenders win a tie."""
    assert field.sortie
    ships = field.ships[field.sortie.by], field.ships[field.sortie.at]
    ours, theirs = (
        sum(field.room.dice.die(SIDES) for _ in range(strength(field, it, field.sortie.kind))) for it in ships
    )
    settle(field, ships[ours <= theirs].side)


def _raid(field: Engagement, ship: Warship, foe: Warship) -> None:
    hull = foe.hull
    on_top = [each for each in hull.aboard.values() if beside(each.at, UP) not in hull.cells]
    mark = max(
        on_top, key=lambda it: (it.function in ("battery", "mast") and hull.works(it), hull.integrity(it))
    )
    batter(field, ship, foe, mark.id, RAID_DICE, "The birds drop stones on {}, over the {}: {} damage.")


def settle(field: Engagement, winner: str) -> None:
    assert field.sortie
    kind, ship, foe = field.sortie.kind, field.ships[field.sortie.by], field.ships[field.sortie.at]
    field.sortie, field.count = None, field.count + 1
    if ship.fate or foe.fate:
        return
    if kind == "board" and winner == ship.side:
        foe.fate = "struck"
        field.say("The boarders hold the deck, and {} strikes her colours.", foe, kind="fall")
    elif kind == "board":
        field.say("The boarders are thrown back to {}.", ship, kind="play")
    elif winner == "neither":
        field.say("The birds come home with nothing settled.", kind="play")
    else:
        _raid(field, *((ship, foe) if winner == ship.side else (foe, ship)))
