from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import urlencode

from django.urls import reverse

from chargen.models.campaign import Player
from chargen.rules.search import Found, Sought
from chargen.rules.words import fold
from chargen.services.cast.sight import open_to
from chargen.services.setting import setting_of


def items(me: Player, sought: Sought) -> Iterator[Found]:
    """Who has it, and where to buy it. A rarity is not found until someone in sight has one."""
    owners, rows = defaultdict(list), me.campaign.belongings.filter(open_to(me, "character"))
    for *item, owner_id, owner in rows.values_list(
        "figures__name", "figures__description", "character", "character__name"
    ):
        owners[str(item[0]), str(item[1] or "")].append((owner_id, owner or "Unnamed"))
    outfitter = setting_of(me.campaign).outfitter
    on_sale = {each.description for each in outfitter.offered.values() if not each.rare}
    for (name, description), holders in owners.items():
        # A mere mention is found once, in the market, and not again in every pack.
        matches = sought.within(name, "" if description in on_sale else description)
        for owner_id, owner in holders if matches else ():
            if owner_id:
                url, where = reverse("pack", args=[me.campaign_id, owner_id]), f"{owner} has it."
            else:
                url, where = reverse("belongings", args=[me.campaign_id]), "In the stores."
            yield Found("Item", name, url, f"{where} {description}")
    for item in outfitter.offered.values():
        if (me.is_gm or not item.rare) and sought.within(item.name, item.description):
            page = reverse("rules-items" if item.rare else "market", args=[me.campaign_id])
            price = "Rare." if item.rare else f"For sale at {outfitter.coinage.small.of(item.price)}."
            url = f"{page}?{urlencode({'q': fold(item.name)})}"
            yield Found("Item", item.name, url, f"{price} {item.description}")
