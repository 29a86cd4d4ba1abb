"""The weapons in a character's gear, and the maneuvers that go with them."""

import re
from collections.abc import Iterable, Mapping, Sequence

from chargen.rules.catalogue import Maneuver
from chargen.rules.words import fold

UNARMED = "Unarmed"

# By a maneuver's usual weapon: the others with which it makes sense.
StandIns = Mapping[str, tuple[str, ...]]


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text)))


def carried(gear: str, weapons: Iterable[str]) -> list[str]:
    """Those of the weapons that the gear names, one or many, in its order. Everybody has their hands."""
    text, places = f" {_words(gear)} ", {}
    for weapon in weapons:
        word = _words(weapon)
        forms = (word, f"{word}s", f"{word}es", re.sub(r"(fe|ff)$", "ves", word))
        if word and (found := [text.find(f" {form} ") for form in forms if f" {form} " in text]):
            places[weapon] = min(found)
    return list(dict.fromkeys([*sorted(places, key=places.__getitem__), UNARMED]))


def suited(maneuver: Maneuver, weapons: Sequence[str], stand_ins: StandIns) -> list[str]:
    """Those of the weapons that suit it, its usual one first. One that names no weapon suits any."""
    if not (usual := fold(maneuver.weapon)):
        return list(weapons)
    others = set(map(fold, stand_ins.get(usual, ())))
    return [each for each in weapons if fold(each) == usual] + [
        each for each in weapons if fold(each) in others
    ]


def misfit(suits: Sequence[str]) -> int:
    """Sorts maneuvers by what they suit: a weapon, then only bare hands, then nothing."""
    return suits[0] == UNARMED if suits else 2
