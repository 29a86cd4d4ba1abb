"""One thing said about a place or a people."""

from collections.abc import Iterable

from msgspec import Struct


class Entry(Struct, frozen=True):
    """`slot` tells apart the entries of one heading. Traits and cities have `points`, and cities a `good`."""

    heading: str
    slot: int = 0
    text: str = ""
    points: int = 0
    good: str = ""
    kept: bool = False


Entries = tuple[Entry, ...]


def under(entries: Iterable[Entry], heading: str) -> list[Entry]:
    return sorted((entry for entry in entries if entry.heading == heading), key=lambda entry: entry.slot)


def texts(entries: Iterable[Entry], heading: str) -> list[str]:
    return [entry.text for entry in under(entries, heading) if entry.text]


def text_of(entries: Iterable[Entry], heading: str) -> str:
    return next(iter(texts(entries, heading)), "")


def at(entries: Iterable[Entry], heading: str, slot: int) -> Entry | None:
    return next((entry for entry in under(entries, heading) if entry.slot == slot), None)


def free_slot(entries: Iterable[Entry], heading: str) -> int:
    taken = {entry.slot for entry in under(entries, heading)}
    return min(set(range(len(taken) + 1)) - taken)


def without(entries: Iterable[Entry], gone: Entry) -> Entries:
    return tuple(entry for entry in entries if (entry.heading, entry.slot) != (gone.heading, gone.slot))


def put(entries: Iterable[Entry], entry: Entry) -> Entries:
    return (*without(entries, entry), entry)
