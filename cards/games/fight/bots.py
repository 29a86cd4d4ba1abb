"""How somebody fights with no player: by the exact odds, one turn ahead, spending no potion or trait."""

from collections.abc import Iterator

from msgspec.structs import replace

from cards.games.fight.actions import intend
from cards.games.fight.attacks import attacks_of
from cards.games.fight.conditions import Condition
from cards.games.fight.footwork import running_reach
from cards.games.fight.ground import approach, at_range, guard_against
from cards.games.fight.harm import caught_in
from cards.games.fight.maneuvers import GAMBITS, GREAT_BLOW
from cards.games.fight.melee import Melee
from cards.games.fight.moves import Act
from cards.games.fight.nerve import BOXES_A_STRIKE, has_had_enough, stature
from cards.games.fight.plans import Intention
from cards.games.fight.state import Fighter
from cards.games.fight.swings import Contest, Swing, contest_of, outlook
from chargen.rules.belongings.arms import Weapon
from chargen.rules.refusal import Refusal
from chargen.rules.wounds.tracks import Strikes

Pick = tuple[Act, Intention]

# What a maneuver's hit is worth besides its damage, in ordinary attacks.
HITS_WORTH = {
    "Shield Strike": 0.6,
    "Environmental Maneuver": 1.0,
    "Hook and Haul": 1.2,
    "Pin the Sleeve": 1.0,
    "Cloak Snare": 2.0,
    "Hooding": 1.2,
    "Wing Clip": 0.5,
    "Talon Break": 0.8,
    "Tangle": 0.2,
}
# How much more a bot minds its own blood than the foe's.
CAUTION = 1.5
PATIENCE = 0.8


def choose(melee: Melee, who: Fighter, *, may_give_up: bool = True) -> Pick:
    if not melee.enemies(who):
        act = Act(who.key, "wait")
        return act, intend(melee, who, act)
    for act in _needs(melee, who, may_give_up):
        if pick := allowed(melee, who, act):
            return pick
    if pick := _attack(melee, who):
        return pick
    nearest = min(melee.enemies(who), key=lambda each: abs(each.band - who.band))
    gap = nearest.band - who.band
    strides = range(min(abs(gap), running_reach(who)), 0, -1)
    runs = (Act(who.key, "run", band=who.band + (each if gap > 0 else -each)) for each in strides)
    others = (Act(who.key, action) for action in ("reload", "free", "defend", "wait"))
    return next(filter(None, (allowed(melee, who, act) for act in (*runs, *others))))


def allowed(melee: Melee, who: Fighter, act: Act) -> Pick | None:
    try:
        return act, intend(melee, who, act)
    except Refusal:
        return None


def _needs(melee: Melee, who: Fighter, may_give_up: bool) -> Iterator[Act]:
    """What comes before attacking."""
    has = who.conditions
    if melee.turn.more:
        return
    if may_give_up and has_had_enough(melee, who):
        if who.block.beast or not who.engaged:
            yield Act(who.key, "flee")
        yield Act(who.key, "yield")
    if Condition.PINNED in has or Condition.BLINDED in has:
        yield Act(who.key, "free")
    if Condition.UNLOADED in has and not who.engaged:
        yield Act(who.key, "reload")
    if "breath" in who.block.powers and Condition.WINDED not in has:
        for foe in sorted(melee.enemies(who), key=lambda each: -_toll(melee, who, each)):
            if _toll(melee, who, foe) > who.block.breath * (len(melee.enemies(who)) > 1):
                yield Act(who.key, "breath", foe.key)


def _toll(melee: Melee, who: Fighter, mark: Fighter) -> int:
    caught = caught_in(melee, mark.band, who.block.breath)
    return sum(damage if each.side != who.side else -damage for each, damage in caught if each is not who)


def targets(melee: Melee, who: Fighter) -> list[Fighter]:
    """Whoever they are engaged with, then the nearest, then the least beset, then the worst hurt.

    Minor foes each pick their own mark, or a rank of them would shoot one player out of the first round.
    """
    foes = [melee.by_key[key] for key in who.engaged] or melee.enemies(who)
    if not who.engaged and isinstance(who.block.wounds, Strikes):
        place = [each.key for each in melee.order if each.side == who.side].index(who.key) % len(foes)
        foes = foes[place:] + foes[:place]
        foes.sort(key=lambda each: (abs(each.band - who.band), len(each.engaged)))
    elif len(foes) > 1:
        foes.sort(key=lambda each: (abs(each.band - who.band), len(each.engaged), -each.block.wounds.share))
    return foes


def _harm(contest: Contest, target: Fighter) -> float:
    _, wounds, damage = outlook(contest)
    return wounds * BOXES_A_STRIKE if isinstance(target.block.wounds, Strikes) else damage


def best_weapon(melee: Melee, who: Fighter, target: Fighter) -> tuple[Weapon, Contest] | None:
    best, most = None, -1.0
    weapons = who.block.arms.weapons
    for weapon in weapons:
        ranged = at_range(who, target, weapon)
        if (best and not weapon.damage) or (ranged and weapon.slow and Condition.UNLOADED in who.conditions):
            continue
        band = approach(melee, who, target, weapon)
        if band is None or guard_against(melee, who, band, None if ranged else target):
            continue
        contest = contest_of(melee, who, target, Swing("", weapon, melee.turn.small), band)
        if (harm := _harm(contest, target) / (1 + weapon.slow / 2)) > most:
            best, most = (weapon, contest), harm
    return best


def _attack(melee: Melee, who: Fighter) -> Pick | None:
    for target in targets(melee, who):
        if best := best_weapon(melee, who, target):
            weapon, contest = best
            action = "attack"
            if not melee.turn.more:
                action, worth, risk = _best_way(melee, who, target, weapon, contest)
                if who.block.maneuvers and (pick := _maneuver(melee, who, target, contest, worth, risk)):
                    return pick
            return allowed(melee, who, Act(who.key, action, target.key, weapon=weapon.name))
    if who.block.maneuvers and not melee.turn.more:
        return _maneuver(melee, who, targets(melee, who)[0], None, 0, 0)
    return None


def _best_way(
    melee: Melee, who: Fighter, target: Fighter, weapon: Weapon, contest: Contest
) -> tuple[str, float, float]:
    """The best ordinary action and its worth, and what it would cost them to have no defence."""
    plain, count = _harm(contest, target), attacks_of(who)
    threat = contest_of(melee, target, who, Swing("", target.weapon), target.band)
    exposure = _harm(replace(threat, defence=None, parry=""), who) - _harm(threat, who)
    if Condition.RECKLESS in target.conditions or threat.defence is None:
        exposure = max(exposure, plain / 2)
    beset = max(len(who.engaged), len(melee.enemies(who)) / sum(each.up for each in melee.order) * 2)
    scale = stature(target.block.wounds) / stature(who.block.wounds)
    risk = exposure * beset * attacks_of(target) * CAUTION * min(scale, 1) ** 0.5
    rest = plain * (count - 1)
    ways = [
        (plain + rest, "attack"),
        (_harm(contest.shifted(2), target) + rest - risk, "sure"),
        (_harm(replace(contest, weapon=contest.weapon + 1), target) + rest - risk, "hard"),
    ]
    if not weapon.slow:
        ways.append((_harm(contest.shifted(-1), target) * (count + 1) - risk, "twice"))
    worth, action = max(ways, key=lambda way: way[0])
    return action, worth, risk


def _maneuver(
    melee: Melee, who: Fighter, target: Fighter, plain: Contest | None, to_beat: float, risk: float
) -> Pick | None:
    best, usual = None, _harm(plain, target) if plain else 1
    bank = who.conditions.get(Condition.BANK, 0)
    for place, technique in enumerate(who.block.maneuvers):
        rule = technique.rule
        if (gambit := GAMBITS.get(rule)) is None or not gambit.aimed or rule == "Flask Lob":
            continue
        ways = [option for option, _ in gambit.options]
        for option in ([GREAT_BLOW] if bank else ["3"]) if GREAT_BLOW in ways else ways:
            pick = allowed(melee, who, Act(who.key, "maneuver", target.key, maneuver=place, option=option))
            if not pick or not (swing := pick[1].swing):
                continue
            contest = contest_of(melee, who, target, swing, pick[1].band)
            worth = (
                _harm(contest, target) * swing.wounds + outlook(contest)[0] * HITS_WORTH.get(rule, 0) * usual
            )
            worth += sum(_harm(contest.flurried(by), target) for by in swing.flurry)
            if rule == "Riposte":
                worth += usual / 3
            elif rule == "Lunge":
                worth -= risk / 4
            elif option == "3":
                # It takes two turns, and the fight may not wait for the second.
                blow = _harm(replace(contest.shifted(6), weapon=contest.weapon + 3), target)
                worth = (worth + PATIENCE * blow) / 2
            if worth > to_beat:
                best, to_beat = pick, worth
    return best
