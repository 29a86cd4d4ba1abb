"""Whatever else hangs on the passing of time."""

from collections.abc import Iterable
from importlib import import_module
from typing import Protocol, cast

from chargen.models.calendar import Interlude
from chargen.models.campaign import Campaign, Player
from chargen.rules.calendar.dates import Upshot

# Modules by name, since some make days pass themselves. They enter in this order, and reverse in the other.
SHARES = [
    "chargen.services.calendar.foraging",
    "chargen.services.calendar.upkeep",
    "chargen.services.wounds.resting",
    "chargen.services.training.practice",
    "chargen.services.calendar.birthdays",
    "chargen.services.calendar.events",
    "chargen.services.calendar.journal",
]


class TimeShare(Protocol):
    """A feature's share of an interlude. Each announces its own topics."""

    def foresee(self, campaign: Campaign, start: int, end: int) -> Iterable[Upshot]:
        """What the days after `start`, up to `end`, would bring. It writes nothing."""

    def enter(self, me: Player, interlude: Interlude) -> None: ...

    def reverse(self, me: Player, interlude: Interlude) -> None:
        """Called before the interlude is deleted. A refusal leaves the whole of it standing."""


def shares() -> list[TimeShare]:
    return [cast(TimeShare, import_module(name)) for name in SHARES]
