"""Losing the saddle, falling, and being caught."""

from msgspec.structs import replace

from cards.games.dogfight.air import Air
from cards.games.fight.harm import retire, wound
from cards.games.fight.rolls import BY_KEY, check_of
from cards.games.fight.state import Fighter
from chargen.rules.dice.deck import USUAL_PILE
from chargen.rules.stats import RIDE

# A blow of so much damage calls for a Ride check, and each as much again is a Large penalty to it.
JOLT = 3
FALL_DIE, FALL_DAMAGE, SPEED_REGAINED = 6, 3, 2


def unseat(air: Air, who: Fighter, text: str) -> None:
    if (wing := air.wing(who)).bird and air.is_flying(who):
        # One more than there are rounds to be caught in, since the round that throws them counts it down.
        wing.falling, wing.spread, wing.tail = 2 + (wing.height >= 2), False, ""
        air.say(text, who, kind="fall")


def keep_the_saddle(air: Air, who: Fighter, damage: int) -> None:
    if damage >= JOLT and air.wing(who).bird:
        check = replace(check_of(who, RIDE, large=1 - damage // JOLT), pile=USUAL_PILE)
        if not BY_KEY[air.mechanic].resolve(check, air.room.dice).successes:
            unseat(air, who, "{} is knocked out of the saddle.")


def remount(air: Air, who: Fighter) -> None:
    wing = air.wing(who)
    wing.falling, wing.speed = 0, SPEED_REGAINED


def catch(air: Air, who: Fighter, friend: Fighter) -> None:
    wing, theirs = air.wing(who), air.wing(friend)
    theirs.height = wing.height
    remount(air, friend)
    if air.mount(friend).up:
        air.say("{} catches {} by the belt, and hands them back to their mount.", who, friend, kind="play")
        return
    retire(air, friend, "left")
    theirs.fate, wing.laden = "Caught", "carries-two" not in wing.breed.gifts
    air.say("{} catches {}, who hangs on behind.", who, friend, kind="play")


def go_on_falling(air: Air, who: Fighter) -> None:
    wing = air.wing(who)
    wing.falling -= 1
    if wing.falling and (
        air.mount(who).up or any(it.side == who.side and air.is_flying(it) for it in air.fliers)
    ):
        wing.height = max(0, wing.height - 1)
        return
    wing.falling, wing.height, wing.fate = 0, 0, "Fallen"
    wound(air, who, FALL_DAMAGE + air.room.dice.die(FALL_DIE), "{} comes down through the trees", who)
    if who.up:
        retire(air, who, "left")
