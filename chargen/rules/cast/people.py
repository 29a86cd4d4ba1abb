"""Who a person is, before they have figures, and what people are called in a region."""

from collections.abc import Collection, Iterable, Sequence
from random import Random
from zlib import crc32

from msgspec import Struct

from chargen.rules.names import Culture, name_from

# Old enough to have a trade.
AGES = 22, 60
TRIES = 30


class Extra(Struct, frozen=True):
    """What is left empty is rolled."""

    name: str = ""
    pronouns: str = ""
    age: int = 0
    calling: str = ""
    trade: str = ""


def culture_of(cultures: Sequence[Culture], region: str, natives: Iterable[str]) -> Culture:
    """That of most of those who come from there. Before anyone does, the region's name decides."""
    families = [name.rpartition(" ")[2] for name in natives]
    first = crc32(region.encode()) % len(cultures)
    return max(
        (*cultures[first:], *cultures[:first]), key=lambda each: sum(it in each.family for it in families)
    )


def name_among(cultures: Sequence[Culture], rng: Random, taken: Collection[str]) -> str:
    """Given names come round again in a large cast, but a whole name only when they have all but run out."""
    names = [name_from(cultures, rng, taken)]
    while names[-1] in taken and len(names) < TRIES:
        names.append(name_from(cultures, rng))
    return names[-1]
