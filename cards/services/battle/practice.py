"""A battle to try: the visitor has the helm and the guns of a light warship."""

from random import Random

from cards.games.battle.state import BattleSetup
from cards.models import Match
from cards.services.battle.mustering import Squadron, open_battle
from cards.services.live.practising import practice_party
from chargen.models.campaign import Player
from chargen.services import campaigns
from chargen.services.changes import changing

COMPANY = {"helm": ("sailor", 1), "guns": ("soldier", 1)}
ENEMIES = ("gunboat", "light-warship")


def start_practice(rng: Random | None = None) -> tuple[Player, Match]:
    visitor, rng = campaigns.start_campaign("Practice battle", "Visitor", practice=True), rng or Random()
    with changing(campaign := visitor.campaign):
        party = practice_party(visitor, COMPANY.values())
        sailors = {each.id: station for each, station in zip(party, COMPANY, strict=True)}
        squadron = Squadron(["light-warship"], [rng.choice(ENEMIES)], sailors)
        return visitor, open_battle(campaign, squadron, BattleSetup((), distance=6), rng)
