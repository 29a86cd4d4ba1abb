"""An attack as the dice fall, and all that follows from it."""

from cards.games.fight.conditions import Condition
from cards.games.fight.ground import at_range, knock_back
from cards.games.fight.harm import rewound, wound
from cards.games.fight.melee import Melee
from cards.games.fight.rolls import NO_EFFORT, fixed_damage, reread, roll
from cards.games.fight.state import Blow, Fighter
from cards.games.fight.swings import Contest, Swing, contest_of
from cards.games.fight.telling import hit_words, tell_miss, weapon_named
from cards.games.throws import Effort
from chargen.rules.dice.outcome import Outcome as Result
from chargen.rules.wounds.blows import lands

SPENT_BY_ATTACKING = (Condition.AIMING, Condition.AMBUSHING, Condition.ADVANTAGE)
VENOM_TURNS = 2


def strike(
    melee: Melee, who: Fighter, target: Fighter, swing: Swing, band: int, effort: Effort = NO_EFFORT
) -> bool:
    """From that band, to which they move first. The defence is rolled at once, so nobody is waited for."""
    contest = contest_of(melee, who, target, swing, band, effort)
    ranged = at_range(who, target, swing.weapon)
    _close(melee, who, target, swing, band, ranged)
    attack = roll(melee, who, contest.attack.check, effort)
    defence = None
    if attack.successes:
        target.conditions.pop(Condition.OPEN, None)
        if contest.defence:
            target.conditions.pop(Condition.OFF_BALANCE, None)
            defence = roll(melee, target, contest.defence.check, defending=True)
    later = map(contest.flurried, swing.flurry)
    strikes = [(contest, attack), *((each, reread(melee, who, attack, each.attack.check)) for each in later)]
    against, hits, damage = defence.successes if defence else 0, 0, 0
    for terms, each in strikes:
        if target.up and lands(each.successes, against, parry=bool(contest.parry)):
            hits += 1
            damage += _hit(melee, who, target, swing, terms, each, against, ranged)
    effect = ""
    if not hits:
        parry = contest.parry if attack.successes and attack.successes == against else ""
        if parry:
            target.conditions[Condition.PARRIED] = 1
        if not melee.quiet:
            tell_miss(melee, who, target, swing.weapon, attack, parry, ranged=ranged)
    elif swing.on_hit and target.up:
        effect = swing.on_hit(melee, who, target)
    melee.blow = Blow(
        who.key, target.key, swing.label, attack, defence, bool(hits), damage, effect, melee.count
    )
    if hits and Condition.HOLDING in target.conditions:
        who.past += (target.key,)
    if not hits and not ranged and target.conditions.pop(Condition.RIPOSTING, 0) and target.up and who.up:
        melee.say("{} ripostes.", target)
        strike(melee, target, who, Swing("Riposte", target.weapon), target.band)
    return bool(hits)


def _close(melee: Melee, who: Fighter, target: Fighter, swing: Swing, band: int, ranged: bool) -> None:
    if band != who.band:
        melee.place(who, band)
        melee.turn.stepped = True
    if not ranged:
        melee.engage(who, target)
    elif swing.weapon.slow:
        who.conditions[Condition.UNLOADED] = 1
    for condition in SPENT_BY_ATTACKING:
        who.conditions.pop(condition, None)
    if "pack" in who.block.powers and len(target.engaged) > 1:
        melee.learn(who, "pack")
    if "camouflage" in target.block.powers:
        melee.learn(target, "camouflage")


def _hit(
    melee: Melee,
    who: Fighter,
    target: Fighter,
    swing: Swing,
    contest: Contest,
    attack: Result,
    defence: int,
    ranged: bool,
) -> int:
    if not swing.wounds:
        return 0
    weapon = swing.weapon
    damage = contest.damage(attack.successes, defence, fixed_damage(who, attack))
    text = hit_words(melee, weapon, attack, damage, ranged=ranged)
    wound(melee, target, damage, text, who, target, "" if melee.quiet else weapon_named(who, weapon))
    if target.block.beast:
        who.conditions.pop(Condition.WATCHING, None)
    if damage and (swing.element or target.exposed(weapon.harm)):
        target.conditions[Condition.SEARED] = 1
    if who.block.powers:
        _use_powers(melee, who, target, damage, attack.successes - defence, ranged)
    if damage and not ranged and not weapon.long and "spines" in target.block.powers:
        melee.learn(target, "spines")
        wound(melee, who, 1, "A spine finds {}", who)
    return damage


def _use_powers(melee: Melee, who: Fighter, target: Fighter, damage: int, spare: int, ranged: bool) -> None:
    powers, has = who.block.powers, target.conditions
    if damage and "drain" in powers and who.block.wounds.share:
        melee.learn(who, "drain")
        rewound(melee, who, who.block.wounds.healed(1))
    if not target.up:
        return
    if damage and "venom" in powers:
        melee.learn(who, "venom")
        if Condition.POISONED not in has:
            melee.say("{} is poisoned.", target)
        has[Condition.POISONED] = VENOM_TURNS
    if spare >= 2 and "blind" in powers and Condition.BLINDED not in has:
        melee.learn(who, "blind")
        has[Condition.BLINDED] = 1
        melee.say("{} is blinded.", target)
    if not ranged and "grab" in powers and not target.held_by:
        melee.learn(who, "grab")
        target.held_by, has[Condition.HELD] = who.key, 1
        melee.say("{} has hold of {}.", who, target)
    elif not ranged and "trample" in powers:
        melee.learn(who, "trample")
        knock_back(melee, target, who)
        melee.say("{} is thrown back.", target)
