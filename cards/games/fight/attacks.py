"""The ordinary ways to attack."""

from msgspec.structs import replace

from cards.games.fight.conditions import Condition
from cards.games.fight.harm import caught_in, scorch
from cards.games.fight.melee import Melee
from cards.games.fight.moves import Act
from cards.games.fight.plans import Intention, check_within, foe_of, swinging, weapon_of
from cards.games.fight.rolls import chances_of, check_of, mean
from cards.games.fight.state import Fighter
from cards.games.fight.swings import Swing, skill_for
from chargen.rules.refusal import Refusal
from chargen.rules.stats import FEINT

BREATH_RANGE, BREATH_ROUNDS = 2, 3


def attacks_of(who: Fighter) -> int:
    block = who.block
    return block.attacks + ("frenzy" in block.powers and block.wounds.share >= 1 / 2)


def _begin(melee: Melee, who: Fighter, added: int = 0, small: int = 0) -> None:
    """The first attack of a turn fixes how many there are."""
    if attacks_of(who) > who.block.attacks:
        melee.learn(who, "frenzy")
    melee.turn.more, melee.turn.small = attacks_of(who) - 1 + added, small


def attack(melee: Melee, who: Fighter, act: Act) -> Intention:
    def before() -> None:
        if melee.turn.more:
            melee.turn.more -= 1
        else:
            _begin(melee, who)

    return swinging(melee, who, act, Swing("Attack", weapon_of(melee, who, act), melee.turn.small), before)


def _all_out(melee: Melee, who: Fighter, act: Act, small: int, extra: int = 0, added: int = 0) -> Intention:
    def before() -> None:
        who.conditions[Condition.RECKLESS] = 1
        melee.say("{} goes all out.", who)
        _begin(melee, who, added, small if added else 0)

    swing = Swing("All-out attack", weapon_of(melee, who, act), small, extra=extra)
    return swinging(melee, who, act, swing, before)


def all_out_twice(melee: Melee, who: Fighter, act: Act) -> Intention:
    if (weapon := weapon_of(melee, who, act)).slow:
        raise Refusal(f"{weapon.name} is too slow to use twice in a turn.")
    return _all_out(melee, who, act, -1, added=1)


def all_out_sure(melee: Melee, who: Fighter, act: Act) -> Intention:
    return _all_out(melee, who, act, 2)


def all_out_hard(melee: Melee, who: Fighter, act: Act) -> Intention:
    return _all_out(melee, who, act, 0, extra=1)


def _drawn_out(melee: Melee, who: Fighter, target: Fighter) -> str:
    target.conditions[Condition.OPEN] = who.conditions[Condition.ADVANTAGE] = 1
    melee.say("{} feints, and {} falls for it.", who, target, kind="play")
    return "Wide open"


def feint(melee: Melee, who: Fighter, act: Act) -> Intention:
    """With the weapon's skill or with lies, whichever they are better at."""
    weapon = replace(weapon_of(melee, who, act), range=0, thrown=False)
    skills = (skill_for(who, weapon, False), FEINT)
    skill = max(skills, key=lambda each: mean(chances_of(melee, who, check_of(who, each))))
    return swinging(melee, who, act, Swing("Feint", weapon, 2, wounds=False, skill=skill, on_hit=_drawn_out))


def breathe(melee: Melee, who: Fighter, act: Act) -> Intention:
    if "breath" not in who.block.powers:
        raise Refusal(f"{melee.name(who)} has no such power.")
    if Condition.WINDED in who.conditions:
        raise Refusal(f"{melee.name(who)} is still drawing breath.")
    target = foe_of(melee, who, act)
    check_within(melee, who, target, BREATH_RANGE)

    def carry_out() -> None:
        who.conditions[Condition.WINDED] = BREATH_ROUNDS
        melee.say("{} rears, and looses its breath at {}.", who, target, kind="play")
        melee.learn(who, "breath")
        for each, damage in caught_in(melee, target.band, who.block.breath):
            if each is not who:
                scorch(melee, each, damage, "")

    return Intention(carry_out, target=target)
