"""An attack before the dice fall: its figures, the defence's, and their exact odds."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from cards.games.fight.conditions import Condition
from cards.games.fight.ground import at_range
from cards.games.fight.melee import Melee
from cards.games.fight.rolls import NO_EFFORT, Chances, chances_of, check_of, mean, spread
from cards.games.fight.state import Fighter
from cards.games.throws import Effort
from chargen.rules.belongings.arms import Weapon
from chargen.rules.dice.check import MOST_SMALL
from chargen.rules.stats import DODGE, SHOOT, STRIKE, within
from chargen.rules.wounds.blows import damage_of, lands

UNDEFENDED = ((0, 0, 1.0),)

OnHit = Callable[[Melee, Fighter, Fighter], str]


class Swing(Struct, frozen=True):
    """`extra` is damage, and `bite` the armour lost to each success. `on_hit` says what it did, in a word.

    `further` is bands of reach, and `flurry` the Small modifiers of later strikes read from the same roll.
    """

    label: str
    weapon: Weapon
    small: int = 0
    large: int = 0
    extra: int = 0
    bite: int = 0
    further: int = 0
    leaps: bool = False
    wounds: bool = True
    unopposed: bool = False
    element: str = ""
    skill: str = ""
    flurry: tuple[int, ...] = ()
    on_hit: OnHit | None = None


class Contest(Struct, frozen=True, cache_hash=True):
    """`parry` is what would win a tie, if anything. `ward` is armour that nothing pierces."""

    attack: Chances
    defence: Chances | None
    parry: str
    weapon: int
    armour: int
    bite: int = 0
    ward: int = 0
    times: int = 1
    # A combat card's damage counts once, and so not for the later strikes of a flurry.
    first: bool = True

    def damage(self, attack: int, defence: int, fixed: int) -> int:
        armour = max(0, self.armour - self.bite * attack) + self.ward
        return self.times * damage_of(attack, defence, self.weapon, armour, fixed=fixed * self.first)

    def shifted(self, small: int) -> "Contest":
        check = replace(self.attack.check, small=within(self.attack.check.small + small, MOST_SMALL))
        return replace(self, attack=replace(self.attack, check=check))

    def flurried(self, small: int) -> "Contest":
        return replace(self.shifted(small), first=False)


def skill_for(who: Fighter, weapon: Weapon, ranged: bool) -> str:
    """A skill that has the weapon's own name comes first, as a creature's Bite does."""
    return weapon.name if weapon.name in who.block.skills else SHOOT if ranged else STRIKE


def contest_of(
    melee: Melee, who: Fighter, target: Fighter, swing: Swing, band: int, effort: Effort = NO_EFFORT
) -> Contest:
    """As it would be if they struck from that band."""
    weapon, has = swing.weapon, who.conditions
    ranged = at_range(who, target, weapon)
    small, large = _modifiers(melee, who, target, swing, band, ranged)
    check = check_of(who, swing.skill or skill_for(who, weapon, ranged), small, large, effort)
    damage, armour = weapon.damage + swing.extra, target.block.stops(weapon)
    if target.known:
        damage += 2 * target.exposed(weapon.harm)
        if Condition.AIMING in has and target.exposed("soft-spot"):
            damage, armour = damage + 3, 0
    if Condition.WATCHING in has and target.block.beast:
        armour = 0
    defence, parry = _defence(melee, target, who, swing, ranged)
    return Contest(
        chances_of(melee, who, check),
        defence,
        parry,
        damage,
        armour,
        swing.bite,
        target.conditions.get(Condition.WARDED, 0),
        2 if swing.element and target.exposed(swing.element) else 1,
    )


def _modifiers(
    melee: Melee, who: Fighter, target: Fighter, swing: Swing, band: int, ranged: bool
) -> tuple[int, int]:
    has, small, large = who.conditions, swing.small - 2 * swing.weapon.mounted, swing.large
    if has:
        large += 2 * (Condition.AIMING in has or Condition.AMBUSHING in has) + (Condition.ADVANTAGE in has)
    if ranged:
        small += (Condition.ABOVE in has and band == who.band) - max(0, abs(target.band - band) - 1)
        large -= bool(who.engaged) and band == who.band
    if "dread" in target.block.powers and Condition.BLOODED not in target.conditions:
        small -= 2
    if "pack" in who.block.powers and any(key != who.key for key in target.engaged):
        small += 2
    return small, large


def _defence(
    melee: Melee, who: Fighter, by: Fighter, swing: Swing, ranged: bool
) -> tuple[Chances | None, str]:
    """They dodge or they fence, whichever they are better at."""
    has, block, weapon = who.conditions, who.block, who.weapon
    if swing.unopposed or Condition.RECKLESS in has or Condition.OPEN in has:
        return None, ""
    engaged, armour = by.key in who.engaged, block.arms.armour
    small = (weapon.long and not ranged and not engaged) - (Condition.RIPOSTING in has)
    small += (block.feat if swing.on_hit else 0) - 2 * bool(armour and armour.heavy)
    large = 2 * (Condition.GUARDING in has) - (Condition.OFF_BALANCE in has)
    large += ("camouflage" in block.powers and not engaged) - (len(who.engaged) > 1 and who.exposed("slow"))
    fences = not ranged and not block.beast and weapon.parries

    def by_skill(skill: str) -> Chances:
        return chances_of(melee, who, check_of(who, skill, small, large), defending=True)

    chances = by_skill(DODGE)
    if fences:
        chances = max(by_skill(skill_for(who, weapon, False)), chances, key=mean)
    if Condition.PARRIED in has and Condition.GUARDING not in has:
        return chances, ""
    return chances, "shield" if block.arms.shield and not weapon.two_handed else "parry" if fences else ""


@lru_cache(maxsize=32768)
def outlook(contest: Contest) -> tuple[float, float, float]:
    """The chance to hit, the chance to wound, and the mean damage."""
    hit = wounds = damage = 0.0
    defences = spread(contest.defence) if contest.defence else UNDEFENDED
    for attack, fixed, attack_chance in spread(contest.attack):
        for defence, _, defence_chance in defences:
            if lands(attack, defence, parry=bool(contest.parry)):
                chance, dealt = attack_chance * defence_chance, contest.damage(attack, defence, fixed)
                hit, wounds, damage = hit + chance, wounds + chance * (dealt > 0), damage + chance * dealt
    return hit, wounds, damage
