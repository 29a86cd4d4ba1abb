"""Prerequisites as questions about a set of options. A set is an int, with one bit for each option.

A life only ever gains, so whether a need is met depends on which options are taken, and not on their order.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

# For each amount, the set of options that give that much of one skill or attribute.
Supply = Mapping[int, int]


def members(options: int) -> Iterator[int]:
    while options:
        lowest = options & -options
        yield lowest.bit_length() - 1
        options ^= lowest


def amount(supply: Supply, options: int) -> int:
    total = 0
    for gain, givers in supply.items():
        total += gain * (givers & options).bit_count()
    return total


class Need(NamedTuple):
    """Met by any one of `enough`, or by making up any one shortfall. `sources` is all that could help."""

    enough: int
    sources: int
    shortfalls: tuple[tuple[Supply, int], ...] = ()

    @classmethod
    def any_of(cls, options: int) -> "Need":
        return cls(options, options)

    def is_met(self, options: int) -> bool:
        if self.enough & options:
            return True
        if not self.sources & options:
            return False
        return any(amount(supply, options) >= short for supply, short in self.shortfalls)
