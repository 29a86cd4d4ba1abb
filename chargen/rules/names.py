"""Making up a person's name."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec import Struct


class Culture(Struct, frozen=True, forbid_unknown_fields=True):
    given: tuple[str, ...]
    family: tuple[str, ...]


def name_from(cultures: Sequence[Culture], rng: Random, taken: Iterable[str] = ()) -> str:
    """Both halves come from one culture. A given name that is taken returns only when it has no other."""
    used = {word for name in taken for word in name.split()}
    culture = rng.choice(cultures)
    given = [name for name in culture.given if name not in used] or culture.given
    return f"{rng.choice(given)} {rng.choice(culture.family)}"
