"""Rolling what a GM would otherwise prepare."""

from collections.abc import Iterable, Sequence
from random import Random

from chargen.rules.cast.tables import PeopleTables, SortOf, SortTables
from chargen.rules.phrases import Facts, fill, fits
from chargen.rules.words import fold


class Sketcher:
    """Of the lines that fit, it takes one that stands least often in what is `written` already."""

    def __init__(self, rng: Random, facts: Facts, written: Iterable[str]) -> None:
        self.rng, self.facts, self.written = rng, facts, "\n".join(written)

    def line(self, phrases: Sequence[str]) -> str:
        lines = [fill(each, self.facts) for each in phrases if fits(each, self.facts)]
        return min(self.rng.sample(lines, len(lines)), key=self.written.count, default="")

    def person(self, tables: PeopleTables) -> dict[str, str]:
        return {
            "known": self.line(tables.known),
            "goals": self.line(tables.goals),
            "personality": f"{self.line(tables.tempers)} {self.line(tables.manners)}",
            "resources": self.line(tables.resources),
            "notes": self.line(tables.secrets),
        }

    def faction_or_place(self, tables: SortTables, sort: str = "") -> dict[str, str]:
        """Of that sort, if the tables have it."""
        sorts: dict[str, SortOf] = {fold(each.sort): each for each in tables.sorts}
        its = sorts.get(fold(sort)) or sorts[fold(self.line([each.sort for each in tables.sorts]))]
        return {
            "name": self.line(its.names),
            "sort": its.sort,
            "known": self.line(its.known),
            "goals": self.line(its.goals),
            "personality": self.line(tables.personality),
            "resources": self.line(its.resources),
            "plan": self.line(its.plans),
            "notes": self.line(its.secrets),
        }
