"""Card tables with known hands, for the cast to sit at."""

import itertools
from unittest import mock

from cards.games.meddling.deck import full_deck
from cards.services.live.moving import Envelope, make_move
from cards.services.live.showing import state_of, turn_of
from cards.services.table import dealing
from chargen.content import builtin
from chargen.models.batch import Batch
from chargen.rules.life import Step
from chargen.services.characters import begin_character, write_steps
from tests.cast import case

CHARACTERS = ("Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir")
_ids = itertools.count()


def stacked(hands, jokers=False, then=""):
    """A deck that deals these hands, such as "9H 2C", and goes on with `then`."""
    dealt = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards] + then.split()
    return (*dealt, *(card for card in full_deck(jokers=jokers) if card not in dealt))


def apprentice(person, batch, name):
    """A thief's apprentice, like Gisten, who can take Thief or Warrior."""
    character = begin_character(person.campaign, person.player, batch)
    character.name, character.age, character.attributes = name, 33, case("gisten")["attributes"]
    character.save()
    template = builtin.catalogue().template
    write_steps(
        character,
        [Step(template("street-rat"), ("Slight",)), Step(template("apprentice-thief"), ("Athletics",))],
    )
    return character


class Dealt:
    """`Dealt({ada: "9H 2C", bo: "KD 7S"})` seats Ada with Ash and Bo with Birch."""

    def __init__(self, hands, names=CHARACTERS, then="", **options):
        self.people = list(hands)
        campaign = self.people[0].campaign
        size = len(hands[self.people[0]].split())
        self.batch = Batch.objects.create(campaign=campaign, name="Scroungers", hand_size=size, **options)
        self.characters = [
            apprentice(person, self.batch, name) for person, name in zip(hands, names, strict=False)
        ]
        with mock.patch.object(
            dealing, "shuffled", return_value=stacked(hands.values(), self.batch.jokers, then)
        ):
            self.match = dealing.deal(self.batch)

    @property
    def state(self):
        self.match.refresh_from_db()
        return state_of(self.match)

    @property
    def turn(self):
        return turn_of(self.match, self.state)

    @property
    def log(self):
        events = self.match.events.filter(undone=False)
        return [line.text.format(*line.names) for event in events for line in event.said]

    def hand(self, person):
        return " ".join(self.state.seat(self.match.cast.seat_of(person.player.id)).hand)

    def move(self, person, do, **fields):
        envelope = Envelope(f"m{next(_ids)}", self.turn, {"do": do, **fields})
        make_move(self.match.pk, person.player.id, envelope, is_gm=person.player.is_gm)

    def announce_all(self, template="thief"):
        for person in self.people:
            self.move(person, "announce", template=template)

    def pass_all(self):
        round = self.state.round
        for person in self.people:
            if self.state.round == round and self.state.phase == "meddle":
                self.move(person, "pass")
