"""The shape of the tables. docs/cast.md describes their slots."""

from collections.abc import Mapping

from msgspec import Struct

Phrases = tuple[str, ...]


class PeopleTables(Struct, frozen=True):
    goals: Phrases
    tempers: Phrases
    manners: Phrases
    resources: Phrases
    known: Phrases
    secrets: Phrases
    # By calling.
    trades: Mapping[str, Phrases]


class SortOf(Struct, frozen=True):
    """One sort of faction or place, whose lines suit each other."""

    sort: str
    names: Phrases
    known: Phrases
    goals: Phrases
    resources: Phrases
    plans: Phrases = ()
    secrets: Phrases = ()


class SortTables(Struct, frozen=True):
    personality: Phrases
    sorts: tuple[SortOf, ...]


class CastTables(Struct, frozen=True):
    people: PeopleTables
    factions: SortTables
    places: SortTables
