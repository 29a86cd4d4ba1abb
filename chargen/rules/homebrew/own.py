"""A campaign's own rules: an edition of the built-in content, and what the GM has done to it."""

from collections.abc import Callable, Mapping
from functools import cached_property

from msgspec import Struct

from chargen.rules.alchemy import FORAGING_SKILL
from chargen.rules.belongings.items import Item
from chargen.rules.catalogue import Catalogue, Name, Template
from chargen.rules.homebrew.shelves import Entry, Key, Named, entries_of, named_by, origin_of, shelved
from chargen.rules.refusal import Refusal
from chargen.rules.words import telling_apart


class Homebrew(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An entry with the key of a built-in one takes its place. No new template gets a `retired` id.

    `foraging` is the origin of the skill that foraging uses. `withdrawn` are the keys of hidden items.
    """

    entries: Catalogue = Catalogue()
    hidden: tuple[Key, ...] = ()
    retired: tuple[Name, ...] = ()
    foraging: Name = FORAGING_SKILL
    items: dict[Name, Item] = {}
    withdrawn: tuple[Name, ...] = ()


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
    def in_use(self) -> frozenset[Key]:
        """The skills and Edges that the templates on offer name."""
        named = (key for template in self.catalogue.templates for key in named_by(template))
        return frozenset(key for key in named if key[0] != "templates")

    @cached_property
    def kin(self) -> Mapping[Key, list[Named]]:
        """The skills, Edges and maneuvers on offer, by their origins."""
        kin: dict[Key, list[Named]] = {}
        for key, entry in self.entries.items():
            if key not in self.hidden and not isinstance(entry, Template):
                kin.setdefault((key[0], origin_of(entry)), []).append(entry)
        return kin

    @cached_property
    def name_key(self) -> Callable[[str], str]:
        """How names are compared under these rules."""
        return telling_apart(entry.name for entry in self.entries.values())

    def entry(self, key: Key) -> Entry:
        if key not in self.entries:
            raise Refusal("That is not in the rules any more. Someone may have just removed it.")
        return self.entries[key]
