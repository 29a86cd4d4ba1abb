"""A fight to try: the visitor with a sword, two friends whom bots play, and a monster made for the day."""

from random import Random

import msgspec

from cards.games.fight.state import FightSetup
from cards.models import Match
from cards.services.fight.mustering import Muster, Troop, open_fight
from cards.services.live.practising import practice_party
from chargen.models.campaign import Player
from chargen.models.character import Character
from chargen.models.satchel import Potion
from chargen.rules.wounds.effects import PotionEffect
from chargen.services import campaigns
from chargen.services.changes import changing
from chargen.services.monsters.making import stitch

PLACES = ("forest", "marsh", "ruins", "mountains")
# Each one's calling, the seed of their life, their gear, and their maneuvers with the weapon of each.
PARTY = (
    ("soldier", 1, "A sword, a shield and a mail shirt", "Riposte:sword, Lunge:sword, Shield Strike:shield"),
    ("soldier", 2, "A spear and a leather jerkin", "Hold Shift:spear, Under the Scale:spear, Lunge:spear"),
    (
        "scout",
        3,
        "A longbow and a dagger",
        "Chance Flurry:missile, Out of the Sun:bow, Pin the Sleeve:dagger",
    ),
)
POTIONS = (
    ("Knitbone", "It tastes of pennies, and the bleeding stops.", PotionEffect("heal", 6)),
    ("Bottled Noon", "Not to be uncorked indoors.", PotionEffect("burst", 5, "fire")),
)


def armed_party(visitor: Player) -> list[Character]:
    party = practice_party(visitor, (each[:2] for each in PARTY))
    for one, (_, _, gear, maneuvers) in zip(party, PARTY, strict=True):
        one.gear, one.maneuvers = gear, [each.split(":") for each in maneuvers.split(", ")]
        one.save(update_fields=["gear", "maneuvers"])
    for name, words, effect in POTIONS:
        party[0].potions.create(
            name=name,
            effect=words,
            parts=[["Fire Flower", "fire"], ["Brain Fruit", "concentration"]],
            verdict=Potion.Verdict.APPROVED,
            doses=1,
            applies=msgspec.to_builtins(effect),
        )
    return party


def start_practice(rng: Random | None = None) -> tuple[Player, Match]:
    visitor, rng = campaigns.start_campaign("Practice fight", "Visitor", practice=True), rng or Random()
    with changing(campaign := visitor.campaign):
        ids = [each.id for each in armed_party(visitor)]
        monster = stitch(campaign, rng.choice(PLACES), "deadly", rng)
        muster = Muster(ids, [Troop(monster.key)], with_bots=ids[1:])
        return visitor, open_fight(campaign, muster, FightSetup((), distance=1), rng)
