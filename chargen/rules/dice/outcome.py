"""What every mechanic reports: one roll's outcome, and the odds of each grade."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct

from chargen.rules.dice.deck import Card


class Grade(StrEnum):
    CRITICAL_FAILURE = "critical-failure"
    FAILURE = "failure"
    SUCCESS = "success"
    CRITICAL_SUCCESS = "critical-success"

    @classmethod
    def of(cls, successes: int, *, triumph: bool = False, disaster: bool = False) -> "Grade":
        """A triumph counts only on a success, and a disaster only on a failure."""
        if successes:
            return cls.CRITICAL_SUCCESS if triumph else cls.SUCCESS
        return cls.CRITICAL_FAILURE if disaster else cls.FAILURE

    @property
    def succeeded(self) -> bool:
        return self in (Grade.SUCCESS, Grade.CRITICAL_SUCCESS)

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


class Die(Struct, frozen=True, omit_defaults=True):
    sides: Annotated[int, Meta(ge=2, le=100)]
    face: Annotated[int, Meta(ge=1, le=100)]
    mark: Literal["", "hit", "miss", "exploded", "bonus"] = ""


class Outcome(Struct, frozen=True, omit_defaults=True):
    """`reading` says how the dice, or the card, came to this."""

    grade: Grade
    successes: int
    reading: str
    dice: tuple[Die, ...] = ()
    card: Card | None = None


class Odds(Struct, frozen=True):
    """The chance of each grade alone. They add up to 1."""

    critical_failure: Fraction
    failure: Fraction
    success: Fraction
    critical_success: Fraction

    @classmethod
    def tally(cls, ways: Iterable[tuple[Grade, int]]) -> "Odds":
        """From the number of equally likely ways to reach each grade."""
        sums = dict.fromkeys(Grade, 0)
        for grade, count in ways:
            sums[grade] += count
        return cls(*(Fraction(count, sum(sums.values())) for count in sums.values()))

    @property
    def by_grade(self) -> dict[Grade, Fraction]:
        chances = (self.critical_failure, self.failure, self.success, self.critical_success)
        return dict(zip(Grade, chances, strict=True))

    @property
    def success_or_better(self) -> Fraction:
        return self.success + self.critical_success


# The chance of each number of successes that can come up.
Spread = Mapping[int, Fraction]


def spread_of(ways: Iterable[tuple[int, int]]) -> Spread:
    """From the number of equally likely ways to reach each number of successes."""
    sums: Counter[int] = Counter()
    for successes, count in ways:
        sums[successes] += count
    total = sums.total()
    return {successes: Fraction(count, total) for successes, count in sorted(sums.items()) if count}


def successes_by_margin(margin: int, step: int) -> int:
    """One for reaching the target, and one for each `step` beyond it."""
    return max(0, 1 + margin // step)
