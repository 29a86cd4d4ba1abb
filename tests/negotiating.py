"""A negotiation between Ada's Gisten and the GM's Harbour Mistress, in which Gisten pushes first."""

from random import Random

from cards.games.negotiation.moves import Push, Rebut, Write
from cards.games.negotiation.state import other
from cards.models import Match
from cards.services.live.showing import state_of, turn_of
from cards.services.live.sitting import sitting
from cards.services.negotiation.meetings import Envoy, open_negotiation

# Two StarPool dice, against an attribute from 8 to 10.
WIN, FAIL, TRIUMPH, BOTCH = "3 15", "15 16", "1 1", "20 20"
DEMANDS = (
    Write("first", ("A berth",), ("No toll",)),
    Write("second", ("A manifest",), ("A tithe",)),
)


class Meeting:
    def __init__(self, gm, hero, subject="Mooring", opponent="The Harbour Mistress", written=DEMANDS):
        sides = Envoy(hero.id), Envoy(name=opponent)
        self.id = open_negotiation(gm.player, subject, *sides, demands=2, firm=1, rng=Random(1)).pk
        self.play(*written)

    @property
    def match(self):
        return Match.objects.get(pk=self.id)

    @property
    def talks(self):
        return state_of(self.match)

    def play(self, *moves):
        with sitting(self.id) as sat:
            for move in moves:
                sat.move(move)

    def argue(self, side):
        self.play(Push(side, f"{side}-2"), Rebut(other(side)))

    def check(self, side, entered="", **form):
        """The fields of a side's check."""
        usual = {"skill": "Fake", "rank": 1, "attribute": 8, "turn": turn_of(self.match, self.talks)}
        return {**usual, "side": side, "entered": entered, **form}
