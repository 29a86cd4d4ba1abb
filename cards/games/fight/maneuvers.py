"""The built-in maneuvers, each by the name that it first had. Any other is read out for the GM to apply."""

import re
from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cards.games.fight import potions, tricks
from cards.games.fight.conditions import Condition
from cards.games.fight.ground import RUN, check_can_move, short_move
from cards.games.fight.melee import Melee
from cards.games.fight.moves import Act
from cards.games.fight.plans import Intention, foe_of, swinging, taking, trying
from cards.games.fight.rolls import check_of
from cards.games.fight.state import Fighter
from cards.games.fight.swings import Swing, skill_for
from chargen.rules.arms import UNARMED
from chargen.rules.belongings.arms import BARE_HANDS, Weapon
from chargen.rules.dice.outcome import Outcome as Result
from chargen.rules.refusal import Refusal
from chargen.rules.stats import StatBlock, Technique
from chargen.rules.words import fold

AERIAL = ("Stoop",)
MOST_BANK = 6
GREAT_BLOW = "blow"

Rule = Callable[[Melee, Fighter, Act, Swing], Intention]


class Gambit(Struct, frozen=True):
    """A maneuver's rule. `options` are the ways to use it, each with its label."""

    rule: Rule
    options: tuple[tuple[str, str], ...] = (("", ""),)
    aimed: bool = True


def tied_weapon(block: StatBlock, technique: Technique) -> Weapon | None:
    """The first that they carry of its family, or with that word in its name."""
    word = technique.weapon
    for weapon in block.arms.weapons:
        if weapon.family == word:
            return weapon
    word = fold(word)
    for weapon in block.arms.weapons:
        if (
            word == fold(weapon.family)
            or word == fold(weapon.name)
            or word in re.findall(r"\w+", fold(weapon.name))
        ):
            return weapon
    if word == "missile":
        return next((each for each in block.arms.weapons if each.range), None)
    if block.arms.shield and (word == "shield" or word in fold(block.arms.shield)):
        return Weapon(block.arms.shield, 1, family="Shield")
    if word == "cloak":
        # Nobody lists the clothes that they stand in.
        return Weapon("Cloak", family="Cloak")
    return BARE_HANDS if word == fold(UNARMED) else None


def _plain(**changes: Any) -> Rule:
    return lambda melee, who, act, swing: swinging(melee, who, act, replace(swing, **changes))


def _fast_strike(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    """Their place in the order moves to just before the foe's, and stays there."""
    target = foe_of(melee, who, act)

    def before() -> None:
        melee.order[:] = [each for each in melee.order if each is not who]
        melee.order.insert([each.key for each in melee.order].index(target.key), who)
        who.initiative = target.initiative

    return swinging(melee, who, act, replace(swing, small=who.initiative - target.initiative), before)


def _warfare(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    bank = who.conditions.get(Condition.BANK, 0)
    if act.option == GREAT_BLOW:
        if not bank:
            raise Refusal(f"{melee.name(who)} has nothing in the bank yet.")
        blow = replace(swing, small=bank, extra=bank)
        return swinging(melee, who, act, blow, lambda: who.conditions.pop(Condition.BANK))
    if bank + (penalty := int(act.option)) > MOST_BANK:
        raise Refusal(f"The bank holds {MOST_BANK} at most, and has {bank}.")
    banked = {Condition.BANK: bank + penalty}
    return swinging(melee, who, act, replace(swing, small=-penalty), lambda: who.conditions.update(banked))


def _hold_shift(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    if who.grip == act.option:
        raise Refusal(f"{melee.name(who)} has the {who.grip} grip already, and can shift only to the other.")
    short = act.option == "short"
    swing = replace(swing, small=-2, bite=int(short), extra=0 if short else swing.weapon.damage)
    return swinging(melee, who, act, swing, lambda: setattr(who, "grip", act.option))


def _environment(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    if melee.turn.encore:
        raise Refusal("One extra round cannot buy another.")

    def after(hit: bool) -> None:
        if hit:
            melee.turn.encore = "owed"

    return swinging(melee, who, act, replace(swing, large=-2), after=after)


def _riposte(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    if swing.weapon.shoots:
        swing = replace(swing, weapon=replace(swing.weapon, range=0))
    return swinging(melee, who, act, swing, lambda: who.conditions.update({Condition.RIPOSTING: 1}))


def _lunge(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    if (target := foe_of(melee, who, act)).key in who.engaged:
        raise Refusal(f"{melee.name(target)} is too close for a lunge.")
    swing = replace(swing, small=2, further=int(Condition.HOLDING not in who.conditions))
    return swinging(melee, who, act, swing, lambda: who.conditions.update({Condition.OFF_BALANCE: 1}))


def _wing_clip(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    if not (target := foe_of(melee, who, act)).flying:
        raise Refusal(f"{melee.name(target)} is not flying.")
    return swinging(melee, who, act, replace(swing, small=-2, on_hit=tricks.clip))


def _rope_swing(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    check_can_move(melee, who)
    if (target := foe_of(melee, who, act)).band == who.band:
        raise Refusal(f"There is no gap to cross to {melee.name(target)}.")
    further = RUN + 1 - min(short_move(melee, who), 1) - melee.turn.stepped
    return swinging(melee, who, act, replace(swing, large=-1, further=further, leaps=True))


def _under_the_scale(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    if Condition.WATCHING in who.conditions:
        raise Refusal(f"{melee.name(who)} has seen the soft place already.")
    return taking(melee, who, Condition.WATCHING, "{} watches for the soft place.")


def _out_of_the_sun(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    if not melee.daylight:
        raise Refusal("There is no sun to come out of.")
    if Condition.SUN_SPENT in who.conditions:
        raise Refusal("That works only for the first shot, and they are looking up now.")
    if Condition.ABOVE not in who.conditions and not who.flying:
        raise Refusal(f"{melee.name(who)} must first climb above the fight.")
    swing = replace(swing, small=-1, unopposed=True)
    return swinging(melee, who, act, swing, lambda: who.conditions.update({Condition.SUN_SPENT: 1}))


def _ring_the_stone(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    if not melee.stone:
        raise Refusal("There is no stone underfoot to ring.")

    def then(result: Result) -> str:
        if not result.successes:
            melee.say("The stone gives back a dull knock.", kind="play")
            return ""
        melee.say("The note goes up through the knees of everyone near {}.", who, kind="play")
        for each in melee.order:
            if each.up and each.band == who.band and each is not who and not each.flying:
                each.conditions[Condition.SHAKEN] = 1
        return "Shaken"

    check = check_of(who, skill_for(who, swing.weapon, False), -2, effort=act.effort)
    return trying(melee, who, act, swing.label, check, then)


def _hold_the_plank(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    """Its price is the short move, so the action is still theirs."""
    if Condition.HOLDING in who.conditions:
        raise Refusal(f"{melee.name(who)} holds the way already.")
    if melee.turn.stepped:
        raise Refusal(f"{melee.name(who)} has moved this turn.")
    return replace(taking(melee, who, Condition.HOLDING, "{} holds the way."), free=True)


def _cloak_snare(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    if not tricks.can_be_disarmed(target := foe_of(melee, who, act)):
        raise Refusal(f"{melee.name(target)} holds no weapon to pull away.")
    return swinging(melee, who, act, replace(swing, small=-2, wounds=False, on_hit=tricks.disarm))


def _talon_break(melee: Melee, who: Fighter, act: Act, swing: Swing) -> Intention:
    target = foe_of(melee, who, act)
    if not any(each.held_by == target.key for each in melee.order):
        raise Refusal(f"{melee.name(target)} is holding nobody.")
    return swinging(melee, who, act, replace(swing, large=-1, on_hit=tricks.break_grip))


_PIN = tricks.giving(Condition.PINNED, "{} is pinned.", "Pinned")
_TANGLE = tricks.giving(Condition.TANGLED, "{} is tangled.", "Tangled")
_HOOD = tricks.giving(Condition.BLINDED, "{} is blinded.", "Blinded")
_BANKING = (("1", "bank 1"), ("2", "bank 2"), ("3", "bank 3"), (GREAT_BLOW, "the great blow"))

GAMBITS: dict[str, Gambit] = {
    "Shield Strike": Gambit(_plain(small=-2, on_hit=tricks.surprise)),
    "Fast Strike": Gambit(_fast_strike),
    "Maneuver Warfare": Gambit(_warfare, _BANKING),
    "Hold Shift": Gambit(_hold_shift, (("short", "to short grip"), ("long", "to long grip"))),
    "Chance Flurry": Gambit(_plain(small=-2, flurry=(-2, -4))),
    "Environmental Maneuver": Gambit(_environment),
    "Riposte": Gambit(_riposte),
    "Lunge": Gambit(_lunge),
    "Wing Clip": Gambit(_wing_clip),
    "Rope Swing": Gambit(_rope_swing),
    "Hook and Haul": Gambit(_plain(small=-2, wounds=False, on_hit=tricks.haul)),
    "Pin the Sleeve": Gambit(_plain(small=-3, on_hit=_PIN)),
    "Under the Scale": Gambit(_under_the_scale, aimed=False),
    "Out of the Sun": Gambit(_out_of_the_sun),
    "Flask Lob": Gambit(lambda melee, who, act, swing: potions.lob(melee, who, act, swing.label)),
    "Tangle": Gambit(_plain(large=-1, on_hit=_TANGLE)),
    "Ring the Stone": Gambit(_ring_the_stone, aimed=False),
    "Hold the Plank": Gambit(_hold_the_plank, aimed=False),
    "Cloak Snare": Gambit(_cloak_snare),
    "Talon Break": Gambit(_talon_break),
    "Hooding": Gambit(_plain(small=-3, on_hit=_HOOD)),
}


def maneuver(melee: Melee, who: Fighter, act: Act) -> Intention:
    if act.maneuver >= len(who.block.maneuvers):
        raise Refusal(f"{melee.name(who)} knows no such maneuver.")
    technique = who.block.maneuvers[act.maneuver]
    if technique.rule in AERIAL:
        raise Refusal(f"{technique.name} is flown from the saddle, in a dogfight.")
    if (gambit := GAMBITS.get(technique.rule)) is None:
        return _for_the_gm(melee, who, technique)
    if (weapon := tied_weapon(who.block, technique)) is None:
        raise Refusal(
            f"{technique.name} is tied to a weapon that {melee.name(who)} lacks: {technique.weapon}."
        )
    if all(act.option != option for option, _ in gambit.options):
        raise Refusal(f"Choose how to use {technique.name}.")
    intention = gambit.rule(melee, who, act, Swing(technique.name, weapon))

    def carry_out() -> None:
        way = dict(gambit.options)[act.option]
        melee.say(f"{{}} tries {{}}{f': {way}' if way else ''}.", who, technique.name, kind="maneuver")
        intention.carry_out()

    return replace(intention, carry_out=carry_out)


def _for_the_gm(melee: Melee, who: Fighter, technique: Technique) -> Intention:
    """It leaves the turn with them, so that the GM can apply its price before they roll."""
    text = " ".join(filter(None, (technique.price and f"Price: {technique.price}.", technique.effect)))
    said = "{} uses {}, for the GM to apply. {}"
    return Intention(lambda: melee.say(said, who, technique.name, text, kind="maneuver"), free=True)
