"""Filters for dice and odds."""

from fractions import Fraction

from django import template

from chargen.rules.dice.outcome import Die, Grade, Odds

register = template.Library()


@register.filter
def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that is not one."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    return f"{float(chance * 100):.1f}".removesuffix(".0") + "%"


@register.filter
def solids(die: Die) -> list[tuple[int, str]]:
    """The shapes that lie on the table, each with its numeral: a d100 is a pair of d10s."""
    if die.sides == 100:
        return [(10, f"{die.face % 100 // 10}0"), (10, str(die.face % 10))]
    return [(die.sides, str(die.face))]


@register.filter
def bands(odds: Odds) -> list[tuple[Grade, Fraction, str, str]]:
    """Each grade, best first, with its chance, and where it starts and how wide it is in a bar of 100."""
    bands, start = [], Fraction(0)
    for grade, chance in reversed(odds.by_grade.items()):
        bands.append((grade, chance, f"{float(start * 100):.2f}", f"{float(chance * 100):.2f}"))
        start += chance
    return bands
