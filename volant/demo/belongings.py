"""A haul, a purchase and a present."""

from random import Random

from chargen.models.campaign import Player
from chargen.rules.belongings.gear import Holding
from chargen.services.belongings import loot, trading
from chargen.services.setting import setting_of
from chargen.services.sheets import party


def furnish(gm: Player, rng: Random) -> None:
    items = setting_of(gm.campaign).outfitter.items
    haul = [Holding(items["ancestral-coins"]), Holding(items["lost-chart"]), Holding(items["rations"], 4)]
    loot.hand_out(gm, None, haul, 310, "the wreck under the rim")
    trading.buy(gm, None, "rope", 2)
    first = party(gm.campaign).earliest("id")
    trading.pay(gm, None, first.id, 40, "for going down first")
    trading.buy(gm, first.id, "honey-cake")
