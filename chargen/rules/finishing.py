"""The finishing touches: traits and maneuvers."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from chargen.rules.age import band_of
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, spelling

TRAIT_POINTS, FEWEST_TRAITS, MOST_IN_A_TRAIT = 7, 3, 4


class TiedManeuver(Struct, frozen=True):
    name: str
    weapon: str


def check_traits(traits: Mapping[str, int]) -> None:
    """Holds for a character and for a region's culture alike."""
    seen = set()
    for word, points in traits.items():
        if not spelling(word):
            raise Refusal("A trait needs a word.", "traits")
        if spelling(word) in seen:
            raise Refusal(f"The trait {word} is listed twice.", "traits")
        seen.add(spelling(word))
        if not 1 <= points <= MOST_IN_A_TRAIT:
            raise Refusal(f"A trait holds 1 to {MOST_IN_A_TRAIT} points, and {word} has {points}.", "traits")
    if (total := sum(traits.values())) != TRAIT_POINTS:
        raise Refusal(f"The traits add up to {total}, and must add up to {TRAIT_POINTS} points.", "traits")
    if len(traits) < FEWEST_TRAITS:
        raise Refusal(f"Spread the {TRAIT_POINTS} points over at least {FEWEST_TRAITS} traits.", "traits")


def check_maneuvers(age: int, maneuvers: Sequence[TiedManeuver]) -> None:
    seen = set()
    for maneuver in maneuvers:
        pair = (spelling(maneuver.name), spelling(maneuver.weapon))
        if not all(pair):
            raise Refusal("Each maneuver needs a name and a weapon.", "maneuvers")
        if pair in seen:
            raise Refusal(f"The maneuver {maneuver.name} is tied to {maneuver.weapon} twice.", "maneuvers")
        seen.add(pair)
    if len(maneuvers) != (owed := band_of(age).maneuvers):
        raise Refusal(f"Age {age} gives {counted(owed, 'maneuver')}, not {len(maneuvers)}.", "maneuvers")
