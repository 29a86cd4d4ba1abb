"""The moves that are made between rounds."""

from copy import copy

from msgspec.structs import replace

from cards.games.battle import course, gunnery, moves, sorties
from cards.games.battle.engagement import Engagement
from cards.games.battle.marks import PrizeTaken
from cards.games.fight.moves import Restat, SwitchMechanic
from chargen.rules.dice.mechanics import mechanic_named
from chargen.rules.refusal import Refusal
from chargen.rules.ships.stations import STATIONS


def belay(field: Engagement, move: moves.Belay) -> None:
    field.orders = {key: each for key, each in field.orders.items() if move.post not in ("", key)}
    field.hurried = False


def take_station(field: Engagement, move: moves.TakeStation) -> None:
    if (sailor := field.post(move.post).sailor) is None:
        raise Refusal("Only a character can change stations.")
    field.sailors[sailor.key] = replace(sailor, station=move.station)
    course.check_stations(field)
    field.orders.pop(sailor.key, None)
    field.say(f"{{}} goes to the {STATIONS[move.station].label.lower()}.", sailor)


def sail_on(field: Engagement, move: moves.SailOn) -> None:
    if field.sortie:
        field.say("The GM lets dice settle it.", kind="gm")
        sorties.by_dice(field)
        course.go_on(field, next_round=True)
    else:
        field.hurried = True
        field.say("The GM has bots give the orders that are wanting.", kind="gm")


def report(field: Engagement, move: moves.Report) -> None:
    if not field.sortie:
        raise Refusal("The battle is waiting for no such news.")
    sorties.settle(field, move.winner)
    course.go_on(field, next_round=True)


def command(field: Engagement, move: moves.Command) -> None:
    field.ship(move.ship).by_hand = move.by_hand


def hole(field: Engagement, move: moves.Hole) -> None:
    ship = field.ship(move.ship)
    before, section = ship.hull, ship.hull.section(move.on)
    if move.damage > 0:
        ship.hull = before.damaged({section.id: move.damage})
    for _ in range(-move.damage):
        ship.hull = ship.hull.repaired(section.id, 1) if ship.hull.wants_repair(section) else ship.hull
    if ship.hull == before:
        raise Refusal("That section is whole already.")
    verb = "holed" if move.damage > 0 else "mended"
    field.say(f"By the GM’s word, {{}} is {verb} in the {{}}.", ship, gunnery.called(section), kind="gm")
    gunnery.tell_harm(field, ship, before)


def end(field: Engagement, move: moves.EndBattle) -> None:
    for ship in field.sailing:
        if move.winner not in ("neither", ship.side):
            ship.fate = "struck"
    course.finish(field, move.winner)


def dispose(field: Engagement, move: moves.Dispose) -> None:
    ship = field.ship(move.ship)
    if field.ending != "party" or ship.side != "foes" or ship.fate != "struck":
        raise Refusal(f"{ship.name} is no prize of the party’s.")
    if ship.disposed:
        raise Refusal(f"{ship.name} has been {ship.disposed} already.")
    ship.disposed = "kept" if move.keep else "sold"
    field.marks.append(PrizeTaken(copy(ship), move.keep))
    field.say(
        "{} joins the association’s fleet." if move.keep else "{} is sold as a prize.", ship, kind="taken"
    )


def restat(field: Engagement, move: Restat) -> None:
    field.sailors[move.who] = replace(field.sailors[move.who], block=move.block)


def switch(field: Engagement, move: SwitchMechanic) -> None:
    about = mechanic_named(move.mechanic).ABOUT
    field.mechanic = about.key
    field.say("From here on the battle is rolled with {}.", about.name, kind="gm")
