"""When somebody who fights by themselves has had enough. All of it is house."""

from cards.games.fight.melee import Melee
from cards.games.fight.state import Fighter
from chargen.rules.attributes import PHYSICAL
from chargen.rules.wounds.boxes import Boxes
from chargen.rules.wounds.tracks import LAST_STRIKE, Hits, Strikes, Wounds

# The share of its strength that a side must have lost, while the other has lost less.
BREAKS_AT = {"timid": 2 / 5, "steady": 3 / 5}
COWARD_AT = 1 / 4
BOXES_A_STRIKE = 2


def stature(wounds: Wounds) -> int:
    """About how much damage they can take when whole."""
    if isinstance(wounds, Boxes):
        return max(1, sum([wounds.size.get(name, 0) for name in PHYSICAL]))
    return wounds.size if isinstance(wounds, Hits) else LAST_STRIKE * BOXES_A_STRIKE


def losses(melee: Melee, side: str) -> float:
    whole = lost = 0.0
    for each in melee.order:
        if each.side == side and not each.hidden and each.status != "left":
            size = stature(wounds := each.block.wounds)
            whole += size
            lost += size * wounds.share if each.status == "fighting" else size
    return lost / whole if whole else 1


def has_had_enough(melee: Melee, who: Fighter) -> bool:
    block, wounds = who.block, who.block.wounds
    if who.exposed("coward") and wounds.share >= COWARD_AT:
        return True
    if block.nerve == "fearless":
        return False
    if (minor := isinstance(wounds, Strikes)) and wounds.left == 1:
        return True
    ours, limit = losses(melee, who.side), BREAKS_AT["timid" if minor else block.nerve]
    return ours >= limit and ours > losses(melee, "foes" if who.side == "party" else "party")
