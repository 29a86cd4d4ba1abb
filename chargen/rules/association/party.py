"""What a party can do between them, and what it cannot."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from chargen.rules.words import alphabetical


class Cover(Struct, frozen=True):
    """One skill, with each character's rank in it."""

    skill: str
    ranks: tuple[int, ...]

    @property
    def best(self) -> int:
        return max(self.ranks, default=0)

    @property
    def hands(self) -> int:
        return sum(rank > 0 for rank in self.ranks)


def cover(skills: Iterable[str], party: Sequence[Mapping[str, int]]) -> list[Cover]:
    """Every listed skill, and any other that someone has."""
    names = sorted(set(skills).union(*party), key=alphabetical)
    return [Cover(name, tuple(ranks.get(name, 0) for ranks in party)) for name in names]
