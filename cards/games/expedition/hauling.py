"""What is found, carried, dropped and used."""

from msgspec.structs import replace

from cards.games.expedition import figures as f
from cards.games.expedition.moves import Physic, Shift
from cards.games.expedition.state import Bale, Wayfarer
from cards.games.expedition.trail import Trail, boxes_of
from chargen.rules.expeditions.vignettes import Trove
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted
from chargen.rules.wounds.tending import mending, tended

MOST_BALES = 200


def gain(trail: Trail, bale: Bale, finder: Wayfarer | None = None) -> None:
    trek = trail.trek
    if trek.bales >= MOST_BALES:
        return
    trek.bales += 1
    bale = replace(bale, key=str(trek.bales), finder=finder.key if finder else "")
    if bale.load <= max(0, trail.room_left):
        trek.haul.append(bale)
        trail.tell("Onto the birds: {}.", bale.name)
    else:
        trek.ground.append(bale)
        trail.tell("There is no room for this, unless you leave something: {}.", bale.name)


def bale_of(trove: Trove, depth: int) -> Bale:
    """The further in, the less has been picked over."""
    return Bale("", trove.name, trove.load, trove.worth * f.CROWNS_BY_DEPTH[depth])


def add_food(trail: Trail, loads: int) -> int:
    """As much as there is room for, or as there is to lose."""
    loads = min(loads, max(0, trail.room_left)) if loads > 0 else max(loads, -trail.has("food"))
    trail.trek.supplies["food"] = trail.has("food") + loads
    return loads


def heaviest(trail: Trail) -> Bale | None:
    """The patron's prize is the last thing that anybody lets go."""
    loose = (each for each in trail.trek.haul if each.load and not each.prize)
    return max(loose, key=lambda each: (each.load, each.crowns), default=None)


def drop_heaviest(trail: Trail) -> bool:
    if bale := heaviest(trail):
        trail.trek.haul.remove(bale)
        trail.tell("Gone for good: {}.", bale.name)
    return bale is not None


def check_at_leisure(trail: Trail) -> None:
    if trail.trek.stage not in ("way", "work", "scene"):
        raise Refusal("There is no time for that now.")


def shift(trail: Trail, move: Shift) -> None:
    check_at_leisure(trail)
    trek = trail.trek
    source, to = (trek.ground, trek.haul) if move.aboard else (trek.haul, trek.ground)
    if (bale := next((each for each in source if each.key == move.bale), None)) is None:
        raise Refusal("Somebody has just moved that.")
    if move.aboard and (over := bale.load - trail.room_left) > 0:
        raise Refusal(
            f"That would overload the birds. Leave {counted(over, 'load')} of something else first."
        )
    source.remove(bale)
    to.append(bale)
    trail.say("Onto the birds: {}." if move.aboard else "Put down: {}.", bale.name)


def is_hurt(who: Wayfarer) -> bool:
    return bool(boxes_of(who).marked or boxes_of(who).untreated)


def mend(trail: Trail, who: Wayfarer, boxes: int) -> None:
    """Whoever is out is got on their feet before anything is treated."""
    before = boxes_of(who)
    after = tended(before.healed(1), boxes - 1)
    trail.say("For {}, {}.", who, mending(before, after))
    trail.set_wounds(who, after)


def physic(trail: Trail, move: Physic) -> None:
    check_at_leisure(trail)
    if not trail.has("remedies"):
        raise Refusal("There are no remedies left.")
    if not (who := trail.wayfarer(move.whom)).present or not is_hurt(who):
        raise Refusal(f"{trail.name(who)} has no wound that you can get at.")
    trail.trek.supplies["remedies"] -= 1
    mend(trail, who, f.REMEDY)
