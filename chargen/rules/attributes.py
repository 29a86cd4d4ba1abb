from collections.abc import Mapping

from chargen.rules.age import band_of
from chargen.rules.refusal import Refusal
from chargen.rules.words import counted, listed

PHYSICAL = ("STR", "COOR", "AGY", "END")
ATTRIBUTES = (*PHYSICAL, "INT", "CHAR")
FULL_NAMES = {
    "STR": "Strength",
    "COOR": "Coordination",
    "AGY": "Agility",
    "END": "Endurance",
    "INT": "Intelligence",
    "CHAR": "Charisma",
}
ARRAY = (10, 9, 8, 7, 6, 5)
TOTAL, LOWEST, HIGHEST = 45, 1, 15

Scores = Mapping[str, int]


def check_scores(scores: Scores) -> None:
    """Placing the array is one way to share the points, so one check serves both methods."""
    for name in scores:
        if name not in ATTRIBUTES:
            raise Refusal(f"There is no attribute {name}; they are {listed(ATTRIBUTES)}.")
    for name in ATTRIBUTES:
        if name not in scores:
            raise Refusal(f"The attribute {name} has no score.", name)
        if not LOWEST <= scores[name] <= HIGHEST:
            raise Refusal(f"{name} is {scores[name]}, but attributes run from {LOWEST} to {HIGHEST}.", name)
    if (total := sum(scores.values())) != TOTAL:
        raise Refusal(f"The attributes add up to {total}, and must add up to {TOTAL}.")


def raised(scores: Scores, bonuses: Scores) -> dict[str, int]:
    return {name: min(HIGHEST, score + bonuses.get(name, 0)) for name, score in scores.items()}


def aged(scores: Scores, aging: Scores) -> dict[str, int]:
    return {name: score - aging.get(name, 0) for name, score in scores.items()}


def check_aging(age: int, scores: Scores, aging: Scores) -> None:
    for name, lost in aging.items():
        if name not in PHYSICAL:
            raise Refusal(f"Aging falls on {listed(PHYSICAL, 'or')}, and not on {name}.", name)
        if lost < 0:
            raise Refusal(f"Aging cannot raise {name}.", name)
        if scores[name] - lost < LOWEST:
            raise Refusal(f"Aging cannot take {name} below {LOWEST}.", name)
    owed, placed = band_of(age).loss, sum(aging.values())
    if placed != owed:
        raise Refusal(f"Aging takes {counted(owed, 'physical point')} at age {age}, not {placed}.")
