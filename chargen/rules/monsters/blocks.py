"""A creature as a stat block. How its hits and its damage become boxes is house."""

from math import ceil

from chargen.rules.belongings.arms import MOST_BANDS, MOST_DAMAGE, Arms, Harm, Weapon
from chargen.rules.dice.check import MOST_RANK
from chargen.rules.monsters.creature import Creature, Faculty, Onslaught
from chargen.rules.powers import POWERS, WEAKNESSES
from chargen.rules.stats import DODGE, MOST_HIDE, STRIKE, Knack, Nerve, StatBlock
from chargen.rules.words import fold
from chargen.rules.wounds.tracks import Hits, Strikes

HITS_A_BOX, FEWEST_BOXES, DAMAGE_A_BOX = 4, 3, 3
# One that names no attack strikes with the best that it has of these.
FIGHTING: dict[str, Harm] = {
    "bite": "pierce",
    "sting": "pierce",
    "claw": "cut",
    "claws": "cut",
    "melee": "crush",
}
DEFENDING = ("melee", "dodge")
FACULTY_OF: dict[str, Faculty] = {
    "STR": "Body",
    "END": "Body",
    "COOR": "Prowess",
    "AGY": "Prowess",
    "INT": "Mind",
    "CHAR": "Spirit",
}


def boxes_of(creature: Creature) -> int:
    return max(FEWEST_BOXES, ceil(creature.hits / HITS_A_BOX))


def natural_damage(creature: Creature) -> int:
    """From the average of its Body dice."""
    return min(MOST_DAMAGE, ceil(creature.body_dice * (creature.die("Body") + 1) / 2 / DAMAGE_A_BOX))


def _rank(creature: Creature, *skills: str) -> int:
    wanted = set(map(fold, skills))
    return min(
        MOST_RANK, max((rank for name, rank in creature.skills.items() if fold(name) in wanted), default=0)
    )


def _onslaughts(creature: Creature) -> tuple[Onslaught, ...]:
    if creature.attacks:
        return creature.attacks
    skill = max(reversed(FIGHTING), key=lambda each: _rank(creature, each))
    return (Onslaught("Bulk" if skill == "melee" else skill.capitalize(), skill, FIGHTING[skill]),)


def _weapon(creature: Creature, onslaught: Onslaught) -> Weapon:
    damage = natural_damage(creature) if onslaught.damage is None else onslaught.damage
    reach, slow = min(onslaught.range, MOST_BANDS), "crossbow" in fold(onslaught.name)
    return Weapon(onslaught.name, min(damage, MOST_DAMAGE), onslaught.harm, reach, slow=slow)


def _nerve(creature: Creature) -> Nerve:
    """A monster was not made to know when to stop, unless it is a minor one or has the wit."""
    if creature.human or creature.minor:
        return "timid" if creature.die("Spirit") == 4 else "steady"
    return "steady" if creature.die("Mind") >= 10 else "fearless"


def block_of_creature(creature: Creature, name: str = "") -> StatBlock:
    """It attacks and defends with Prowess, and once a turn for each Body die."""
    onslaughts = _onslaughts(creature)
    skills = {
        STRIKE: Knack(_rank(creature, "melee"), "COOR"),
        DODGE: Knack(_rank(creature, *DEFENDING), "AGY"),
        **{each.name: Knack(_rank(creature, each.skill), "COOR") for each in onslaughts},
    }
    return StatBlock(
        name=name or creature.name,
        scores={attribute: creature.die(faculty) for attribute, faculty in FACULTY_OF.items()},
        skills=skills,
        wounds=Strikes() if creature.minor else Hits(boxes_of(creature)),
        arms=Arms(tuple(_weapon(creature, each) for each in onslaughts)),
        attacks=creature.body_dice,
        hide=min(creature.armour, MOST_HIDE),
        feat=0 if creature.human else creature.feat,
        breath=natural_damage(creature) + 2 * creature.body_dice - 1 if "breath" in creature.powers else 0,
        nerve=_nerve(creature),
        beast=not creature.human,
        powers=tuple(each for each in POWERS if each in creature.powers),
        weaknesses=tuple(each for each in WEAKNESSES if each in creature.weaknesses),
    )
