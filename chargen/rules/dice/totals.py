"""Dice that are added up: how they explode, and in how many ways they reach each total."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from chargen.rules.dice.hands import Hand
from chargen.rules.dice.outcome import Die

MOST_EXPLOSIONS = 10

Ways = Mapping[int, int]


def explode(hand: Hand, sides: int) -> list[Die]:
    """A die, and another each time that the highest face comes up."""
    dice: list[Die] = []
    while (face := hand.die(sides)) == sides and len(dice) < MOST_EXPLOSIONS:
        dice.append(Die(sides, face, "exploded"))
    return [*dice, Die(sides, face)]


def plain_ways(sides: int) -> Ways:
    return dict.fromkeys(range(1, sides + 1), 1)


def exploding_ways(sides: int) -> Ways:
    """Counted over the longest chain there can be, so that all the ways are equally likely."""
    return {
        explosions * sides + face: sides ** (MOST_EXPLOSIONS - explosions)
        for explosions in range(MOST_EXPLOSIONS + 1)
        for face in range(1, sides + (explosions == MOST_EXPLOSIONS))
    }


def summed(dice: Iterable[Ways], ceiling: int) -> Ways:
    """Totals above `ceiling` are counted as `ceiling`, which keeps a large pool quick."""
    totals: Ways = {0: 1}
    for die in dice:
        grown: Counter[int] = Counter()
        for total, ways in totals.items():
            for face, face_ways in die.items():
                grown[min(total + face, ceiling)] += ways * face_ways
        totals = grown
    return totals


@cache
def exploding_pool(sides: int, size: int) -> Ways:
    """Every total, with no ceiling. Miller's recurrence for a polynomial's power finds them in one pass."""
    die = {total - 1: ways for total, ways in exploding_ways(sides).items()}
    lowest = die.pop(0)
    ways = [lowest**size]
    for above in range(1, size * max(die) + 1):
        terms = (
            (size * step + step - above) * count * ways[above - step]
            for step, count in die.items()
            if step <= above
        )
        ways.append(sum(terms) // (above * lowest))
    return dict(enumerate(ways, size))


def plus(number: int) -> str:
    """A term to follow some dice, or nothing for 0."""
    return f" {'+' if number > 0 else '−'} {abs(number)}" if number else ""
