"""From what somebody has, as items or as written gear, to what they wield and wear."""

import re
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from chargen.rules.arms import UNARMED, carried
from chargen.rules.belongings.arms import BARE_HANDS, HARMS, Arms
from chargen.rules.belongings.items import ITEM_NAME_LENGTH, Item, Outfitter
from chargen.rules.words import fold

# Left alone, the best that somebody has is in use.
Use = Literal["", "ready", "stowed"]


class Holding(Struct, frozen=True):
    item: Item
    count: int = 1
    use: Use = ""

    def __str__(self) -> str:
        return self.item.name if self.count == 1 else f"{self.item.name} ×{self.count:,}"


def named_in(gear: str, outfitter: Outfitter) -> list[Item]:
    """The longest word wins, so that a short sword is not also a sword."""
    found, text = [], fold(gear)
    for word in sorted(outfitter.words, key=len, reverse=True) if text else ():
        if word.split()[0][:-2] in text and carried(text, [word]) != [UNARMED]:
            found.append(outfitter.items[outfitter.words[word]])
            text = re.sub(rf"\b{re.escape(word)}(?:e?s)?\b", "|", text)
    return list(dict.fromkeys(found))


def kit_of(lines: Sequence[str], outfitter: Outfitter) -> list[Holding]:
    """A line that the outfitter does not know is a keepsake."""
    holdings = []
    for line in lines:
        if line not in outfitter.kits:
            holdings.append(Holding(Item(line[:ITEM_NAME_LENGTH], weight=1)))
        for each in outfitter.kits.get(line, ()):
            item = outfitter.items[each.key]
            holdings.append(Holding(item.called(each.name or item.name), each.count))
    return holdings


def in_use(holdings: Sequence[Holding]) -> tuple[list[Holding], Holding | None, Holding | None]:
    """The weapons, with the one in hand first; the armour that is worn; and the shield on the arm."""
    out = sorted((each for each in holdings if each.use != "stowed"), key=lambda each: each.use != "ready")
    shield = next((each for each in out if each.item.shield), None)

    def handiness(holding: Holding) -> tuple[int, ...]:
        it = holding.item.weapon or BARE_HANDS
        awkward = it.mounted, it.slow, bool(shield and it.two_handed)
        return holding.use != "ready", *awkward, -it.damage, it.range

    def cover(holding: Holding) -> tuple[int, ...]:
        it = holding.item.armour
        return holding.use == "ready", sum(map(it.stops, HARMS)) if it else 0, not (it and it.heavy)

    weapons = sorted((each for each in holdings if each.item.weapon), key=handiness)
    if weapons and (first := weapons[0].item.weapon) and first.two_handed:
        shield = None
    return weapons, max((each for each in out if each.item.armour), key=cover, default=None), shield


def duties(holdings: Sequence[Holding]) -> list[str]:
    """For each: in hand, worn, on the arm, or nothing."""
    weapons, worn, shield = in_use(holdings)
    serving = {id(weapons[0] if weapons else None): "in hand", id(worn): "worn", id(shield): "on the arm"}
    return [serving.get(id(each), "") for each in holdings]


def described(holdings: Sequence[Holding]) -> list[tuple[str, str]]:
    """For a sheet: each one's name, and a few words on its figures and its duty. Arms come first."""
    pairs = sorted(zip(holdings, duties(holdings), strict=True), key=lambda it: not it[0].item.is_equipment)
    return [(str(each), ", ".join(filter(None, [each.item.gist, duty]))) for each, duty in pairs]


def weapon_words(holdings: Sequence[Holding]) -> list[str]:
    """Where to look for the weapons that maneuvers are tied to. A cloak is one, and a net of chips is not."""
    likely = (
        each.item for each in holdings if each.item.kind in ("weapon", "shield", "clothing", "keepsake")
    )
    return [f"{it.name}, {it.weapon.family if it.weapon else 'shield' * it.shield}" for it in likely]


def arms_from(holdings: Sequence[Holding]) -> Arms:
    weapons, worn, shield = in_use(holdings)
    return Arms(
        weapons=(*dict.fromkeys(each.item.weapon for each in weapons if each.item.weapon), BARE_HANDS),
        armour=worn.item.armour if worn else None,
        shield=shield.item.name if shield else "",
        healers_kit=any(each.item.heals for each in holdings),
        load=sum(each.item.weight * each.count for each in holdings),
    )


def arms_in(gear: str, outfitter: Outfitter, holdings: Sequence[Holding] = ()) -> Arms:
    """What written gear names counts beside any items."""
    return arms_from([*holdings, *map(Holding, named_in(gear, outfitter))])
