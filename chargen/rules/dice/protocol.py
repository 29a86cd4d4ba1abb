"""What a module must have to be a mechanic."""

from typing import Protocol

from msgspec import Struct

from chargen.rules.catalogue import Standing
from chargen.rules.dice.check import Check
from chargen.rules.dice.hands import Hand
from chargen.rules.dice.outcome import Odds, Outcome, Spread


class About(Struct, frozen=True):
    """`theirs` holds the figures of those credited, and `ours` what we ruled or made up."""

    key: str
    name: str
    credit: str
    theirs: str
    ours: str
    standing: Standing = "borrowed"
    has_stakes: bool = False
    has_deck: bool = False


class Mechanic(Protocol):
    ABOUT: About

    def aim(self, check: Check) -> str:
        """What to roll and what is needed, in a line."""

    def resolve(self, check: Check, hand: Hand) -> Outcome: ...

    def odds(self, check: Check) -> Odds: ...

    def spread(self, check: Check) -> Spread: ...
