"""The house months, what assets cost to keep, and the events that a month may bring."""

from collections.abc import Mapping
from functools import cache

from chargen.content.loader import load
from chargen.rules.calendar.dates import Reckoning
from chargen.rules.calendar.events import Predicament
from chargen.rules.calendar.upkeep import Rates

EVENT_FILES = ("ships", "flights", "houses", "people", "mending", "factions", "lives", "world")


@cache
def reckoning() -> Reckoning:
    return load("calendar/months", Reckoning)


@cache
def upkeep() -> Rates:
    return load("calendar/upkeep", Rates)


@cache
def predicaments() -> Mapping[str, Predicament]:
    files = (load(f"calendar/events/{name}", dict[str, Predicament]) for name in EVENT_FILES)
    return {key: event for file in files for key, event in file.items()}
