"""Drinking a potion, giving one, and throwing one."""

from msgspec.structs import replace

from cards.games.fight.conditions import Condition
from cards.games.fight.harm import caught_in, rewound, scorch
from cards.games.fight.marks import Dosed
from cards.games.fight.melee import Melee
from cards.games.fight.moves import Act
from cards.games.fight.plans import Intention, check_within, foe_of, friend_of, trying
from cards.games.fight.rolls import best_check
from cards.games.fight.state import Fighter
from chargen.rules.belongings.arms import MOST_BANDS
from chargen.rules.dice.outcome import Grade
from chargen.rules.dice.outcome import Outcome as Result
from chargen.rules.refusal import Refusal
from chargen.rules.stats import DODGE, SHOOT
from chargen.rules.wounds.effects import Dose, drunk

THROW = 2


def _dose(melee: Melee, who: Fighter, act: Act) -> Dose:
    for dose in who.block.potions:
        if dose.key == act.potion and dose.count:
            return dose
    raise Refusal(f"{melee.name(who)} has none of that potion left.")


def _use_up(melee: Melee, who: Fighter, dose: Dose) -> None:
    left = (replace(each, count=each.count - (each is dose)) for each in who.block.potions)
    who.block = replace(who.block, potions=tuple(each for each in left if each.count))
    melee.marks.append(Dosed(who.key, dose.key))


def _work_on(melee: Melee, target: Fighter, dose: Dose) -> None:
    effect, has = dose.effect, target.conditions
    if effect is None:
        melee.say("The GM says what it does to {}. {}", target, dose.words, kind="gm")
    elif effect.kind == "burst":
        scorch(melee, target, effect.amount, effect.element)
    elif effect.kind == "blind":
        has[Condition.BLINDED] = 1
        melee.say("{} is blinded.", target)
    elif effect.kind in ("bonus", "ward"):
        condition = Condition.BOOSTED if effect.kind == "bonus" else Condition.WARDED
        has[condition] = max(has.get(condition, 0), effect.amount)
    else:
        if effect.kind == "treat":
            has.pop(Condition.POISONED, None)
        rewound(melee, target, drunk(target.block.wounds, effect))


def drink(melee: Melee, who: Fighter, act: Act) -> Intention:
    dose, target = _dose(melee, who, act), friend_of(melee, who, act)
    if dose.effect and dose.effect.thrown:
        raise Refusal(f"{dose.name} is for throwing, and nobody should drink it.")

    def carry_out() -> None:
        _use_up(melee, who, dose)
        words = dose.effect.words if dose.effect and who.is_open else ""
        if target is who:
            melee.say("{} drinks {}. {}", who, dose.name, words, kind="play")
        else:
            melee.say("{} gives {} to {}. {}", who, dose.name, target, words, kind="play")
        _work_on(melee, target, dose)

    return Intention(carry_out, target=target)


def throw(melee: Melee, who: Fighter, act: Act) -> Intention:
    """A burst spreads through the bands, and spares no friend."""
    dose, target = _dose(melee, who, act), foe_of(melee, who, act)
    if dose.effect and not dose.effect.thrown:
        raise Refusal(f"{dose.name} is for drinking, and would do the foe no harm.")
    check_within(melee, who, target, THROW)

    def then(result: Result) -> str:
        _use_up(melee, who, dose)
        if not result.successes:
            melee.say("{} throws {} at {}, and it goes wide.", who, dose.name, target, kind="play")
            return ""
        melee.say("{} throws {} at {}.", who, dose.name, target, kind="play")
        if dose.effect and dose.effect.kind == "burst":
            for each, damage in caught_in(melee, target.band, dose.effect.amount):
                scorch(melee, each, damage, dose.effect.element)
        else:
            _work_on(melee, target, dose)
        return "It bursts"

    return trying(melee, who, act, dose.name, best_check(melee, who, (SHOOT, DODGE), act.effort), then)


def lob(melee: Melee, who: Fighter, act: Act, label: str) -> Intention:
    """Further than a throw, and it catches only the mark and whoever is engaged with them."""
    dose, mark = _dose(melee, who, act), foe_of(melee, who, act)
    check_within(melee, who, mark, MOST_BANDS)

    def then(result: Result) -> str:
        _use_up(melee, who, dose)
        if result.grade == Grade.CRITICAL_FAILURE:
            melee.say("{} breaks in the hand of {}.", dose.name, who, kind="play")
            _work_on(melee, who, dose)
            return "It breaks"
        if not result.successes:
            melee.say("{} sails past {}.", dose.name, mark, kind="play")
            return ""
        melee.say("{} bursts over {}.", dose.name, mark, kind="play")
        for each in [mark, *(melee.by_key[key] for key in mark.engaged)]:
            _work_on(melee, each, dose)
        return "It bursts"

    return trying(melee, who, act, label, best_check(melee, who, (SHOOT, DODGE), act.effort, -2), then)
