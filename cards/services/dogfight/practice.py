"""A dogfight to try: the visitor's knight against one raider, each on a breed picked for the day."""

from random import Random

from cards.models import Match
from cards.services.dogfight.scrambling import Scramble, Squad, open_dogfight
from cards.services.live.practising import practice_party
from chargen.models.campaign import Player
from chargen.services import campaigns
from chargen.services.changes import changing
from chargen.services.setting import setting_of

KNIGHT = ("avian knight", 12)


def start_practice(rng: Random | None = None) -> tuple[Player, Match]:
    visitor, rng = campaigns.start_campaign("Practice dogfight", "Visitor", practice=True), rng or Random()
    with changing(campaign := visitor.campaign):
        [knight] = practice_party(visitor, [KNIGHT])
        knight.gear, knight.maneuvers = (
            "A lance, javelins and a leather jerkin",
            [["Stoop", "lance"], *knight.maneuvers[1:]],
        )
        knight.save(update_fields=["gear", "maneuvers"])
        fighters = [key for key, each in setting_of(campaign).aviary.breeds.items() if each.bite]
        ours, theirs = rng.sample(fighters, 2)
        return visitor, open_dogfight(campaign, Scramble({knight.id: ours}, Squad(1, breed=theirs)), rng)
