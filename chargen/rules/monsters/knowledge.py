"""What a party can learn of a creature, and the creature as it then knows it."""

from collections.abc import Collection

from msgspec.structs import replace

from chargen.rules.monsters.creature import Creature, Lore

FACTS = {
    "sign": "Its warning sign",
    "seen": "Its name and looks",
    "habit": "Its habit",
    "power": "Its power",
    "weakness": "Its weakness",
    "harvest": "Its harvest",
    "figures": "Its figures",
}
NAMELESS = "Something unseen"


def as_known(creature: Creature, learned: Collection[str]) -> Creature:
    """Built up from nothing, so that a new field stays secret until it is listed here."""
    told = {fact: getattr(creature.lore, fact) for fact in ("sign", "habit", "power", "weakness")}
    known = Creature(
        NAMELESS,
        lore=Lore(
            body=creature.lore.body if "seen" in learned else "",
            **{fact: words for fact, words in told.items() if fact in learned},
        ),
    )
    shown = {
        "seen": ("name", "size", "human", "anatomy", "places", "standing", "credit"),
        "power": ("powers",),
        "weakness": ("weaknesses",),
        "harvest": ("harvest",),
        "figures": ("size", "dice", "skills", "attacks", "armour", "minor"),
    }
    return replace(
        known, **{name: getattr(creature, name) for fact in learned for name in shown.get(fact, ())}
    )
