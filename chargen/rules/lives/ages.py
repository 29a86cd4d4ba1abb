"""How old someone was at each point of their stack."""

from collections.abc import Sequence

from chargen.rules.age import BANDS, band_of
from chargen.rules.life import Step

APPRENTICED_AT = 12
GROWN_AT = BANDS[1].youngest


def age_after(age: int, spent: int) -> int:
    """The years since growing up are shared evenly among the template points that they gave."""
    points = band_of(age).points
    return GROWN_AT + round((age - GROWN_AT) * min(spent, points) / points) if points else age


def ages_along(age: int, steps: Sequence[Step]) -> tuple[int, ...]:
    """The age at which each step began, and then the age at which the last one ended.

    A story at `position` happened at that index. Later steps never change an earlier age.
    """
    ages, spent = [0, APPRENTICED_AT], 0
    for step in steps[1:]:
        spent += step.template.price
        ages.append(age_after(age, spent))
    return tuple(ages[: len(steps) + 1])
