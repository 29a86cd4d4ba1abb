"""The breeds of bird and bat, and the stock ships."""

from functools import cache

from msgspec import Struct

from chargen.content.loader import load
from chargen.rules.birds.breeds import Aviary
from chargen.rules.ships.design import Design, ShipSize, cell_id
from chargen.rules.ships.fleet import Fleet
from chargen.rules.ships.hull import Section

FUNCTIONS = {
    "K": "keel",
    "M": "mast",
    "B": "battery",
    "H": "helm",
    "R": "roost",
    "C": "hold",
    "A": "ram",
    "S": "",
}


class Drawn(Struct, forbid_unknown_fields=True):
    name: str
    size: ShipSize
    traits: dict[str, int]
    decks: list[str]

    @property
    def design(self) -> Design:
        sections = [
            Section(cell_id((x, y, deck)), (x, y, deck), int(word[1]), FUNCTIONS[word[0]])
            for deck, rows in enumerate(each.strip().splitlines() for each in self.decks)
            for y, row in enumerate(rows, len(rows) == 1)
            for x, word in enumerate(row.split())
            if word != ".."
        ]
        in_order = tuple(sorted(sections, key=lambda each: each.at))
        return Design(self.name, self.size, in_order, tuple(self.traits.items()))


class _Yard(Struct, forbid_unknown_fields=True):
    trait_words: tuple[str, ...]
    enemy_names: tuple[str, ...]
    designs: dict[str, Drawn]


@cache
def aviary() -> Aviary:
    return load("sky/birds", Aviary)


@cache
def fleet() -> Fleet:
    yard = load("sky/ships", _Yard)
    return Fleet({key: each.design for key, each in yard.designs.items()}, yard.trait_words, yard.enemy_names)
