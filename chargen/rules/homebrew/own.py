"""A campaign's own rules: an edition of the built-in content, and what the GM has done to it."""

from collections.abc import Callable, Mapping
from functools import cached_property

from msgspec import Struct

from chargen.rules.catalogue import Catalogue, Name
from chargen.rules.homebrew.shelves import Entry, Key, entries_of, shelved
from chargen.rules.refusal import Refusal
from chargen.rules.words import telling_apart


class Homebrew(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An entry with the key of a built-in one takes its place. No new template gets a `retired` id."""

    entries: Catalogue = Catalogue()
    hidden: tuple[Key, ...] = ()
    retired: tuple[Name, ...] = ()


class OwnRules(Struct, frozen=True, dict=True):
    edition: Catalogue
    homebrew: Homebrew = Homebrew()

    @cached_property
    def built_in(self) -> Mapping[Key, Entry]:
        return entries_of(self.edition)

    @cached_property
    def own(self) -> Mapping[Key, Entry]:
        return entries_of(self.homebrew.entries)

    @cached_property
    def hidden(self) -> frozenset[Key]:
        return frozenset(self.homebrew.hidden)

    @cached_property
    def entries(self) -> Mapping[Key, Entry]:
        return {**self.built_in, **self.own}

    @cached_property
    def everything(self) -> Catalogue:
        return shelved(self.entries.values())

    @cached_property
    def catalogue(self) -> Catalogue:
        """What players choose from."""
        return shelved(entry for key, entry in self.entries.items() if key not in self.hidden)

    @cached_property
    def name_key(self) -> Callable[[str], str]:
        """How names are compared under these rules."""
        return telling_apart(entry.name for entry in self.entries.values())

    def entry(self, key: Key) -> Entry:
        if key not in self.entries:
            raise Refusal("That is not in the rules any more. Someone may have just removed it.")
        return self.entries[key]
