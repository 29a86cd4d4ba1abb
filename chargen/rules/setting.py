"""All the content that a campaign plays with, as one value."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from chargen.rules.alchemy import Ingredient
from chargen.rules.association import tables as association
from chargen.rules.association.wares import Ware
from chargen.rules.catalogue import Catalogue, Standing
from chargen.rules.gazetteer.tables import Tables
from chargen.rules.kits import Kits
from chargen.rules.names import Culture


class TraitWord(Struct, frozen=True):
    word: str
    description: str
    standing: Standing


class Setting(Struct, frozen=True, kw_only=True, dict=True):
    """Each field is a kind of content, and is stored as JSON under its name."""

    catalogue: Catalogue
    trait_words: tuple[TraitWord, ...]
    weapons: tuple[str, ...]
    cultures: tuple[Culture, ...]
    kits: Kits
    stories: Mapping[str, tuple[str, ...]]
    associations: association.Tables
    prices: Mapping[str, Ware]
    gazetteer: Tables
    ingredients: tuple[Ingredient, ...]

    @cached_property
    def _mature_gazetteer(self) -> Tables:
        return replace(self.gazetteer, mature=True)

    def nation_tables(self, *, mature: bool) -> Tables:
        return self._mature_gazetteer if mature else self.gazetteer
