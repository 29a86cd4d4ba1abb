"""A character's lot: the number from which its emblem and the telling of its life are drawn.

Its high part shuffles whatever is to be drawn from, and its low part is a seat at that deal. The
characters of one campaign share a shuffle and sit in a row, and so draw differently unawares.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import TypeVar
from zlib import crc32

SEATS = 1024
HANDS = 6

T = TypeVar("T")


def next_lot(word: str, taken: Sequence[int]) -> int:
    """`taken` has the campaign's lots, the eldest first. The first of all is shuffled by `word`."""
    shuffle = taken[0] // SEATS if taken else crc32(word.encode()) % 2**20 + 1
    last = max((lot % SEATS for lot in taken if lot // SEATS == shuffle), default=-1)
    return shuffle * SEATS + (last + 1) % SEATS


@lru_cache(maxsize=4096)
def _order(shuffle: int, what: str, length: int) -> tuple[int, ...]:
    return tuple(Random(f"{shuffle} {what}").sample(range(length), length))


def _shuffled(lot: int, what: str, things: Sequence[T]) -> list[T]:
    return [things[at] for at in _order(lot // SEATS, what, len(things))]


def drawn(lot: int, what: str, things: Sequence[T]) -> T:
    return _shuffled(lot, what, things)[lot % SEATS % len(things)]


def dealt(lot: int, what: str, things: Sequence[T]) -> list[T]:
    """All of them: the seat's own hand, and then the other hands from the bottom of the deck."""
    deck = _shuffled(lot, what, things)
    hands = min(HANDS, len(deck))
    mine = [at for at in range(len(deck)) if at % hands == lot % SEATS % hands]
    turn = lot % SEATS // HANDS % max(len(mine), 1)
    others = [at for at in reversed(range(len(deck))) if at % hands != lot % SEATS % hands]
    return [deck[at] for at in (*mine[turn:], *mine[:turn], *others)]
