"""Salvos, by Derelict's rules. Which dice are thrown again, and where a wild salvo lands, are house."""

from collections import Counter
from math import ceil

from cards.games.battle.engagement import Engagement
from cards.games.battle.orders import targets_on
from cards.games.battle.state import Volley, Warship
from chargen.rules.ships.design import FITTINGS
from chargen.rules.ships.hull import SIDES, Hull, Section
from chargen.rules.words import counted, listed

# A success throws one die again for every so many that are fired.
DICE_A_SUCCESS = 6


def called(section: Section) -> str:
    return FITTINGS[section.function].label.lower() if section.function else "stonework"


def _parts(sections: list[Section]) -> str:
    kinds = Counter(map(called, sections))
    return listed("batteries" if kind == "battery" and count > 1 else kind for kind, count in kinds.items())


def salvo(
    field: Engagement, by: Warship, at: Warship, on: str, dice: list[int], braces: Counter[str]
) -> None:
    """A brace stops a die that would hit, the highest first, and is then used up."""
    number = at.hull.integrity(at.hull.section(on))
    field.volleys.append(Volley(by.key, at.key, on, number, tuple(dice)))
    dice = sorted(dice)
    while braces[on] and dice and dice[-1] >= number:
        braces[on] -= 1
        dice.pop()
    at.hull = at.hull.struck(on, dice, [field.room.dice.die(SIDES) for _ in at.hull.further_dice(on, dice)])


def tell_harm(field: Engagement, ship: Warship, before: Hull) -> None:
    if field.quiet:
        return
    hull = ship.hull
    stopped = [it for it in hull.aboard.values() if it.function and before.works(it) and not hull.works(it)]
    if stopped := [each for each in stopped if each.function != "keel"]:
        field.say("That knocks out her {}.", _parts(stopped), kind="play")
    if gone := [each for each in before.aboard.values() if not hull.integrity(each)]:
        field.say("{} loses her {}.", ship, _parts(gone), kind="fall")
    for piece in hull.adrift[len(before.adrift) :]:
        parts = _parts([before.aboard[id] for id in piece])
        field.say("{} breaks apart. Away on the wind goes a piece with her {}.", ship, parts, kind="fall")


def damage_since(before: Hull, after: Hull) -> int:
    return sum(after.lost.values()) - sum(before.lost.values())


def fire(
    field: Engagement,
    ship: Warship,
    foe: Warship,
    on: str,
    batteries: list[int],
    lead: int,
    braces: Counter[str],
) -> None:
    """Battery by battery, and wild with no `on`. A `lead` throws misses again, or below nothing hits."""
    before, again = foe.hull, abs(lead) * ceil(sum(batteries) / DICE_A_SUCCESS)
    first = None
    for count in batteries:
        if not (targets := targets_on(ship, foe)):
            break
        if on not in targets:
            on = targets[field.room.dice.die(len(targets)) - 1]
        first = first or foe.hull.section(on)
        number, dice = foe.hull.integrity(foe.hull.section(on)), []
        for _ in range(count):
            die = field.room.dice.die(SIDES)
            if again and (die < number) == (lead > 0):
                die, again = field.room.dice.die(SIDES), again - 1
            dice.append(die)
        salvo(field, ship, foe, on, dice, braces)
    if first:
        damage = damage_since(before, foe.hull)
        text = "{} fires {} at the {} of {}" + (": {} damage." if damage else ", and does no harm.")
        fired = counted(sum(batteries), "die", "dice")
        field.say(text, ship, fired, called(first), foe, *[damage] * bool(damage), kind="play")
        tell_harm(field, foe, before)


def batter(field: Engagement, by: Warship, at: Warship, on: str, count: int, text: str) -> None:
    """One plain salvo, from a ram or a raid. `text` takes the ship, the section and the damage."""
    before, section = at.hull, at.hull.section(on)
    salvo(field, by, at, on, [field.room.dice.die(SIDES) for _ in range(count)], Counter())
    field.say(text, at, called(section), damage_since(before, at.hull), kind="play")
    tell_harm(field, at, before)
