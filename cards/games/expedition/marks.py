"""What an expedition leaves outside itself, besides a fight's wounds and an `Affair` that is to be opened."""

from msgspec import Struct


class Tracked(Struct, frozen=True):
    """The sign of this kind of creature has been put to its name."""

    species: str


class StoodDown(Struct, frozen=True):
    """It never left, so its job is on offer again."""


class CameHome(Struct, frozen=True):
    """`account` is fit for the journal."""

    account: str
