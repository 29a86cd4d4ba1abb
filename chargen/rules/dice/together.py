"""Checks that take more than one roller: helping, opposing, and going as a group. All three are house rules.

They ask a mechanic only for grades and successes, so they work under any.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from chargen.rules.dice.check import MOST_SMALL, Check, modifier_terms
from chargen.rules.dice.outcome import Grade, Odds, Spread
from chargen.rules.dice.protocol import Mechanic

MOST_HELPERS = 3
# In Small modifiers. Two is the least that moves a result under every mechanic.
AID = {Grade.CRITICAL_FAILURE: -1, Grade.FAILURE: 0, Grade.SUCCESS: 2, Grade.CRITICAL_SUCCESS: 3}


class ContestOdds(Struct, frozen=True):
    win: Fraction
    tie: Fraction
    lose: Fraction


def helped(check: Check, grades: Iterable[Grade]) -> Check:
    """The check, after its helpers have rolled these grades."""
    small = check.small + sum(AID[grade] for grade in grades)
    return replace(check, small=min(max(small, -MOST_SMALL), MOST_SMALL))


def chance_with_help(
    mechanic: Mechanic, check: Check, helper: Check, given: Sequence[Grade] = ()
) -> Fraction:
    """That the check succeeds, before this helper rolls and after those who have `given` theirs."""
    return sum(
        (
            chance * mechanic.odds(helped(check, [*given, grade])).success_or_better
            for grade, chance in mechanic.odds(helper).by_grade.items()
        ),
        Fraction(0),
    )


def certain(successes: int) -> Spread:
    """The spread of a roll that has been made."""
    return {successes: Fraction(1)}


def contest_odds(ours: Spread, theirs: Spread) -> ContestOdds:
    """More successes win, and as many are a tie."""
    win = tie = fewer = Fraction(0)
    for successes in sorted({*ours, *theirs}):
        mine, other = ours.get(successes, Fraction(0)), theirs.get(successes, Fraction(0))
        win += mine * fewer
        tie += mine * other
        fewer += other
    return ContestOdds(win, tie, 1 - win - tie)


def needed_of(members: int) -> int:
    """A group succeeds if at least half of it does."""
    return (members + 1) // 2


def group_chance(waiting: Sequence[Odds], rolled: Sequence[Grade] = ()) -> Fraction:
    passes = {sum(grade.succeeded for grade in rolled): Fraction(1)}
    for odds in waiting:
        grown: dict[int, Fraction] = defaultdict(Fraction)
        for count, chance in passes.items():
            grown[count + 1] += chance * odds.success_or_better
            grown[count] += chance * (1 - odds.success_or_better)
        passes = grown
    needed = needed_of(len(waiting) + len(rolled))
    return sum((chance for count, chance in passes.items() if count >= needed), Fraction(0))


def aid_told(grade: Grade, whom: str) -> str:
    if not (aid := AID[grade]):
        return f"No help to {whom}"
    return f"{'Helps' if aid > 0 else 'Hinders'} {whom}: {modifier_terms(aid, 0)[0]}"


def contest_told(ours: int, theirs: int, whom: str) -> str:
    if ours == theirs:
        return f"Ties with {whom}, {ours} all"
    return f"{'Beats' if ours > theirs else 'Loses to'} {whom}, {ours} to {theirs}"


def group_told(grades: Sequence[Grade]) -> str:
    passes = sum(grade.succeeded for grade in grades)
    fares = "succeeds" if passes >= needed_of(len(grades)) else "fails"
    return f"The group {fares}: {passes} of {len(grades)} made it"
