"""The corpus from which the stories of the cards are composed."""

import zlib
from functools import cache

from msgspec import Struct

from chargen.content.loader import load
from chargen.rules.lives.corpus import Corpus, EventWording, Wording

Pools = dict[str, tuple[str, ...]]


class _Event(Struct, forbid_unknown_fields=True):
    name: str
    gist: str
    text: str
    fallout: tuple[str, ...]


class _Words(Struct, forbid_unknown_fields=True):
    trades: tuple[str, ...]
    orphans: tuple[str, ...]
    plain_event_names: tuple[str, ...]
    themes: Pools
    named: Pools
    plain: Pools


def _wording(written: str) -> Wording:
    """From "tags (trade) :: text", where all before the text is optional."""
    heading, _, text = written.rpartition(" :: ")
    tags, _, trade = heading.removesuffix(")").partition("(")
    return Wording(f"{zlib.crc32(text.encode()):08x}", text, tuple(tags.split()), trade)


def worded(pools: Pools) -> dict[str, tuple[Wording, ...]]:
    return {name: tuple(map(_wording, lines)) for name, lines in pools.items()}


@cache
def corpus() -> Corpus:
    words, events = load("lives/words", _Words), load("lives/events", dict[str, tuple[_Event, ...]])
    files = (load(f"lives/{name}", Pools) for name in ("clubs", "hearts", "diamonds", "fallout"))
    return Corpus(
        lines={name: pool for file in files for name, pool in worded(file).items()},
        plain=worded(words.plain),
        events={
            kind: tuple(
                EventWording(e.name, _wording(e.text), tuple(map(_wording, e.fallout)), e.gist)
                for e in listed
            )
            for kind, listed in events.items()
        },
        plain_event_names=words.plain_event_names,
        trades=words.trades,
        themes=words.themes,
        named=words.named,
        orphans=words.orphans,
    )
