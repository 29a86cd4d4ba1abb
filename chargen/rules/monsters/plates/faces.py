"""Drawing a head, with its teeth and its eyes."""

from chargen.rules.monsters.plates.burin import BLOOD, BONE, EMBER, GORE, INK, Burin
from chargen.rules.monsters.plates.heads import HEADS, Visage
from chargen.rules.monsters.plates.shapes import blade, disc, figures, thorn, turn


def eye(burin: Burin, at: complex, radius: float, *, slant: float = -20) -> None:
    burin.marks.append(f'<path d="{disc(at, radius * 1.3 + 4)}" fill="url(#glow)"/>')
    if radius < 3.5:
        burin.fill(disc(at, radius * 0.7), EMBER)
        return
    reach = turn(slant) * radius * 2.9
    burin.fill(blade(at - reach / 2, reach, radius * 0.85), EMBER, INK)
    burin.fill(blade(at - radius * 0.6j, radius * 1.2j, radius * 0.35))


def teeth(burin: Burin, start: complex, end: complex, count: int, reach: complex) -> None:
    """The first is the fang."""
    gap, row = (end - start) / (count - 1), []
    for index in range(count):
        length = burin.about(0.6, 0.34) if index else 1
        bite = reach * length * turn(burin.about(0, 9))
        row.append(thorn(start + gap * index, bite, min(abs(gap) * 0.75, 5.5), burin.about(0, 0.12)))
    burin.fill("".join(row), BONE, INK, 0.7)


def _gullet(burin: Burin) -> None:
    burin.fill(disc(-5, 41), GORE, INK, 2)
    burin.score(disc(-5, 38), BLOOD, 7, "1 2")
    for radius, count, colour in ((36, 19, GORE), (24, 14, INK), (14, 9, INK)):
        burin.fill(disc(-5, radius - 2), colour)
        ways = (turn(360 * each / count + burin.about(radius, 7)) for each in range(count))
        ring = (
            thorn(way * radius - 5, -way * burin.about(radius / 3 + 3, 6), radius / 6 + 1, 0.15)
            for way in ways
        )
        burin.fill("".join(ring), BONE, INK, 0.6)


def _slaver(burin: Burin, visage: Visage) -> None:
    start, end, _, reach = visage.teeth[-1]
    roots = (start + (end - start) * burin.rng.random() + 10j for _ in range(3))
    drips = (f"M{figures(root)}q-2 9 0 {burin.about(abs(reach) + 14, 10):.0f}" for root in roots)
    burin.score("".join(drips), BLOOD, 1.5)


def _furrows(burin: Burin, visage: Visage) -> None:
    """The skin is drawn back from the mouth."""
    mouth = 14j if visage.stares else -50 + 4j
    ways = (turn(burin.about(-90 if visage.stares else -40, 110 if visage.stares else 75)) for _ in range(44))
    cuts = (thorn(mouth + way * burin.about(42, 20), way * turn(25) * 14, 1.6, 0.2) for way in ways)
    burin.fill("".join(cuts), burin.tint)


def draw_head(burin: Burin, key: str) -> None:
    visage = HEADS[key]
    if visage.behind:
        burin.mass(visage.behind, 4)
    burin.fill(visage.maw, GORE)
    if visage.maw and visage.teeth:
        burin.score(visage.maw, BLOOD, 1)
        _slaver(burin, visage)
    for part in filter(None, (visage.jaw, visage.skull)):
        if visage.pale:
            burin.pale(part, 12)
        else:
            with burin.within(part, burin.tint) as shape:
                burin.shade(shape, 9 if part is visage.skull else 5)
                if part is visage.skull:
                    _furrows(burin, visage)
    burin.fill(visage.hollows, INK if visage.pale else GORE)
    burin.score(visage.lines, INK if visage.pale else burin.tint, 1)
    for row in visage.teeth:
        teeth(burin, *row)
    if visage.horn:
        burin.pale(visage.horn, 4)
    if key == "lamprey":
        _gullet(burin)
    for at, radius in visage.eyes:
        eye(burin, at, radius, slant=20 if visage.stares and at.real < 0 else -20)
