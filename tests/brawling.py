"""A live fight, as the tests of its services and pages play it."""

import json
from html import unescape
from itertools import count
from random import Random

import msgspec

from cards.games.fight.choices import choices
from cards.services.fight.mustering import Muster, Troop, open_fight
from cards.services.live import rewinding
from cards.services.live.moving import Envelope, make_move
from cards.services.live.showing import snapshot, state_of, turn_of
from chargen.rules.wounds.effects import PotionEffect

_ids = count()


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


class Brawl:
    """The foes wait for the GM, unless they are `auto`."""

    def __init__(self, gm, party, *troops, auto=False, **muster):
        self.gm = gm
        muster = Muster(
            [each.id for each in party], troops or [Troop("veteran-soldier")], auto=auto, **muster
        )
        self.match = open_fight(gm.campaign, muster, rng=Random(1))

    @property
    def state(self):
        self.match.refresh_from_db()
        return state_of(self.match)

    @property
    def foes(self):
        return [each for each in self.state.fighters if each.side == "foes"]

    def key(self, character):
        self.match.refresh_from_db()
        return next(key for key, id in self.match.cast.characters.items() if id == character.id)

    def fighter(self, character):
        return self.state.find(self.key(character))

    @property
    def turn(self):
        state = self.state
        return turn_of(self.match, state)

    def move(self, person, do, turn=None, **fields):
        envelope = Envelope(f"m{next(_ids)}", turn or self.turn, {"do": do, **fields})
        make_move(self.match.pk, person.player.id, envelope, is_gm=person.player.is_gm)

    def skip_to(self, character):
        while (who := self.state.turn.who) != self.key(character):
            self.move(self.gm, "skip", who=who)

    def offered(self, character, label):
        """The move of the first choice with that label, as a browser sends it."""
        choice = next(each for each in choices(self.state, self.key(character)) if label in each.label)
        return json.loads(msgspec.json.encode(choice.aims[0].move))

    def form(self, move):
        return {"turn": self.turn, "move": json.dumps(move)}

    def seen_by(self, person):
        self.match.refresh_from_db()
        panels = snapshot(self.match).panels_for(person.player.id, person.player.is_gm)
        return {id: unescape(html) for id, html in panels.items()}

    def now(self):
        return self.match.events.exclude(lines="").filter(undone=False).last().version

    def rewind(self, version):
        self.match.refresh_from_db()
        rewinding.rewind(self.match, self.gm.player, version, self.match.version)
