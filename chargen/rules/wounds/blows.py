"""Whether an attack lands, and how hard. It runs on successes, so it serves every mechanic and game."""


def lands(attack: int, defence: int, *, parry: bool = False) -> bool:
    """The attack needs a success, and the defender must beat it. A parry or a shield also wins a tie."""
    return attack > 0 and attack >= defence + parry


def damage_of(attack: int, defence: int, weapon: int, armour: int, *, fixed: int = 0) -> int:
    """Of an attack that lands. A combat card's `fixed` damage stands in for its successes."""
    return max(0, max(1, (fixed or attack) - defence) + weapon - armour)
