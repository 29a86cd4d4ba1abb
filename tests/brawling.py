"""A live fight, as the tests of its services and pages play it."""

import json
from random import Random

import msgspec

from cards.games.fight.choices import choices
from cards.services.fight.mustering import Muster, Troop, open_fight
from chargen.rules.wounds.effects import PotionEffect
from tests.live import Live


def swordsman(person, seed=1):
    """With a sword, maneuvers for it, and two doses that heal."""
    person.campaign.batches.update(cards=False)
    character = person.rolls(seed, age=34, calling="soldier")
    character.gear = "A sword and a mail shirt"
    character.maneuvers = [[name, "sword"] for name in ("Riposte", "Lunge", "Fast Strike")]
    character.save()
    healing = msgspec.to_builtins(PotionEffect("heal", 4))
    parts = [["Fire Flower", "heat"], ["Cloud Moss", "lightness"]]
    character.potions.create(
        name="Knitbone", effect="It mends.", parts=parts, verdict="approved", doses=2, applies=healing
    )
    return character


class Brawl(Live):
    """The foes wait for the GM, unless they are `auto`."""

    def __init__(self, gm, party, *troops, auto=False, **muster):
        muster = Muster(
            [each.id for each in party], troops or [Troop("veteran-soldier")], auto=auto, **muster
        )
        super().__init__(gm, open_fight(gm.campaign, muster, rng=Random(1)))

    @property
    def foes(self):
        return [each for each in self.state.fighters if each.side == "foes"]

    def fighter(self, character):
        return self.state.find(self.key(character))

    def skip_to(self, character):
        while (who := self.state.turn.who) != self.key(character):
            self.move(self.gm, "skip", who=who)

    def offered(self, character, label):
        """The move of the first choice with that label, as a browser sends it."""
        choice = next(each for each in choices(self.state, self.key(character)) if label in each.label)
        return json.loads(msgspec.json.encode(choice.aims[0].move))
