"""Damage that spreads. Borrowed from the design notes of Army Ants."""

LAST_AT = 5


def burst(damage: int) -> tuple[int, ...]:
    """What it does at the centre, and in each further band that it reaches."""
    bands = [damage]
    while bands[-1] > LAST_AT:
        bands.append((bands[-1] + 1) // 2)
    return tuple(bands)
