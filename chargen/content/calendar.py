"""The house months, and what assets cost to keep."""

from functools import cache

from chargen.content.loader import load
from chargen.rules.calendar.dates import Reckoning
from chargen.rules.calendar.upkeep import Rates


@cache
def reckoning() -> Reckoning:
    return load("calendar/months", Reckoning)


@cache
def upkeep() -> Rates:
    return load("calendar/upkeep", Rates)
