"""Raiders driven off by two of the party's ravens, flown to the end by bots."""

from random import Random

from cards.services.dogfight.scrambling import Scramble, Squad, open_dogfight
from chargen.models.campaign import Player
from chargen.services.play.nights import party_in_play


def furnish(gm: Player, rng: Random) -> None:
    party = [each.id for each in party_in_play(gm.campaign)[1:3]]
    raiders = Squad(1, "green", "hummingbirds")
    scramble = Scramble(dict.fromkeys(party, ""), raiders, title="A thief at the watchtower", with_bots=party)
    open_dogfight(gm.campaign, scramble, rng)
