"""The powers and weaknesses that a fight applies. All are house."""

from typing import Literal

Power = Literal[
    "venom", "grab", "breath", "regenerate", "dread", "flight", "ambush",
    "camouflage", "trample", "frenzy", "drain", "spines", "blind", "pack",
]  # fmt: skip
Weakness = Literal["pierce", "cut", "crush", "fire", "cold", "soft-spot", "light", "noise", "slow", "coward"]

POWERS: dict[Power, str] = {
    "venom": "Whoever it wounds takes 1 more damage at the start of each of their next two turns.",
    "grab": "Whoever it hits is held: they cannot move, and take 2 Small penalties, until they break free.",
    "breath": "Every third round it can loose a burst on a band up to two away.",
    "regenerate": "It heals 2 boxes at the start of its turn, unless fire or its weakness has just hurt it.",
    "dread": "Attacks on it take 2 Small penalties until somebody has wounded it.",
    "flight": "It strikes from two bands away, leaves a fight at will, and passes over any guard.",
    "ambush": "It acts first, and its first attack has 2 Large bonuses.",
    "camouflage": "It has a Large bonus to its defence against anyone who is not engaged with it.",
    "trample": "Whoever it hits is knocked back a band.",
    "frenzy": "Once half of its boxes are marked, it attacks once more each turn.",
    "drain": "It heals 1 box whenever it wounds.",
    "spines": "Whoever wounds it hand to hand takes 1 damage, unless their weapon is long.",
    "blind": "A hit with 2 successes to spare blinds, until the victim spends an action.",
    "pack": "It has 2 Small bonuses against anyone who is engaged with one of its fellows.",
}
# None of them helps until it has been found out.
WEAKNESSES: dict[Weakness, str] = {
    "pierce": "Piercing weapons do it 2 more damage.",
    "cut": "Cutting weapons do it 2 more damage.",
    "crush": "Crushing weapons do it 2 more damage.",
    "fire": "Fire does it double damage, and anyone beside it can attack with a brand.",
    "cold": "Cold does it double damage, and a drenching gives it a Large penalty for a round.",
    "soft-spot": "An aimed attack ignores its armour, and does 3 more damage.",
    "light": "A sudden light gives it a Large penalty for a round, and no defence against the next attack.",
    "noise": "A great noise gives it a Large penalty for a round, and no defence against the next attack.",
    "slow": "It cannot turn quickly: its defence takes a Large penalty when two or more are engaged with it.",
    "coward": "It flees once a quarter of its boxes are marked.",
}
