import json
from collections import Counter
from contextlib import suppress
from random import Random
from unittest import mock

import msgspec
import pytest

from cards.formats import table as table_format
from cards.games.meddling.deck import full_deck
from cards.services import people
from cards.services.live import rewinding, steering
from cards.services.table import dealing
from cards.services.table.files import table_document
from chargen.rules.life import born, take
from chargen.rules.refusal import Refusal
from chargen.services.campaigns import start_campaign
from tests.cast import Person
from tests.games.chancing import CATALOGUE, any_move, any_options, every_card
from tests.tables import Dealt, apprentice


class Evening:
    """Everything that can happen to a table, at random."""

    def __init__(self, gm, rng):
        self.gm, self.rng = gm, rng
        self.everyone = [Person.joining(gm.campaign, f"Player {n}") for n in range(rng.randint(2, 4))]
        options = any_options(rng)
        deck = iter(rng.sample(full_deck(jokers=options.jokers), 20))
        hands = {each: " ".join(next(deck) for _ in range(options.hand_size)) for each in self.everyone}
        self.table = Dealt(hands, redraw=options.redraw, jokers=options.jokers, keep=options.keep)
        self.match = self.table.match

    def play(self):
        move = msgspec.to_builtins(any_move(self.rng, self.table.state))
        holder = next(
            (each for each in self.everyone if self.match.cast.seat_of(each.player.id) == move["seat"]), None
        )
        self.table.move(holder if holder and self.rng.random() < 0.8 else self.gm, **move)

    def take_back(self):
        for play in self.table.state.plays[-1:]:
            for each in self.everyone:
                if self.match.cast.seat_of(each.player.id) == play.seat:
                    return self.table.move(each, "take-back", card=play.card)
        raise Refusal("Nothing to take back.")

    def steer(self):
        state, rng = self.table.state, self.rng
        seats = rng.sample([seat.key for seat in state.seats], len(state.seats))
        allow = {
            "character": rng.choice(state.characters).name,
            "template": rng.choice(CATALOGUE.templates).id,
        }
        do = rng.choices(["reorder", "allow", "stop-redraws", "last-round", "finish"], [6, 6, 1, 1, 1])[0]
        self.table.move(self.gm, do, seats=seats, **allow)

    def join(self):
        person = Person.joining(self.gm.campaign, f"Player {len(self.everyone)}")
        self.everyone.append(person)
        apprentice(person, self.table.batch, "Ash")
        dealing.sit_down(self.match, person.player)

    def leave(self):
        people.remove_player(self.gm.player, self.rng.choice(self.everyone).player)

    def hand_over(self):
        seat = self.rng.choice(list(self.match.cast.seats))
        to = self.rng.choice([None, *self.gm.campaign.players.filter(removed=False)])
        steering.hand_over(self.match, self.gm.player, seat, to)

    def pause(self):
        steering.pause(self.match, self.gm.player, paused=self.rng.random() < 0.3)

    def rewind(self):
        self.match.refresh_from_db()
        version = self.rng.randint(max(1, self.match.version - 15), self.match.version)
        rewinding.rewind(self.match, self.gm.player, version, self.match.version)

    def check(self):
        state = self.table.state
        assert every_card(state) == sorted(full_deck(jokers=state.options.jokers))
        assert sorted(seat.holds for seat in state.seats) == sorted(each.name for each in state.characters)
        stored = self.table.batch.characters.prefetch_related("stack").in_bulk()
        for each in state.characters:
            character = stored[self.match.cast.characters[each.name]]
            assert (character.life, character.at_table) == (each.life, state.phase != "done")


HAPPENINGS = {
    "play": 60,
    "take_back": 8,
    "steer": 6,
    "join": 2,
    "leave": 1,
    "hand_over": 2,
    "pause": 2,
    "rewind": 5,
}


@pytest.mark.parametrize("first", [0, 10])
def test_whatever_happens_the_gm_can_bring_the_table_to_its_end_with_everything_accounted_for(db, first):

    happened = Counter()
    for seed in range(first, first + 10):
        rng, player = Random(seed), start_campaign("Anything", "Greta")
        gm = Person(player.campaign, player)
        with (
            mock.patch.object(dealing, "new_key", return_value=str(seed)),
            mock.patch.object(rewinding, "new_key", return_value=f"again {seed}"),
        ):
            evening = Evening(gm, rng)
            for step, what in enumerate(rng.choices(list(HAPPENINGS), list(HAPPENINGS.values()), k=90)):
                with suppress(Refusal):
                    getattr(evening, what)()
                    happened[what] += 1
                if what != "play" or step % 10 == 0:
                    evening.check()
        table = evening.table
        if table.state.phase != "done":
            table.move(gm, "finish")
        evening.check()
        assert table.state.phase == "done" and table.match.over
        assert table.batch.characters.filter(at_table=False).count() == len(evening.everyone)
        assert not table.batch.characters.filter(owner__removed=True).exists()
        for character in table.batch.characters.all():
            life = born(character.age, character.attributes)
            for step in character.steps:
                life = take(CATALOGUE, life, step)
        assert rewinding.replay(table.match)[-1].state == table.state
        file = json.loads(json.dumps(table_document(table.match)))
        assert table_format.replay(table_format.read(file)) == (table.state, [])
    assert set(happened) == set(HAPPENINGS)
