"""The tables from which new monsters are stitched together. All of it is house."""

from collections.abc import Mapping

from msgspec import Struct

from chargen.rules.monsters.creature import Bulk, Onslaught, Spoil

PLACES = {
    "forest": "Forest",
    "marsh": "Marsh",
    "plains": "Plains",
    "desert": "Desert",
    "mountains": "Mountains",
    "coast": "Coast",
    "ice": "Ice",
    "ruins": "Ruins",
    "caves": "Caves",
    "sky": "Sky",
    "town": "Town",
}
DANGERS = {"nuisance": "A nuisance", "dangerous": "Dangerous", "deadly": "Deadly", "legendary": "Legendary"}
# Against four armed characters.
HINTS = {
    "nuisance": "Bring a pack of them",
    "dangerous": "One will leave wounds",
    "deadly": "Someone may well fall",
    "legendary": "They had better run",
}


class Wording(Struct, frozen=True):
    """It fits only a body that has one of the parts in `needs`, if it names any."""

    text: str
    needs: tuple[str, ...] = ()


class Carriage(Struct, frozen=True):
    """A frame. Each of its `shapes` has slots for `hide` and `size`, which `sizes` fills."""

    shapes: tuple[str, ...]
    sizes: Mapping[Bulk, tuple[str, ...]]
    attack: Onslaught
    skill: str
    tails: tuple[str, ...] = ("",)
    wings: tuple[str, ...] = ("",)
    aloft: bool = False


class Graft(Struct, frozen=True):
    """Any other part of a body: ways to say it, and the attack that it gives."""

    words: tuple[str, ...]
    attack: Onslaught | None = None


class Habitat(Struct, frozen=True):
    epithets: tuple[str, ...]
    frames: tuple[str, ...]
    hides: tuple[str, ...]
    signs: tuple[str, ...]


class Purpose(Struct, frozen=True):
    """What the Wizards made it for, and what has become of that. With no `places` it is found anywhere."""

    names: tuple[str, ...]
    habit: str
    sign: str
    spoil: Spoil
    places: tuple[str, ...] = ()
    sizes: tuple[Bulk, ...] = ()


class Endowment(Struct, frozen=True):
    """A power in words, and the organs that it leaves to be harvested."""

    tellings: tuple[Wording, ...]
    spoils: tuple[Spoil, ...]


class Workshop(Struct, frozen=True):
    habitats: Mapping[str, Habitat]
    frames: Mapping[str, Carriage]
    heads: Mapping[str, Graft]
    hides: Mapping[str, Graft]
    tails: Mapping[str, Graft]
    wings: Mapping[str, Graft]
    features: Mapping[str, Graft]
    seams: tuple[str, ...]
    purposes: tuple[Purpose, ...]
    powers: Mapping[str, Endowment]
    weaknesses: Mapping[str, tuple[Wording, ...]]
