"""A day: the work that everybody did, what is eaten, the weather, and what the noise brings."""

from msgspec.structs import replace

from cards.games.expedition import figures as f
from cards.games.expedition.hauling import add_food, gain, is_hurt, mend
from cards.games.expedition.marks import Tracked
from cards.games.expedition.state import GLIMPSED, SCOUTED, Bale, Encounter, Wayfarer
from cards.games.expedition.trail import Trail, boxes_of
from chargen.rules.words import counted

HAPPENING_DIE = 5


def scout_out(trail: Trail, key: str) -> None:
    spot = trail.trek.spots[key]
    if spot.sight < SCOUTED:
        spot.sight = SCOUTED
        trail.marks += [Tracked(spot.peril.species)] if spot.peril else []


def look_around(trail: Trail, scouted: int = 0) -> None:
    """The signs of every next place show. One success tells what they are, and more show the signs beyond."""
    spots = trail.trek.spots
    for key in trail.here.ways:
        spots[key].sight = max(spots[key].sight, GLIMPSED)
        if scouted:
            scout_out(trail, key)
        for beyond in spots[key].ways if scouted > 1 else ():
            spots[beyond].sight = max(spots[beyond].sight, GLIMPSED)


def pass_day(trail: Trail) -> None:
    trek, weather = trail.trek, f.SKIES[trail.trek.sky]
    trek.day, trek.ship = min(trek.day + 1, 900), min(trek.ship + 1 + weather.drift, 900)
    wanted = trail.appetite + weather.food
    if -add_food(trail, -wanted) < wanted:
        trail.tell("There is not enough to eat, and everybody is the weaker for it.")
        for each in trail.present:
            trail.hurt(each, f.HUNGER)


def _successes(who: Wayfarer) -> int:
    return min(who.result.successes, f.MOST_SUCCESSES) if who.result else 0


def _done(trail: Trail, chore: str) -> int:
    return min(f.MOST_SUCCESSES, sum(_successes(each) for each in trail.present if each.chore == chore))


def _forage(trail: Trail) -> None:
    trek, loads = trail.trek, 0
    for each in trail.present:
        loads += (found := _successes(each) * (each.chore == "forage"))
        if found > 1 and trek.cache.herbs:
            herb = trail.pick(trek.cache.herbs)
            gain(trail, Bale("", herb.name, 0, ingredient=herb), each)
    if loads:
        # The day's eating makes room for it.
        trek.supplies["food"] = trail.has("food") + min(loads, max(0, trail.room_left) + trail.appetite)
        trail.tell("Foraging brings in {} of food.", counted(loads, "load"))


def _tend(trail: Trail, *, resting: bool) -> None:
    for healer in trail.present:
        patients = [each for each in trail.present if is_hurt(each)]
        if patients and healer.chore == "tend" and _successes(healer):
            mend(trail, max(patients, key=lambda each: boxes_of(each).share), 2 * _successes(healer))
    for each in trail.present if resting else ():
        trail.set_wounds(each, boxes_of(each).healed(f.REST))


def _travel(trail: Trail, guided: bool) -> None:
    trek = trail.trek
    if not guided and f.SKIES[trek.sky].foul:
        trail.tell("You lose the way in the {}, and a day with it.", trek.sky)
        pass_day(trail)
    elif not guided:
        trail.tell("Nobody is sure of the way, and you blunder along it loudly.")
        trail.make_noise(f.BLUNDER)
    if trek.ground:
        trail.say("Left where it lay: {}.", ", ".join(each.name for each in trek.ground))
    trek.came_from, trek.at, trek.ground = trek.at, trek.bound_for, []
    if trek.cache.happenings and trail.room.dice.die(HAPPENING_DIE) == 1:
        trek.happening = trek.cache.happenings[0]
        trek.cache = replace(trek.cache, happenings=trek.cache.happenings[1:])


def warn(trail: Trail) -> None:
    trek = trail.trek
    if trek.noise < f.WARNING:
        trek.warned = False
    elif trek.cache.stalkers and not trek.warned:
        trek.warned = True
        trail.tell("Something is following you. {}", trek.cache.stalkers[0].sign)


def rouse(trail: Trail) -> None:
    trek = trail.trek
    if trek.cache.stalkers and not trek.encounter:
        first, *rest = trek.cache.stalkers
        trek.encounter = Encounter(first, "trail", surprised=not trek.watched)
        trek.cache = replace(trek.cache, stalkers=(*rest, first))
        trek.noise, trek.warned = f.LULL, False


def end_day(trail: Trail) -> None:
    """Nothing strikes from the noise unless its sign was seen before the day's way was chosen."""
    trek, weather = trail.trek, f.SKIES[trail.trek.sky]
    resting, guided = trek.bound_for == trek.at, _done(trail, "guide") > 0
    trek.tale = []
    _forage(trail)
    _tend(trail, resting=resting)
    if not resting:
        _travel(trail, guided or trek.guided or trek.guide == "tribe")
    pass_day(trail)
    if trek.sky == "storm" and not trail.has("tents"):
        trail.tell("You have no tents, and the storm lasts all night.")
        for each in trail.present:
            trail.hurt(each, 1)
    flock = len(trail.present) + trek.spares >= f.LARGE_FLOCK
    trail.make_noise(f.DIN * (not resting) + flock + weather.noise - _done(trail, "watch"))
    trek.watched, trail.here.shut = _done(trail, "watch") > 0, False
    if trek.noise >= f.STRIKE and trek.warned:
        rouse(trail)
    look_around(trail, _done(trail, "scout") + (trek.guide == "scout"))
    trek.sky = trail.pick([trek.forecast] if trek.forecast else trail.briefing.skies)
    trek.forecast = trail.pick(trail.briefing.skies) if guided else None
