"""What a rider may choose, and the Ride check that it calls for. Nothing here depends on another's choice."""

from msgspec.structs import replace

from cards.games.dogfight import manoeuvres as m
from cards.games.dogfight.air import Air
from cards.games.dogfight.manoeuvres import MANOEUVRES, Manoeuvre
from cards.games.dogfight.moves import AT_THE_MOUNT, Choose
from cards.games.dogfight.state import CEILING, Wing
from cards.games.dogfight.strikes import tricks_of
from cards.games.fight.rolls import BY_KEY, check_of
from cards.games.fight.state import Fighter
from cards.games.throws import check_effort
from chargen.rules.birds.breeds import Breed
from chargen.rules.dice.check import Check
from chargen.rules.dice.deck import USUAL_PILE
from chargen.rules.refusal import Refusal
from chargen.rules.stats import RIDE

# Small modifiers for each point of a quality above or below the middle, and for a passenger.
A_POINT, MIDDLING, LADEN = 3, 3, 2


def speed_after(wing: Wing, manoeuvre: Manoeuvre) -> int:
    return max(0, min(wing.breed.top_speed, wing.speed + manoeuvre.speed))


def breath_for(breed: Breed, manoeuvre: Manoeuvre) -> int:
    return manoeuvre.breath + (manoeuvre.family == "climb" and "soaring" in breed.gifts)


def breath_after(wing: Wing, manoeuvre: Manoeuvre) -> int:
    return max(0, min(wing.breed.breath, wing.breath + breath_for(wing.breed, manoeuvre)))


def small_for(breed: Breed, manoeuvre: Manoeuvre) -> int:
    return A_POINT * (breed.ratings.get(manoeuvre.quality, MIDDLING) - MIDDLING)


def may_stall(wing: Wing, manoeuvre: Manoeuvre) -> bool:
    return not wing.falling and not speed_after(wing, manoeuvre) and "hover" not in wing.breed.gifts


def marks_for(air: Air, who: Fighter, key: str) -> list[Fighter]:
    if key == m.CATCH:
        return air.falling_friends(who)
    height = air.wing(who).height
    lowest, highest = (0, height - 1) if key == m.DIVE else (height - 1, height + 1)
    return (
        [it for it in air.foes(who) if lowest <= air.wing(it).height <= highest]
        if MANOEUVRES[key].chases
        else []
    )


def why_not(air: Air, who: Fighter, key: str) -> str:
    wing, manoeuvre = air.wing(who), MANOEUVRES[key]
    if bool(wing.falling) != (key in m.WHILE_FALLING):
        return "That needs a mount under you." if wing.falling else "That is for somebody who is falling."
    if key == m.SPREAD and wing.spread and air.mount(who).up:
        return "You are falling as slowly as you can."
    if key == m.WHISTLE and not air.mount(who).up:
        return "Your mount is past whistling for."
    if manoeuvre.height > 0 and wing.height == CEILING:
        return "There is no climbing any higher."
    if manoeuvre.height < 0 and not wing.height and key != m.CATCH:
        return "There is no sky left under you."
    if manoeuvre.family == "climb" and wing.speed < -manoeuvre.speed:
        return f"It takes a speed of {-manoeuvre.speed}."
    if key == m.CHARGE and wing.breath < -manoeuvre.breath:
        return "Your mount has not the breath."
    if key == m.CATCH and not marks_for(air, who, key):
        return "No friend is falling."
    if manoeuvre.chases and not marks_for(air, who, key):
        return "No foe is below you." if key == m.DIVE else "No foe is within one height of you."
    return ""


def ride_check(air: Air, who: Fighter, key: str) -> Check:
    wing, manoeuvre = air.wing(who), MANOEUVRES[key]
    small = large = 0
    if not wing.falling:
        small = small_for(wing.breed, manoeuvre) - LADEN * wing.laden
        large -= (not wing.breath) + (air.mount(who).block.wounds.penalty("") if wing.bird else 0)
        large -= not air.daylight and "night-sight" not in wing.breed.gifts
    return replace(check_of(who, RIDE, small, large), pile=USUAL_PILE)


def check_choice(air: Air, choice: Choose) -> None:
    who = air.flier(choice.who)
    if choice.manoeuvre not in MANOEUVRES:
        raise Refusal("There is no such manoeuvre.")
    if reason := why_not(air, who, choice.manoeuvre):
        raise Refusal(reason)
    if marks := marks_for(air, who, choice.manoeuvre):
        if (mark := air.flier(choice.mark)).key not in (each.key for each in marks):
            raise Refusal(f"{air.name(mark)} is out of reach of that.")
    elif choice.mark:
        raise Refusal(f"{MANOEUVRES[choice.manoeuvre].label} takes no mark.")
    if choice.way not in ("", AT_THE_MOUNT) and choice.way not in tricks_of(air, who):
        raise Refusal(f"{air.name(who)} cannot use that maneuver this round.")
    check_effort(
        BY_KEY[air.mechanic], ride_check(air, who, choice.manoeuvre), choice.effort, who.block.traits
    )
