"""Taking damage, healing, and leaving the fight."""

from cards.games.fight.conditions import Condition
from cards.games.fight.melee import Melee
from cards.games.fight.state import Fighter, Status
from chargen.rules.belongings.arms import BARE_HANDS
from chargen.rules.wounds.boxes import Boxes
from chargen.rules.wounds.bursts import burst
from chargen.rules.wounds.tracks import Wounds, look

LASTING = (Condition.BOOSTED, Condition.WARDED, Condition.TENDED, Condition.SUN_SPENT, Condition.BLOODED)


def retire(melee: Melee, who: Fighter, status: Status) -> None:
    melee.part(who)
    who.status = status
    who.conditions = {name: amount for name, amount in who.conditions.items() if name in LASTING}


def rewound(melee: Melee, who: Fighter, wounds: Wounds) -> None:
    """Gives them these wounds, and so puts them out or back on their feet."""
    was_out = who.block.wounds.out
    melee.set_wounds(who, wounds)
    if wounds.out:
        if who.status == "fighting":
            retire(melee, who, "out")
            melee.say(melee.put_out, who, kind="fall")
    elif was_out and who.status == "out":
        who.status = "fighting"
        melee.say("{} is up again.", who)


def wound(melee: Melee, who: Fighter, damage: int, text: str, *names: Fighter | str) -> None:
    """Says `text`, and then how bad it is: in figures only for someone whose figures are no secret."""
    if damage <= 0:
        melee.say(text + ", but does no harm.", *names, kind="play")
        return
    wounds = who.block.wounds.hurt(damage)
    if not melee.quiet:
        if who.is_open:
            melee.say(text + ": {} damage.", *names, damage, kind="play")
        elif wounds.out or look(wounds) == look(who.block.wounds):
            melee.say(text + ".", *names, kind="play")
        else:
            melee.say(text + ". {} looks {}.", *names, who, look(wounds).lower(), kind="play")
    who.conditions.pop(Condition.AIMING, None)
    who.conditions[Condition.BLOODED] = 1
    rewound(melee, who, wounds)


def settle(melee: Melee, who: Fighter) -> None:
    if isinstance(wounds := who.block.wounds, Boxes) and wounds.fresh:
        melee.set_wounds(who, wounds.settled())


def scorch(melee: Melee, who: Fighter, damage: int, element: str) -> None:
    """A burst cannot be dodged. Armour meets it as it would a crushing blow."""
    damage -= who.block.stops(BARE_HANDS) + who.conditions.get(Condition.WARDED, 0)
    if element and element in who.block.weaknesses:
        melee.learn(who, element)
        damage *= 2
    if element == "fire" or who.exposed(element):
        who.conditions[Condition.SEARED] = 1
    wound(melee, who, damage, "The burst catches {}", who)


def caught_in(melee: Melee, band: int, damage: int) -> list[tuple[Fighter, int]]:
    """Friends as well as foes, each with what reaches their band."""
    bands = burst(damage)
    near = (each for each in melee.order if each.up and abs(each.band - band) < len(bands))
    return [(each, bands[abs(each.band - band)]) for each in near]
