"""How much of someone, or something, the players have been shown."""

from enum import StrEnum, auto


class Veil(StrEnum):
    HIDDEN = auto()
    FACE = auto()  # A name, a likeness and what is commonly known, but no figures.
    SHOWN = auto()


VEILS = [(Veil.HIDDEN.value, "Hidden"), (Veil.FACE.value, "Name and face"), (Veil.SHOWN.value, "Everything")]
