"""Four players, each with an officer made without cards."""

from random import Random

from chargen.models.campaign import Player
from chargen.services import seats
from chargen.services.characters import roll_character
from chargen.services.likenesses import set_portrait
from volant.demo.cameo import cameo

CALLINGS = {"Ada": "officer", "Bo": "sailor", "Chidi": "alchemist", "Dagny": "scout"}


def furnish(gm: Player, rng: Random) -> None:
    campaign = gm.campaign
    officers = campaign.batches.create(name="The officers", age=50, cards=False)
    for name, calling in CALLINGS.items():
        player = seats.add_player(campaign, name)
        roll_character(campaign, rng, owner=player, batch=officers, age=rng.randint(38, 53), calling=calling)
    set_portrait(gm, officers.characters.earliest("pk").pk, cameo())
