"""The written ties and hooks. docs/ties.md describes their slots and tags."""

import re
from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from chargen.rules.lives.corpus import Wording


class TieCorpus(Struct, frozen=True, dict=True):
    # By what they rest on. The first tag of each is its bond.
    ties: Mapping[str, tuple[Wording, ...]]
    hooks: Mapping[str, tuple[Wording, ...]]
    # The words in a trade by which it is known to belong to a calling.
    callings: Mapping[str, tuple[str, ...]]

    @cached_property
    def by_key(self) -> dict[str, Wording]:
        return {wording.key: wording for pool in self.ties.values() for wording in pool}

    def calling_of(self, trade: str) -> str:
        """By its last word that is known, since that is the noun. Empty if there is no trade."""
        for word in reversed(re.findall(r"\w+", trade.casefold())):
            for calling, words in self.callings.items():
                if word in words:
                    return calling
        return next((each for each, words in self.callings.items() if trade and not words), "")
