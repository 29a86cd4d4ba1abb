"""A round, once every choice is shown: who gains on whom, who strikes, and who stalls."""

from collections import Counter

from msgspec import Struct

from cards.games.dogfight import falls
from cards.games.dogfight import manoeuvres as m
from cards.games.dogfight.air import Air
from cards.games.dogfight.choosing import breath_after, may_stall, ride_check, speed_after
from cards.games.dogfight.manoeuvres import BEATS, COUNTER, MANOEUVRES, Manoeuvre
from cards.games.dogfight.moves import Choose
from cards.games.dogfight.state import CEILING, Flown
from cards.games.dogfight.strikes import shoot_back, strike_at
from cards.games.fight.conditions import Condition
from cards.games.fight.harm import retire, settle, wound
from cards.games.fight.state import Fighter
from cards.games.fight.turns import pass_a_turn
from cards.games.throws import spent, throw
from chargen.rules.dice.outcome import Outcome as Result

# In successes: the lead that brings a clean strike at once, the same for a dive, and what holds off a stall.
DECISIVE, STOOPS, HANGS_ON = 3, 2, 2
STALL_DROP, STALL_DAMAGE, DIVE_DAMAGE, LOT = 2, 2, 1, 100


class Pass(Struct):
    """One flier's round. `height` and `tail` are as the round found them."""

    who: Fighter
    choice: Choose
    manoeuvre: Manoeuvre
    result: Result
    height: int
    tail: str
    falling: bool
    lot: int
    stalled: bool = False
    upshot: str = ""


def _fly(air: Air, who: Fighter) -> Pass:
    choice, wing = air.choices[who.key], air.wing(who)
    manoeuvre = MANOEUVRES[choice.manoeuvre]
    settle(air, who)
    result = throw(air.room, air.mechanic, ride_check(air, who, choice.manoeuvre), choice.effort)
    air.marks += spent(who.key, choice.effort, result)
    flown = Pass(
        who, choice, manoeuvre, result, wing.height, wing.tail, bool(wing.falling), air.room.dice.die(LOT)
    )
    flown.stalled = may_stall(wing, manoeuvre) and result.successes < HANGS_ON
    wing.speed, wing.breath = speed_after(wing, manoeuvre), breath_after(wing, manoeuvre)
    wing.height = max(0, min(CEILING, wing.height + manoeuvre.height))
    if choice.manoeuvre == m.LEVEL:
        who.conditions.pop(Condition.BLINDED, None)
    air.say(f"{{}} {manoeuvre.told}.", who, *filter(None, [air.by_key.get(choice.mark)]))
    return flown


def _score(air: Air, one: Pass, other: Pass) -> int:
    if one.stalled:
        return 0
    wing = air.wing(one.who)
    distracted = other.choice.mark not in ("", one.who.key)
    unheard = "silence" in wing.breed.gifts and (distracted or not air.daylight)
    return (
        one.result.successes
        + one.manoeuvre.bonus
        + COUNTER * (other.manoeuvre.family in BEATS.get(one.manoeuvre.family, ()))
        + (one.height > other.height)
        + (wing.speed > air.wing(other.who).speed)
        + unheard
    )


def _lead(air: Air, one: Pass, other: Pass) -> int:
    return _score(air, one, other) - _score(air, other, one)


def _stall(air: Air, flown: Pass) -> None:
    wing = air.wing(flown.who)
    flown.upshot = "Stalled"
    air.say("{} stalls, and drops like a dishcloth.", flown.who, kind="fall")
    if wing.height < STALL_DROP:
        wound(air, air.mount(flown.who), STALL_DAMAGE, "The treetops rake {}", air.mount(flown.who))
    wing.height, wing.speed = max(0, wing.height - STALL_DROP), falls.SPEED_REGAINED


def _take_tails(air: Air, passes: dict[str, Pass]) -> None:
    """Every tail is won afresh each round, though it is easier to keep one than to take it."""
    for flown in passes.values():
        who, wing, mark = flown.who, air.wing(flown.who), passes.get(flown.choice.mark)
        wing.tail = ""
        if flown.stalled or flown.falling:
            continue
        if flown.choice.manoeuvre == m.BARREL_ROLL:
            fooled = (it for it in passes.values() if it.tail == who.key and _lead(air, flown, it) > 0)
            if overshot := next(fooled, None):
                wing.tail, flown.upshot = overshot.who.key, "Turned the tables"
                air.say("{} overshoots, and {} drops in behind.", overshot.who, who, kind="play")
        elif mark and flown.manoeuvre.chases and flown.choice.manoeuvre != m.CHARGE:
            needed = 0 if flown.tail == mark.who.key else DECISIVE if mark.tail == who.key else 1
            if _lead(air, flown, mark) >= needed:
                wing.tail, flown.upshot = mark.who.key, "Held the tail" if not needed else "Took the tail"
                air.say(
                    "{} stays on the tail of {}." if not needed else "{} gets behind {}.",
                    who,
                    mark.who,
                    kind="play",
                )
    for flown in passes.values():
        if (
            (had := passes.get(flown.tail))
            and flown.choice.mark == flown.tail
            and not air.wing(flown.who).tail
        ):
            flown.upshot = flown.upshot or "Shaken off"
            if air.wing(had.who).tail != flown.who.key:
                had.upshot = had.upshot or "Got clear"
                air.say("{} shakes off {}.", had.who, flown.who, kind="play")


def _follow(air: Air, who: Fighter) -> None:
    """To within one height of whoever is ahead. Each height gained costs a speed."""
    if ahead := air.wings.get((wing := air.wing(who)).tail):
        height = max(ahead.height - 1, min(ahead.height + 1, wing.height))
        wing.height, wing.speed = height, max(1, wing.speed - max(0, height - wing.height))


def _strike(air: Air, flown: Pass, mark: Pass, struck: set[str]) -> None:
    who, lead, way = flown.who, _lead(air, flown, mark), flown.choice.way
    above = flown.height > mark.height
    if flown.choice.manoeuvre == m.CHARGE and lead > 0 and not flown.stalled:
        flown.upshot = "Met them head on"
        struck.add(who.key)
        strike_at(air, who, mark.who, way, close=True, extra=air.wing(who).breed.heft, above=above)
        if (
            lead < DECISIVE
            and mark.who.key not in struck
            and air.is_flying(mark.who)
            and air.mount(mark.who).up
        ):
            struck.add(mark.who.key)
            strike_at(air, mark.who, who, mark.choice.way, close=True)
    elif air.wing(who).tail == mark.who.key:
        dives = flown.choice.manoeuvre == m.DIVE and lead >= STOOPS
        close = dives or flown.tail == mark.who.key or lead >= DECISIVE
        if strike_at(
            air,
            who,
            mark.who,
            way,
            close=close,
            lead=min(lead, DECISIVE),
            extra=DIVE_DAMAGE * dives,
            above=above,
        ):
            struck.add(who.key)


def _rescue(air: Air, flown: Pass, passes: dict[str, Pass]) -> None:
    who, wing, successes = flown.who, air.wing(flown.who), flown.result.successes
    if flown.choice.manoeuvre == m.WHISTLE and wing.falling:
        if successes >= (1 if "clever" in wing.breed.gifts else 2):
            falls.remount(air, who)
            flown.upshot = "Back in the saddle"
            air.say("{} sweeps in under {}.", air.mount(who), who, kind="play")
    elif flown.choice.manoeuvre == m.SPREAD and wing.falling and successes and not wing.spread:
        wing.falling, wing.spread, flown.upshot = wing.falling + 1, True, "Falling slower"
    elif flown.choice.manoeuvre == m.CATCH and air.wing(friend := passes[flown.choice.mark].who).falling:
        if successes or "carries-two" in wing.breed.gifts:
            falls.catch(air, who, friend)
            flown.upshot = "Caught them"
        else:
            air.say("{} snatches at {}, and misses.", who, friend, kind="fall")


def fly_round(air: Air) -> None:
    passes = {who.key: _fly(air, who) for who in air.fliers}
    in_order = sorted(passes.values(), key=lambda each: (-each.result.successes, each.lot))
    for flown in in_order:
        if flown.stalled:
            _stall(air, flown)
        _rescue(air, flown, passes)
    _take_tails(air, passes)
    for flown in in_order:
        _follow(air, flown.who)
    struck = set[str]()
    for flown in in_order:
        mark = passes.get(flown.choice.mark) if flown.manoeuvre.chases else None
        able = (air.is_flying(it.who) and air.mount(it.who).up for it in (flown, mark or flown))
        if mark and flown.who.key not in struck and all(able):
            _strike(air, flown, mark, struck)
    for flown in in_order:
        _close(air, flown, struck)
    for each in air.order:
        each.drawn = ()
        each.conditions.pop(Condition.PARRIED, None)
        if each.up:
            pass_a_turn(air, each)
    air.count += 1
    air.choices, air.hurried = {}, False


def _close(air: Air, flown: Pass, struck: set[str]) -> None:
    who, wing = flown.who, air.wing(flown.who)
    habits = Counter(wing.last.habits if wing.last else {}) + Counter([flown.manoeuvre.family])
    wing.last = Flown(flown.choice.manoeuvre, flown.choice.mark, flown.result, flown.upshot, dict(habits))
    if not air.is_flying(who):
        return
    shoot_back(air, who)
    if who.key not in struck:
        who.conditions.pop(Condition.UNLOADED, None)
    if flown.choice.manoeuvre == m.FLEE and not air.pursuers(who):
        retire(air, who, "fled")
        air.say("{} is away, and dwindling.", who, kind="play")
