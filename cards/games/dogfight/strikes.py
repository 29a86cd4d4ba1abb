"""A strike in the air. It is a fight's attack, against which a rider defends with Ride."""

from collections.abc import Callable

from msgspec.structs import replace

from cards.games.dogfight.air import Air
from cards.games.dogfight.falls import keep_the_saddle, unseat
from cards.games.dogfight.manoeuvres import MANOEUVRES
from cards.games.dogfight.moves import AT_THE_MOUNT
from cards.games.fight.attacks import BREATH_ROUNDS, attacks_of
from cards.games.fight.conditions import Condition
from cards.games.fight.harm import retire, scorch
from cards.games.fight.maneuvers import tied_weapon
from cards.games.fight.state import Fighter
from cards.games.fight.striking import strike
from cards.games.fight.swings import Swing, contest_of, outlook
from chargen.rules.belongings.arms import Weapon

STOOP, WING_CLIP, HAUL, SUN, FLURRY = "Stoop", "Wing Clip", "Hook and Haul", "Out of the Sun", "Chance Flurry"
# The built-in maneuvers that can be used from the saddle, and what each does to a swing.
TRICKS: dict[str, Callable[[Swing], Swing]] = {
    STOOP: lambda swing: replace(swing, extra=swing.extra + 2),
    WING_CLIP: lambda swing: replace(swing, small=swing.small - 2),
    HAUL: lambda swing: replace(swing, small=swing.small - 2, wounds=False),
    SUN: lambda swing: replace(swing, small=swing.small - 1, unopposed=True),
    FLURRY: lambda swing: replace(swing, small=swing.small - 2, flurry=(-2, -4)),
}
SNAP_SHOT, PILLION = -2, "-pillion"


def tricks_of(air: Air, who: Fighter) -> dict[str, tuple[str, Weapon]]:
    """Those that they can use this round, by name: each one's rule and its weapon."""
    if not who.block.maneuvers:
        return {}
    last = air.wing(who).last
    barred = {
        STOOP: not (last and MANOEUVRES[last.manoeuvre].height > 0),
        SUN: not air.daylight or Condition.SUN_SPENT in who.conditions,
    }
    return {
        each.name: (each.rule, weapon)
        for each in who.block.maneuvers
        if each.rule in TRICKS and not barred.get(each.rule) and (weapon := tied_weapon(who.block, each))
    }


def _usable(who: Fighter, weapon: Weapon, *, close: bool) -> bool:
    return (close or weapon.range > 0) and not (weapon.slow and Condition.UNLOADED in who.conditions)


def _blow(air: Air, who: Fighter, target: Fighter, swing: Swing, *, close: bool) -> int | None:
    """Its damage, or None for a miss. Nobody stays engaged in the air, and there are no bands."""
    target.band = who.band + (not close)
    hit = strike(air, who, target, swing, who.band)
    seized = target.held_by == who.key
    for each in (who, target):
        air.part(each)
        each.band = 0
    if seized and target.key in air.wings:
        unseat(air, target, "{} is plucked from the saddle.")
    assert air.blow
    return (air.blow.damage or 0) if hit else None


def _best_swing(air: Air, who: Fighter, target: Fighter, swings: list[Swing]) -> Swing:
    return max(swings, key=lambda each: outlook(contest_of(air, who, target, each, who.band))[2])


def _breathe(air: Air, who: Fighter, mark: Fighter) -> None:
    who.conditions[Condition.WINDED] = BREATH_ROUNDS
    air.say("{} looses its breath at {}.", who, mark, kind="play")
    air.learn(who, "breath")
    for each in {it.key: it for it in (mark, air.mount(mark))}.values():
        scorch(air, each, who.block.breath, "")


def strike_at(
    air: Air,
    who: Fighter,
    mark: Fighter,
    way: str = "",
    *,
    close: bool,
    lead: int = 0,
    extra: int = 0,
    above: bool = False,
) -> bool:
    """With whatever suits best. `lead` is in Small bonuses. False if they have nothing that reaches."""
    if "breath" in who.block.powers and Condition.WINDED not in who.conditions:
        _breathe(air, who, mark)
        return True
    wing = air.wing(who)

    def swing_of(weapon: Weapon, label: str = "Strike") -> Swing:
        weight = extra * (close and not weapon.shoots)
        return Swing(label, weapon, 2 * weapon.mounted + (lead if close else SNAP_SHOT), extra=weight)

    rule, tied = tricks_of(air, who).get(way, ("", None))
    if not (tied and _usable(who, tied, close=close) and (rule != SUN or above) and (rule != HAUL or close)):
        rule = ""
    target = air.mount(mark) if way == AT_THE_MOUNT or rule == WING_CLIP else mark
    if rule and tied:
        air.say("{} tries {}.", who, way, kind="maneuver")
        swing = TRICKS[rule](swing_of(tied, way))
        if rule == SUN:
            who.conditions[Condition.SUN_SPENT] = 1
    elif swings := [swing_of(each) for each in who.block.arms.weapons if _usable(who, each, close=close)]:
        swing = swings[0] if len(swings) == 1 else _best_swing(air, who, target, swings)
    else:
        return False
    for _ in range(attacks_of(who)):
        if air.is_flying(who) and air.is_flying(mark) and target.up:
            _follow_up(air, mark, target, rule, _blow(air, who, target, swing, close=close), swing)
    bird, other = air.mount(who), air.mount(mark)
    if close and wing.bird and wing.breed.bite and bird.up and other.up and air.is_flying(mark):
        said = len(air.lines)
        if _blow(air, bird, other, Swing("Strike", bird.weapon), close=True) is None:
            # A beak that misses is not worth a line.
            del air.lines[said:]
    return True


def _follow_up(air: Air, mark: Fighter, target: Fighter, rule: str, damage: int | None, swing: Swing) -> None:
    if damage is None or not air.is_flying(mark) or not target.up:
        return
    if rule == WING_CLIP and target.block.feat < 3:
        retire(air, mark, "fled")
        air.wing(mark).fate = "Gliding down"
        air.say("The wing is clipped, and {} can only glide away.", mark, kind="fall")
    elif rule == HAUL:
        unseat(air, mark, "{} is hauled out of the saddle.")
    elif target is mark and not swing.weapon.shoots:
        keep_the_saddle(air, mark, damage)


def shoot_back(air: Air, who: Fighter) -> None:
    """A pillion's shot at whoever is on their tail."""
    if (pillion := air.by_key.get(who.key + PILLION)) and pillion.up and (pursuers := air.pursuers(who)):
        _blow(air, pillion, pursuers[0], Swing("Shot", pillion.weapon), close=False)
