"""What covers a body: its edge against the sky, and the marks across it."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from chargen.rules.monsters.plates.burin import INK, Burin
from chargen.rules.monsters.plates.shapes import DOWN, Knot, arc, blade, thorn, tube, turn, unit

Spine = Sequence[Knot]

TINTS: Mapping[str, tuple[str, ...]] = {
    "fur": ("#c9b48c", "#c5c2b6", "#c79a66"),
    "scales": ("#a9b784", "#93b3a4", "#c4ae6c"),
    "feathers": ("#8fbfa0", "#b4bcc4", "#c9b891"),
    "plates": ("#c7955c", "#a5b0b3", "#b9a878"),
    "skin": ("#dcb9a0", "#cfc6b0", "#c9a4a0"),
    "moss": ("#a3b06c", "#9cae8c", "#b5b070"),
}


def _across(knot: Knot, gap: float, row: int, reach: float = 0.75) -> Iterator[tuple[complex, float]]:
    """Places from the upper side to the shadow, staggered by row, with how lit each is."""
    upper = -1 if (knot.along * 1j * (0.5 - 1j)).real > 0 else 1
    count = max(round(knot.radius * 2 * reach / gap), 1)
    for step in range(count):
        share = (step + 0.25 + row % 2 / 2) / count
        yield knot.side(upper * (1 - 2 * reach * share)), 1 - share


def _fur(burin: Burin, spine: Spine) -> None:
    hairs = (
        thorn(
            at + burin.about(0, 5),
            unit(knot.along + DOWN * (1.5 - lit)) * burin.about(20, 8),
            1 + 2 * lit,
            -0.15,
        )
        for row, knot in enumerate(spine)
        for at, lit in _across(knot, 11, row)
        if burin.rng.random() < lit + 0.3
    )
    burin.fill("".join(hairs), burin.tint)


def _scales(burin: Burin, spine: Spine) -> None:
    marks = (
        arc(at - knot.along * 5j, at + knot.along * (5 + 7 * lit), at + knot.along * (8j * lit - 1j))
        for row, knot in enumerate(spine)
        for at, lit in _across(knot, 11, row)
    )
    burin.score("".join(marks), burin.tint, 1.2)


def _feathers(burin: Burin, spine: Spine) -> None:
    vanes = (
        blade(at, knot.along * turn(burin.about(6, 10)) * burin.about(30, 5), 7)
        for row, knot in enumerate(spine[::2])
        for at, _ in _across(knot, 12, row, 0.85)
    )
    burin.fill("".join(vanes), INK, burin.tint, 1)


def _plates(burin: Burin, spine: Spine) -> None:
    def band(knot: Knot, behind: float, end: float) -> str:
        shift = knot.along * behind
        return arc(
            knot.side(-1) + shift,
            knot.side((end - 1) / 2) + shift + knot.along * knot.radius * 0.25 * (1 + end),
            knot.side(end) + shift,
        )

    burin.score("".join(band(each, 3, 1) for each in spine[::2]), INK, 6)
    burin.score("".join(band(each, 0, 1) for each in spine[::2]), burin.tint, 2)
    burin.score("".join(band(each, -4, 0.3) + band(each, -8, -0.2) for each in spine[::2]), burin.tint, 0.8)


def _skin(burin: Burin, spine: Spine) -> None:
    widest = max(each.radius for each in spine)
    ribs = (
        thorn(
            each.side(-0.6),
            each.side(burin.about(0.75, 0.15)) - each.side(-0.6),
            5 if each.radius > widest * 0.7 else 2,
            -0.22,
        )
        for each in spine
    )
    burin.fill("".join(ribs), burin.tint)
    burin.score("".join(arc(each.side(-0.9), each.side(-0.4) + 6, each.side(0)) for each in spine), INK, 1)


def _moss(burin: Burin, spine: Spine) -> None:
    places = [
        (at + burin.about(0, 6), lit) for row, knot in enumerate(spine) for at, lit in _across(knot, 15, row)
    ]
    strands = (
        arc(at, at + burin.about(0, 5) + 8j, at + 1j * burin.about(10 + 14 * lit, 6)) for at, lit in places
    )
    burin.score("".join(strands), burin.tint, 2, "2 1.5 1 2")


MARKINGS: Mapping[str, Callable[[Burin, Spine], None]] = {
    "fur": _fur,
    "scales": _scales,
    "feathers": _feathers,
    "plates": _plates,
    "skin": _skin,
    "moss": _moss,
}


def fringe(burin: Burin, hide: str, spine: Spine) -> str:
    """What stands out from the outline: hackles, hanging moss, the edges of plates, the knobs of a spine."""
    found = []
    for index, knot in enumerate(spine):
        size, out = min(knot.radius * 0.5 + 7, 28), knot.along * -1j
        lower = max(knot.side(0.9), knot.side(-0.9), key=lambda at: at.imag)
        if hide == "fur":
            for shift in (0, 5):
                hackle = out * turn(burin.about(42, 18)) * burin.about(size, 8)
                found.append(thorn(knot.side(-0.9) + knot.along * shift, hackle, 7, -0.15))
            found.append(thorn(lower, turn(burin.about(72, 14)) * burin.about(size, 9), 9, 0.12))
        elif hide == "moss":
            found.append(thorn(lower, DOWN * burin.about(size * 2, size * 1.4), 7, burin.about(0, 0.1)))
            found.append(thorn(knot.side(-0.95), out * turn(burin.about(0, 40)) * burin.about(11, 6), 6, 0.3))
        elif hide == "feathers":
            found.append(blade(knot.side(-0.8), out * turn(burin.about(58, 10)) * size * 1.6, 7))
            found.append(blade(knot.side(0.8), -out * turn(burin.about(-58, 10)) * size * 1.4, 7))
        elif hide == "plates" and index % 2 == 0:
            found.extend(
                thorn(knot.side(way * 0.9), -way * out * turn(-way * 50) * size, 16) for way in (-1, 1)
            )
        elif hide != "plates":
            found.append(thorn(knot.side(-0.97), out * turn(20) * burin.about(7, 2), 9))
    return "".join(found)


def draw_body(burin: Burin, hide: str, spine: Spine) -> None:
    burin.fill(fringe(burin, hide, spine))
    girth = sum(each.radius for each in spine) / len(spine)
    with burin.within(tube(spine), burin.tint) as shape:
        burin.shade(shape, 3 + girth * 0.3)
        MARKINGS[hide](burin, spine)
