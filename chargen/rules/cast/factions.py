"""A faction's standing with the association, and the clock of its plan."""

REGARDS = {-3: "At war", -2: "Hostile", -1: "Wary", 0: "Neutral", 1: "Civil", 2: "Friendly", 3: "Allied"}
WORST, BEST = min(REGARDS), max(REGARDS)
CLOCK_SIZES = (4, 6, 8, 12)
USUAL_CLOCK = 6


def shifted(standing: int, by: int) -> int:
    return max(WORST, min(BEST, standing + by))


def ticked(clock: int, size: int, by: int) -> int:
    return max(0, min(size, clock + by))
