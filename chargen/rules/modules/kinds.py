"""The rules that a pack can turn on by name."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from chargen.rules.modules.cybernetics import Cybernetics
from chargen.rules.modules.frame import Module
from chargen.rules.modules.masks import Masks
from chargen.rules.modules.mystic import Mystic
from chargen.rules.modules.overlays import Overlays
from chargen.rules.modules.species import Kinships
from chargen.rules.modules.starship import Starport

KINDS: dict[str, type[Module[Any]]] = {
    kind.key: kind for kind in (Masks, Kinships, Mystic, Overlays, Cybernetics, Starport)
}


class Modules(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each field is named for its module's `key`."""

    masks: Masks | None = None
    species: Kinships | None = None
    mystic: Mystic | None = None
    overlays: Overlays | None = None
    cybernetics: Cybernetics | None = None
    starship: Starport | None = None

    def __iter__(self) -> Iterator[Module[Any]]:
        return (each for each in astuple(self) if each is not None)

    def __bool__(self) -> bool:
        return any(True for _ in self)

    @property
    def named_skills(self) -> list[tuple[str, str]]:
        """Each module's key, with each skill that it names."""
        return list(dict.fromkeys((each.key, skill) for each in self for skill in each.named_skills()))
