"""A brawl on the quay, fought to its end by bots, with its loot still lying there."""

from random import Random

from cards.games.fight.state import FightSetup
from cards.services.fight.mustering import Muster, Troop, open_fight
from chargen.models.campaign import Player
from chargen.services.play.nights import party_in_play


def furnish(gm: Player, rng: Random) -> None:
    party = [each.id for each in party_in_play(gm.campaign)[:4]]
    muster = Muster(party, [Troop("footpad", 2)], with_bots=party)
    open_fight(gm.campaign, muster, FightSetup((), title="Knives on the High Quay", daylight=False), rng)
