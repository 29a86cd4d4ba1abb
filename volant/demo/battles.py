"""The company's warship against a smuggler, fought to the end by bots."""

from random import Random

from cards.games.battle.state import BattleSetup
from cards.services.battle.mustering import Squadron, open_battle
from chargen.models.campaign import Player
from chargen.services.play.nights import party_in_play
from chargen.services.ships.fleet import owned_ships


def furnish(gm: Player, rng: Random) -> None:
    party, ship = [each.id for each in party_in_play(gm.campaign)[:3]], owned_ships(gm.campaign)[0]
    squadron = Squadron([str(ship.asset.pk)], ["pumice-skiff"], dict.fromkeys(party, ""), "poor", party)
    open_battle(gm.campaign, squadron, BattleSetup((), distance=4, title="A smuggler off the rim"), rng)
