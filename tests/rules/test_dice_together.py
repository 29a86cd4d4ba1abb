"""The odds of helping, opposing and groups, against every way in which the dice can fall."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from chargen.rules.dice import together
from chargen.rules.dice.check import Check
from chargen.rules.dice.deck import USUAL_PILE
from chargen.rules.dice.outcome import Grade
from chargen.rules.dice.totals import exploding_pool, exploding_ways, summed
from tests.rules.test_dice import EXTREMES, each_mechanic

# Two dice at most, so that every fall can be listed.
STRONG = Check(1, 12, small=1, edges=1, pile=USUAL_PILE[2:15])
WEAK = Check(0, 9, small=2)
KEEN = Check(0, 10, trait_points=1)


class Unthrown(Exception):
    pass


class Script:
    def __init__(self, faces):
        self.faces = list(faces)

    def _next(self, options):
        if not self.faces:
            raise Unthrown(options)
        return self.faces.pop(0)

    def die(self, sides):
        return self._next(range(1, sides + 1))

    def card(self, pile):
        return self._next(pile)


@cache
def falls(mechanic, check):
    """The chance of each grade and number of successes, from `resolve` alone."""
    found, unfinished = Counter(), [((), Fraction(1))]
    while unfinished:
        faces, chance = unfinished.pop()
        try:
            outcome = mechanic.resolve(check, Script(faces))
            found[outcome.grade, outcome.successes] += chance
        except Unthrown as wanted:
            (options,) = wanted.args
            unfinished += [((*faces, each), chance / len(options)) for each in options]
    return list(found.items())


@each_mechanic
def test_the_spread_is_that_of_every_fall(mechanic):
    for check in (STRONG, WEAK, KEEN):
        counted = Counter()
        for (_, successes), chance in falls(mechanic, check):
            counted[successes] += chance
        assert mechanic.spread(check) == dict(counted)


@each_mechanic
def test_the_most_extreme_spreads_agree_with_the_odds(mechanic):
    for check in EXTREMES[::5]:
        spread = mechanic.spread(check)
        assert sum(spread.values()) == 1
        assert 1 - spread.get(0, 0) == mechanic.odds(check).success_or_better


def test_a_pool_of_exploding_dice_is_the_sum_of_them():
    pool = {total: ways for total, ways in exploding_pool(6, 4).items() if ways}
    assert pool == summed([exploding_ways(6)] * 4, ceiling=1000)


@each_mechanic
def test_an_opposed_check_goes_to_more_successes(mechanic):
    ends = Counter()
    for ((_, ours), first), ((_, theirs), second) in product(falls(mechanic, STRONG), falls(mechanic, KEEN)):
        ends[(ours > theirs) - (ours < theirs)] += first * second
    odds = together.contest_odds(mechanic.spread(STRONG), mechanic.spread(KEEN))
    assert (odds.win, odds.tie, odds.lose) == (ends[1], ends[0], ends[-1])


@each_mechanic
def test_a_group_needs_half_of_its_members(mechanic):
    for members, rolled in (
        ([STRONG, WEAK, KEEN], []),
        ([WEAK, KEEN], [Grade.FAILURE, Grade.CRITICAL_SUCCESS]),
    ):
        grades = [Counter() for _ in members]
        for counter, check in zip(grades, members, strict=True):
            for (grade, _), chance in falls(mechanic, check):
                counter[grade] += chance
        expected = sum(
            prod(chance for _, chance in fall)
            for fall in product(*(counter.items() for counter in grades))
            if 2 * sum(grade.succeeded for grade in [*rolled, *(grade for grade, _ in fall)])
            >= len(members) + len(rolled)
        )
        assert together.group_chance([mechanic.odds(check) for check in members], rolled) == expected


@each_mechanic
def test_help_is_worth_what_the_helper_rolls(mechanic):
    worth = {"critical-failure": -1, "failure": 0, "success": 2, "critical-success": 3}
    expected = sum(
        first * second
        for (given, _), first in falls(mechanic, STRONG)
        for (grade, _), second in falls(mechanic, Check(0, 9, small=2 + worth[given]))
        if grade.succeeded
    )
    assert together.chance_with_help(mechanic, WEAK, STRONG) == expected
    assert expected > mechanic.odds(WEAK).success_or_better


def test_help_stops_at_the_limit_of_small_modifiers():
    assert together.helped(Check(1, 8, small=9), [Grade.SUCCESS] * 3).small == 10
    assert together.helped(Check(1, 8, small=-10), [Grade.CRITICAL_FAILURE]).small == -10
