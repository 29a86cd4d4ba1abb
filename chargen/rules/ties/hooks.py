"""Openings for adventures, from the people, events and ties in the characters' lives."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from chargen.rules.lives.corpus import Wording
from chargen.rules.phrases import Facts, Someone, fill, fits
from chargen.rules.ties.corpus import TieCorpus
from chargen.rules.ties.offering import chance


class Hook(Struct, frozen=True):
    opening: str
    turn: str


class Angler:
    """Words one page of hooks. No wording comes twice while its list has another."""

    def __init__(self, corpus: TieCorpus, deal: int) -> None:
        self.corpus, self.deal = corpus, deal
        self.used: dict[str, int] = {}

    def hook(
        self, kind: str, facts: Facts, mates: Sequence[Someone] = (), strangers: Sequence[Someone] = ()
    ) -> Hook | None:
        """`mates` are the rest of the party, and `strangers` the living people of other lives."""
        about = kind, repr(sorted(facts.items()))
        if (opening := self._line(kind, facts, about)) is None:
            return None
        others = {"mate": self._one_of(mates, about), "stranger": self._one_of(strangers, about)}
        return Hook(opening, self._line("turn", {**facts, **others}, about) or "")

    def _one_of(self, people: Iterable[Someone], about: object) -> Someone | None:
        return min(people, key=lambda each: chance(self.deal, about, each.name), default=None)

    def _line(self, kind: str, facts: Facts, about: object) -> str | None:
        def wear(wording: Wording) -> float:
            return self.used.get(wording.key, 0) + chance(self.deal, about, wording.key)

        fitting = (each for each in self.corpus.hooks.get(kind, ()) if fits(each.text, facts))
        if (wording := min(fitting, key=wear, default=None)) is None:
            return None
        self.used[wording.key] = self.used.get(wording.key, 0) + 1
        return fill(wording.text, facts)
