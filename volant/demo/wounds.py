"""Someone comes home hurt, and has begun to mend."""

from random import Random

from chargen.models.campaign import Player
from chargen.services.play.nights import finished_characters
from chargen.services.wounds.marking import set_wounds


def furnish(gm: Player, rng: Random) -> None:
    hurt = next(each for each in finished_characters(gm.campaign) if each.owner and each.owner.name == "Bo")
    set_wounds(hurt, hurt.wounds.hurt(9))
