"""The tables from which people, factions and places are rolled."""

from functools import cache

from chargen.content.loader import load
from chargen.rules.cast.tables import CastTables, PeopleTables, SortTables


@cache
def tables() -> CastTables:
    return CastTables(
        load("cast/people", PeopleTables), load("cast/factions", SortTables), load("cast/places", SortTables)
    )
