from itertools import cycle
from random import Random

from chargen.models.campaign import Player
from chargen.services.nation import articles, miracles, roots
from chargen.services.nation.reading import gazetteer_of


def furnish(gm: Player, rng: Random) -> None:
    articles.roll_nation(gm.campaign, rng)
    gazetteer = gazetteer_of(gm.campaign)
    party = [(each.owner, each) for each in gm.campaign.characters.select_related("owner") if each.owner]
    for (player, character), region in zip(party, cycle(gazetteer.regions)):
        roots.choose_home(player, character, region.id)
    for (player, character), rank in zip(party, (2, 1), strict=False):
        roots.choose_religion(player, character, gazetteer.religions[0].id)
        roots.set_level(player, character, rank)
    player, believer = party[0]
    miracles.ask(player, believer, "Let the mooring rope hold until the last child is across.")
    plea = believer.miracles.get()
    miracles.answer(gm, plea, grant=True)
    miracles.read_answer(player, plea.id)
