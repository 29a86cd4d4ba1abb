"""What the Wizards added. Some of it grows from the head, and some from the body."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from chargen.rules.monsters.plates.burin import BLOOD, BONE, EMBER, GORE, INK, Burin
from chargen.rules.monsters.plates.faces import eye, teeth
from chargen.rules.monsters.plates.hides import Spine
from chargen.rules.monsters.plates.limbs import fingers
from chargen.rules.monsters.plates.shapes import (
    UP,
    Knot,
    arc,
    blade,
    bones,
    curved,
    disc,
    figures,
    line,
    thorn,
    tube,
    turn,
    unit,
)


def _antlers(burin: Burin, crown: complex) -> None:
    found = []
    for way in (-1, 1):
        through = ((8, 6, 5), (30, -22, 4), (58, -36, 3.4), (76, -68, 0.6))
        beam = curved([Knot(crown + complex(x * way, y), radius) for x, y, radius in through], 13)
        found.append(tube(beam))
        found += (
            thorn(each.at, turn(-90 + burin.about(-14 * way, 16)) * burin.about(32, 9), 5.5, 0.2 * way)
            for each in beam[1:-1]
        )
    burin.fill("".join(found), INK, burin.tint, 0.5)


def _lure(burin: Burin, crown: complex) -> None:
    lamp = crown - 72 - 14j
    burin.fill(
        tube(
            curved(
                [Knot(crown + 6j, 5), Knot(crown - 16 - 38j, 3), Knot(crown - 56 - 46j, 2), Knot(lamp, 1)], 8
            )
        )
    )
    burin.fill(disc(lamp, 34), "url(#glow)")
    burin.pale(blade(lamp - 12j, 30j, 17), 5, EMBER)


def _ruff(burin: Burin, crown: complex) -> None:
    tips = [8 + turn(burin.about(angle, 5)) * burin.about(92, 16) for angle in range(-150, 130, 24)]
    web = "".join(f"Q{figures((a + b) * 0.27, b)}" for a, b in pairwise(tips))
    with burin.within(f"M8 0L{figures(tips[0])}{web}z", BLOOD):
        burin.score(disc(8, 50), INK, 100, "1 1.6")
        burin.score(disc(8, 28), INK, 56, "1 .5")
    burin.fill("".join(thorn(8, (tip - 8) * 1.22, 7, 0.04) for tip in tips), INK, burin.tint, 0.6)


def _spines(burin: Burin, spine: Spine) -> None:
    quills = (
        thorn(
            each.side(-0.8),
            each.along * turn(burin.about(-68, 14)) * burin.about(34 + each.radius * 0.7, 18),
            8,
            -0.1,
        )
        for each in spine[3:]
        for _ in range(1 + (each.radius > 50))
    )
    burin.fill("".join(quills), INK, burin.tint, 0.7)


def _thickest(spine: Spine, count: int) -> list[Knot]:
    stout = [each for each in spine[3:] if each.radius > max(it.radius for it in spine) * 0.55]
    return [stout[index * len(stout) // count] for index in range(count)]


def _eyes(burin: Burin, spine: Spine) -> None:
    for index, knot in enumerate(_thickest(spine, 9)):
        at = knot.side(burin.about((index % 3 - 1) * 0.48, 0.12))
        eye(burin, at, burin.about(5 + knot.radius * 0.06, 1.4), slant=burin.about(0, 35))


def _arms(burin: Burin, spine: Spine) -> None:
    for knot in _thickest(spine, 5):
        way = unit(knot.along * UP + UP * 0.4) * turn(burin.about(0, 22))
        elbow = knot.side(-0.8) + way * 42
        wrist = Knot(elbow + way * turn(burin.about(-20, 45)) * 34, 4.5)
        arm = bones([Knot(knot.side(-0.7), 9), Knot(elbow, 6), wrist])
        burin.pale(arm + fingers(burin, wrist, unit(wrist.at - elbow), 27), 3)


def _fungus(burin: Burin, spine: Spine) -> None:
    stalks, caps = [], []
    for knot in _thickest(spine, 20):
        root, size = knot.side(burin.about(-0.75, 0.2)), burin.about(9, 5)
        top = root + unit(knot.along * UP + UP) * turn(burin.about(0, 25)) * size * burin.about(4, 1.5)
        stalks.append(thorn(root, (top - root) * 1.2, size * 0.6, 0.15))
        caps.append(f"M{figures(top - size)}q{figures(size - size * 3j, size * 2, -size + 3j, -size * 2)}z")
    burin.fill("".join(stalks), BONE, INK)
    burin.pale("".join(caps), 9, "#b9b08a")


def _maw(burin: Burin, spine: Spine) -> None:
    knot = max(spine, key=lambda each: each.radius)
    size = max(knot.radius * 0.7, 30)
    start, reach = knot.side(0.15) - knot.along * size * 1.25, knot.along * size * 2
    burin.fill(blade(start, reach, size * 0.95), GORE, BLOOD, 3)
    for way in (-1, 1):
        across = knot.along * 1j * way * size
        teeth(
            burin, start + reach * 0.55 + across * 0.45, start + reach * 0.1 + across * 0.12, 6, -across * 0.5
        )
        teeth(
            burin,
            start + reach * 0.64 + across * 0.45,
            start + reach * 0.92 + across * 0.16,
            4,
            -across * 0.45,
        )


def seam(burin: Burin, knot: Knot) -> None:
    """Where one animal was sewn to the next."""
    bow = knot.along * knot.radius * 0.3
    burin.score(arc(knot.side(-0.95), knot.at + bow * 2, knot.side(0.95)), BLOOD, 2.4)
    count = max(round(knot.radius / 5), 3)
    shares = (1.7 * each / (count - 1) - 0.85 for each in range(count))
    places = (
        (knot.side(each) + bow * (1 - each**2), knot.along * turn(burin.about(0, 24)) * 5) for each in shares
    )
    burin.score("".join(line((at - stitch, at + stitch)) for at, stitch in places), BONE, 1.4)


ON_THE_HEAD: Mapping[str, Callable[[Burin, complex], None]] = {
    "antlers": _antlers,
    "lure": _lure,
    "ruff": _ruff,
}
ON_THE_BACK: Mapping[str, Callable[[Burin, Spine], None]] = {"spines": _spines, "arms": _arms}
ON_THE_FLANK: Mapping[str, Callable[[Burin, Spine], None]] = {"eyes": _eyes, "fungus": _fungus, "maw": _maw}
SECOND_HEAD = "twin"
FEATURES = (*ON_THE_HEAD, *ON_THE_BACK, *ON_THE_FLANK, SECOND_HEAD)
