"""What characters bring to a fight: their items, and whatever their written gear names."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from chargen.models.campaign import Campaign
from chargen.models.character import Character
from chargen.rules.belongings.arms import Arms
from chargen.rules.belongings.gear import Holding, arms_in, kit_of
from chargen.services.rolling import house_kit
from chargen.services.setting import setting_of


def arms_of_all(campaign: Campaign, characters: Iterable[Character]) -> dict[int, Arms]:
    """Someone who has never had anything is taken to carry the kit of their life."""
    outfitter, characters = setting_of(campaign).outfitter, list(characters)
    held = defaultdict[int | None, list[Holding]](list)
    for row in campaign.belongings.filter(character__in=characters):
        held[row.character_id].append(row.holding)
    with_purse = set(campaign.purses.filter(character__in=characters).values_list("character", flat=True))
    for each in characters:
        if not (each.gear or held[each.id] or each.id in with_purse):
            held[each.id] = kit_of(house_kit(each), outfitter)
    return {each.id: arms_in(each.gear, outfitter, held[each.id]) for each in characters}


def arms_of(character: Character) -> Arms:
    return arms_of_all(character.campaign, [character])[character.id]


def at_a_glance(characters: Sequence[Character]) -> dict[int, str]:
    """Each one's weapon, armour and money. Prefetch `purse` and `belongings`."""
    if not characters:
        return {}
    outfitter, lines = setting_of(characters[0].campaign).outfitter, {}
    for each in characters:
        arms = arms_in(each.gear, outfitter, [row.holding for row in each.belongings.all()])
        coin = outfitter.coinage.small.of(each.purse.coin if hasattr(each, "purse") else 0)
        worn = arms.armour.material if arms.armour else ""
        lines[each.id] = " · ".join(filter(None, [arms.wielded.name, worn, coin]))
    return lines
