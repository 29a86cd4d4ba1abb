"""The actions that prepare, mend or find out."""

from cards.games.fight.conditions import Condition
from cards.games.fight.harm import rewound
from cards.games.fight.melee import Melee
from cards.games.fight.moves import Act
from cards.games.fight.plans import Intention, check_within, foe_of, friend_of, swinging, taking, trying
from cards.games.fight.rolls import best_check, check_of
from cards.games.fight.state import STUDIED, Fighter
from cards.games.fight.swings import Swing
from chargen.rules.belongings.arms import Weapon
from chargen.rules.dice.outcome import Outcome as Result
from chargen.rules.refusal import Refusal
from chargen.rules.stats import HEAL, STUDIES
from chargen.rules.words import counted, fold, tidy

BRAND = Weapon("Burning brand", 1)
# The weaknesses that take an action to use: what that is called, and what is said of it.
EXPLOITS = {
    "fire": ("Thrust a brand", ""),
    "cold": ("Drench it", "{} drenches {}, which shudders and slows."),
    "light": ("Dazzle it", "{} throws a sudden light on {}, which reels."),
    "noise": ("Raise a din", "{} raises a din, and {} reels."),
}


def aim(melee: Melee, who: Fighter, act: Act) -> Intention:
    if Condition.AIMING in who.conditions:
        raise Refusal(f"{melee.name(who)} is aiming already.")
    return taking(melee, who, Condition.AIMING, "{} takes aim.")


def defend(melee: Melee, who: Fighter, act: Act) -> Intention:
    return taking(melee, who, Condition.GUARDING, "{} gives everything to defence.")


def reload(melee: Melee, who: Fighter, act: Act) -> Intention:
    if Condition.UNLOADED not in who.conditions:
        raise Refusal(f"{melee.name(who)} has nothing to reload.")

    def carry_out() -> None:
        del who.conditions[Condition.UNLOADED]
        who.conditions[Condition.AIMING] = 1
        melee.say("{} reloads, and takes aim.", who, kind="play")

    return Intention(carry_out)


def long_action(melee: Melee, who: Fighter, act: Act) -> Intention:
    words = tidy(act.words) if fold(act.words) else ""
    if not words:
        return Intention(lambda: melee.say("{} is busy with something else.", who, kind="play"))
    return Intention(lambda: melee.say("{} spends the turn on this: {}", who, words, kind="play"))


def wait(melee: Melee, who: Fighter, act: Act) -> Intention:
    def carry_out() -> None:
        if not melee.turn.more:
            melee.say("{} waits.", who, kind="play")
        melee.turn.more = 0

    return Intention(carry_out)


def study(melee: Melee, who: Fighter, act: Act) -> Intention:
    """It is on offer whether or not there is anything to find, or the offer would tell."""
    target = foe_of(melee, who, act)
    if target.character or STUDIED in target.known:
        raise Refusal(f"There is no more to find out about {melee.name(target)}.")

    def then(result: Result) -> str:
        if not result.successes:
            melee.say("{} studies {}, and is none the wiser.", who, target, kind="play")
            return ""
        block, thorough = target.block, result.successes > 1
        facts = [each for each in (*block.weaknesses, *block.powers * thorough) if each not in target.known]
        found = ", and sees it for what it is" if facts else ", and finds nothing new"
        melee.say(f"{{}} studies {{}}{found}.", who, target, kind="play")
        for fact in (*facts, *[STUDIED] * thorough):
            melee.learn(target, fact)
        return "Found out" if facts else "Nothing new"

    return trying(melee, who, act, "Study", best_check(melee, who, STUDIES, act.effort), then)


def exploit(melee: Melee, who: Fighter, act: Act) -> Intention:
    target = foe_of(melee, who, act)
    if act.option not in EXPLOITS or not target.exposed(act.option):
        raise Refusal(f"Nobody has found such a weakness in {melee.name(target)}.")
    label, text = EXPLOITS[act.option]
    if act.option == "fire":
        return swinging(melee, who, act, Swing(label, BRAND, element="fire"))
    check_within(melee, who, target, 1)

    def carry_out() -> None:
        target.conditions |= {Condition.SHAKEN: 1, Condition.SEARED: 1}
        if act.option != "cold":
            target.conditions[Condition.OPEN] = 1
        melee.say(text, who, target, kind="play")

    return Intention(carry_out, target=target)


def tend(melee: Melee, who: Fighter, act: Act) -> Intention:
    """Once a fight for each patient, so that a fight is no quicker cure than a bed."""
    target = friend_of(melee, who, act)
    if who.engaged:
        raise Refusal(f"{melee.name(who)} is engaged, and has no hand free.")
    if Condition.TENDED in target.conditions or not target.block.wounds.share:
        raise Refusal(f"There is no more that first aid can do for {melee.name(target)}.")

    def then(result: Result) -> str:
        whom = (target,) if target is not who else ("their own wounds",)
        if not result.successes:
            melee.say("{} tends {}, to no effect.", who, *whom, kind="play")
            return ""
        boxes = result.successes + who.block.arms.healers_kit
        target.conditions[Condition.TENDED] = 1
        target.conditions.pop(Condition.POISONED, None)
        healed = f": {counted(boxes, 'box', 'boxes')} healed" if who.is_open and target.is_open else ""
        melee.say(f"{{}} tends {{}}{healed}.", who, *whom, kind="play")
        rewound(melee, target, target.block.wounds.healed(boxes))
        return "Patched up"

    return trying(melee, who, act, "First aid", check_of(who, HEAL, effort=act.effort), then)
