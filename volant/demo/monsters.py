"""The party has met two monsters, and found the sign of a third. The GM has a fourth ready."""

from random import Random

from chargen.models.campaign import Player
from chargen.services.monsters.harvesting import harvest
from chargen.services.monsters.learning import learn
from chargen.services.monsters.making import stitch
from chargen.services.play.nights import party_in_play


def furnish(gm: Player, rng: Random) -> None:
    campaign = gm.campaign
    learn(campaign, "quetzalcoatl", "sign", "seen", "habit")
    learn(campaign, "come-hither", "sign")
    beaten = stitch(campaign, "ruins", "dangerous", rng)
    learn(campaign, beaten.key, "sign", "power", "weakness")
    harvest(gm, party_in_play(campaign)[0], beaten.key)
    stitch(campaign, "marsh", "legendary", rng)
