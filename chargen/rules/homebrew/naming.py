"""Ids for new templates, and names in sentences."""

import re
from collections.abc import Container, Iterable, Sequence
from difflib import get_close_matches
from hashlib import sha256
from itertools import chain, count

from chargen.rules.catalogue import Kind
from chargen.rules.words import bare, fold, listed

SLUG_LENGTH = 50


def new_id(name: str, kind: Kind, taken: Container[str]) -> str:
    """Ids travel between campaigns, so a name that its slug cannot spell is told from others by a digest."""
    letters = bare(name)
    slug = "-".join(re.findall("[a-z0-9]+", letters))
    if not 0 < len(slug) <= SLUG_LENGTH or not all(c.isascii() for c in letters if c.isalnum()):
        slug = f"{slug[:SLUG_LENGTH] or kind}-{sha256(fold(name).encode()).hexdigest()[:6]}"
    ids = chain([slug, f"{slug}-{kind}"], (f"{slug}-{number}" for number in count(2)))
    return next(id for id in ids if id not in taken)


def near_miss(typed: str, names: Iterable[str]) -> str:
    """What was probably meant, if anything. A slip seldom changes the first letter: Flight is no Slight."""
    meant = bare(typed)
    rivals = {folded: name for name in names if (folded := bare(name))[:1] == meant[:1]}
    return next((rivals[each] for each in get_close_matches(meant, rivals, 1, 0.75)), "")


def some_of(names: Sequence[str], most: int = 3) -> str:
    return listed(names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most} more"])
