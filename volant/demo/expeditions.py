"""A board of offers, and one of them taken: the company is fitting out."""

from random import Random

from cards.services.expedition.outfitting import take_job
from chargen.models.campaign import Player
from chargen.services.expeditions import jobs


def furnish(gm: Player, rng: Random) -> None:
    jobs.fresh_offers(gm, own := Random(7))
    take_job(gm, gm.campaign.jobs.get(purpose="ruins").pk, own)
