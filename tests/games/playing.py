"""A table to play at with no server, so that tests read like the game."""

import msgspec
import pytest

from cards.formats import table as table_format
from cards.games.game import Room
from cards.games.meddling.courses import course_of
from cards.games.meddling.game import MEDDLING
from cards.games.meddling.moves import AnyMove
from chargen.rules.refusal import Refusal
from tests.cast import case
from tests.tables import stacked

SEATS = ("North", "East", "West", "South", *(f"Seat {n}" for n in range(5, 11)))
NAMES = ("Ash", "Birch", "Cedar", "Dogwood", *(f"Tree {n}" for n in range(5, 11)))


def document(*hands, age=33, then="", **options):
    """Everyone is a thief's apprentice, and can take thief, warrior or drifter (Lore or Ride)."""
    example = case("two-rounds")
    return example | {
        "options": {"hand_size": len(hands[0].split()), **options},
        "seats": SEATS[: len(hands)],
        "characters": [example["characters"][0] | {"name": name, "age": age} for name in NAMES[: len(hands)]],
        "deck": stacked(hands, options.get("jokers", False), then),
        "moves": [],
    }


class Playing:
    def __init__(self, *hands, **options):
        self.record = table_format.read(document(*hands, **options))
        self.room = Room(self.record.catalogue)
        self.table = MEDDLING.begin(self.record.setup, self.room).state

    def __call__(self, seat, do, **fields):
        move = msgspec.convert({"seat": seat, "do": do, **fields}, AnyMove)
        self.table = MEDDLING.apply(self.table, move, self.room).state
        return self

    def play(self, seat, card, character="", template="", **fields):
        return self(seat, "play", card=card, character=character, template=template, **fields)

    def refuses(self, words, seat, do, **fields):
        with pytest.raises(Refusal, match=words):
            self(seat, do, **fields)

    def all_announce(self, template="thief", **fields):
        for seat in self.table.seats:
            self(seat.key, "announce", template=template, **fields)
        return self

    def all_pass(self):
        for seat in self.table.seats:
            if self.table.phase == "meddle":
                self(seat.key, "pass")
        return self

    def course(self, name):
        return course_of(self.table, self.table.character(name), self.room.catalogue)

    def hand(self, seat):
        return " ".join(self.table.seat(seat).hand)

    def professions(self, name):
        return list(self.table.character(name).life.taken[2:])

    @property
    def held(self):
        return [seat.holds for seat in self.table.seats]

    @property
    def awaited(self):
        return list(MEDDLING.awaited(self.table, self.room))
