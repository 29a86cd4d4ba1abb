"""The words for a blow. They go by the fight's count and use no dice, so a replay tells it alike."""

from cards.games.fight.melee import Melee
from cards.games.fight.state import Fighter
from chargen.rules.arms import UNARMED
from chargen.rules.belongings.arms import Weapon
from chargen.rules.dice.outcome import Grade
from chargen.rules.dice.outcome import Outcome as Result
from chargen.rules.phrases import with_the

# The successes that earn a stronger verb.
TELLING_BLOW = 3
CLOSING = ("goes for", "comes at", "strikes at", "rounds on", "tries for")
SHOOTING = ("lets fly at", "tries for", "singles out")
MISSES = ("misses", "finds only air", "is a hand’s breadth out")
STOPS = {
    "shield": ("takes it on the shield", "gets the shield up in time", "is behind the shield"),
    "parry": ("parries", "turns it aside", "beats it away"),
    "": ("avoids it", "twists away", "is no longer there"),
}
HITS = {
    "pierce": ("pierces", "catches", "gets through to"),
    "cut": ("cuts", "slashes", "catches"),
    "crush": ("batters", "thumps", "catches"),
    "": ("hits", "finds", "catches"),
}
HARD_HITS = {
    "pierce": "skewers {}",
    "cut": "carves into {}",
    "crush": "smashes into {}",
    "": "hits {} squarely",
}


def _one_of(melee: Melee, words: tuple[str, ...]) -> str:
    return words[(melee.count + melee.round - 3) % len(words)]


def weapon_named(who: Fighter, weapon: Weapon) -> str:
    if weapon.family == UNARMED and not who.block.beast:
        return "bare hands"
    name = weapon.name.lower() if weapon.name[1:].islower() else weapon.name
    return f"its {name}" if who.block.beast else with_the(name)


def hit_words(melee: Melee, weapon: Weapon, attack: Result, damage: int, *, ranged: bool) -> str:
    """It takes the attacker, the target and the weapon."""
    harm = "" if ranged else weapon.harm
    if damage and attack.successes >= TELLING_BLOW:
        return f"{{}} {HARD_HITS[harm]} with {{}}"
    return f"{{}} {_one_of(melee, HITS[harm]) if damage else 'hits'} {{}} with {{}}"


def tell_miss(
    melee: Melee, who: Fighter, target: Fighter, weapon: Weapon, attack: Result, parry: str, *, ranged: bool
) -> None:
    text = f"{{}} {_one_of(melee, SHOOTING if ranged else CLOSING)} {{}} with {{}}"
    names = (who, target, weapon_named(who, weapon))
    if attack.successes:
        melee.say(f"{text}, but {{}} {_one_of(melee, STOPS[parry])}.", *names, target, kind="play")
    else:
        miss = "makes a hash of it" if attack.grade == Grade.CRITICAL_FAILURE else _one_of(melee, MISSES)
        melee.say(f"{text}, and {miss}.", *names, kind="play")
