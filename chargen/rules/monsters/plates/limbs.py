"""Legs, hands, tendrils, tails and wings."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from chargen.rules.monsters.plates.burin import BONE, GORE, INK, Burin
from chargen.rules.monsters.plates.hides import Spine
from chargen.rules.monsters.plates.shapes import (
    DOWN,
    Knot,
    arc,
    blade,
    bones,
    curved,
    disc,
    figures,
    knots,
    line,
    thorn,
    tube,
    turn,
    unit,
)

GROUND = 450


def fingers(burin: Burin, wrist: Knot, way: complex, length: float) -> str:
    found = [thorn(wrist.at, way * length * 0.7, wrist.radius * 2)]
    for angle, share in ((-62, 0.65), (-26, 1), (-4, 1.1), (18, 1), (42, 0.85)):
        knuckle = wrist.at + way * turn(angle + burin.about(0, 6)) * length * share * 0.6
        tip = knuckle + way * turn(angle * 0.4 - 24) * length * share * 0.55
        thick = max(wrist.radius * 0.42, 2)
        found.append(tube(curved([Knot(wrist.at, thick * 1.4), Knot(knuckle, thick), Knot(tip, 0.6)], 99)))
    return "".join(found)


def _claws(burin: Burin, joints: Sequence[Knot], length: float) -> str:
    foot, way = joints[-1], unit(joints[-1].at - joints[-2].at)
    if foot.at.imag > GROUND - 25:
        toes = (-length * 1.2 + 7j, -length * 0.85 + 13j, -length * 0.35 + 15j, length * 0.55 + 9j)
        return "".join(thorn(foot.at, toe, foot.radius * 1.4, -0.3 * unit(toe.real).real) for toe in toes)
    if length < 35:
        return fingers(burin, foot, way, length * 2.9)
    return "".join(
        thorn(foot.at, way * turn(a) * length, 9, 0.4 if a > -50 else -0.4) for a in (38, 4, -30, -95)
    )


def draw_legs(burin: Burin, legs: Sequence[Sequence[Knot]], hide: str, claws: float, *, near: bool) -> None:
    for joints in legs:
        path = bones(joints)
        if hide in ("fur", "moss", "feathers"):
            hairs = (
                thorn(
                    each.side(-0.5),
                    unit(DOWN + burin.about(0.5, 0.4)) * burin.about(14 + each.radius, 9),
                    4,
                    0.15,
                )
                for each in curved(joints[:3], 13)
            )
            burin.fill("".join(hairs))
        else:
            burin.fill(
                "".join(
                    thorn(b.at, unit(b.at - a.at) * (14 + b.radius), b.radius, 0.2)
                    for a, b in pairwise(joints[:-1])
                )
            )
        if claws:
            burin.fill(_claws(burin, joints, claws), INK, burin.tint if near else "", 0.6)
        if near:
            burin.mass(path, 2.5 + joints[0].radius * 0.13)
            sinews = (
                thorn(a.at + shift * a.radius, (b.at - a.at) * 0.7, 1.8, shift * 0.1)
                for a, b in pairwise(joints)
                for shift in (-0.25, 0.2)
                if a.radius > 14
            )
            burin.fill("".join(sinews), burin.tint)
        else:
            burin.fill(path)


def many_legs(burin: Burin, spine: Spine, way: int) -> str:
    found = []
    for knot in spine[3::3]:
        out = knot.along * 1j * way
        knee = knot.side(way) + out * turn(burin.about(22 * way, 12)) * 30
        tip = knee + out * turn(burin.about(-38 * way, 14)) * 42
        found.append(
            thorn(knee, knot.side(way * 0.6) - knee, 7)
            + thorn(knot.side(way * 0.6), knee - knot.side(way * 0.6), 11)
            + thorn(knee, tip - knee, 7, 0.15 * way)
        )
    return "".join(found)


def tendrils(burin: Burin, spine: Spine, count: int) -> str:
    found = []
    for index in range(count):
        at, girth = spine[2].at - 30 + 150 * index / count - 15j, burin.about(7, 3)
        length, through = burin.about(58, 12), []
        for step in range(5):
            through.append(Knot(at, girth * (1 - step / 4.3)))
            at += DOWN * length + burin.about((index - count / 2) * 4, 24)
        found.append(tube(curved(through, 17)))
    return "".join(found)


def _sting(burin: Burin, end: Knot) -> None:
    burin.pale(thorn(end.at + end.along * 22, end.along * turn(-35) * 56, 15, 0.3), 4)
    burin.mass(blade(end.at - end.along * 12, end.along * 50, 30), 5)


def _club(burin: Burin, end: Knot) -> None:
    ways = (end.along * turn(burin.about(angle, 12)) for angle in range(-140, 141, 28))
    burin.fill(
        "".join(thorn(end.at, way * burin.about(42, 13), 13, 0.12) for way in ways), INK, burin.tint, 0.6
    )
    burin.mass(blade(end.at - end.along * 34, end.along * 60, 40), 7)


def _plume(burin: Burin, end: Knot) -> None:
    vanes = (
        blade(end.at - end.along * 16, end.along * turn(a) * burin.about(92 - abs(a), 22), 7)
        for a in range(-30, 31, 8)
    )
    burin.fill("".join(vanes), INK, burin.tint, 0.8)


TAILS: Mapping[str, Callable[[Burin, Knot], None]] = {
    "whip": lambda burin, end: burin.fill(
        thorn(end.at, end.along * turn(-20) * 80, end.radius * 2 + 2, 0.25)
    ),
    "sting": _sting,
    "club": _club,
    "hand": lambda burin, end: burin.fill(
        fingers(burin, end._replace(radius=8), end.along, 56), BONE, INK, 1.3
    ),
    "plume": _plume,
}

_ARM = "0,0,15 52,-52,9 62,-142,8"
_WRIST = 62 - 142j
_TIPS = (235 - 182j, 262 - 100j, 225 - 22j, 150 + 22j, 30 + 34j)


def _leather(burin: Burin) -> None:
    tips = [tip + burin.about(0, 10) for tip in _TIPS]
    edge = "".join(f"Q{figures((a + b) / 2 * 0.68 + _WRIST * 0.32, b)}" for a, b in pairwise(tips))
    with burin.within(f"M0 0L{figures(_WRIST)}Q140-190 {figures(tips[0])}{edge}z", "#8a4a38"):
        for width, dashes in ((330, "1 1.2"), (130, "1.2 .6")):
            burin.score(disc(_WRIST, width / 2), INK, width, dashes if width < 200 else "1.6 2")
    ribs = (thorn(_WRIST, tip - _WRIST + unit(tip - _WRIST) * 14, 8, -0.12) for tip in tips[:-1])
    burin.fill("".join(ribs) + thorn(_WRIST, -26 - 26j, 10, 0.3), INK, burin.tint, 0.8)
    burin.mass(bones(knots(_ARM)), 4)


def _pinions(burin: Burin) -> None:
    arm = curved(knots("5,5,14 48,-55,15 66,-125,13 110,-150,6"), 15)
    for length, width in ((1, 15), (0.58, 13), (0.3, 10)):
        vanes = []
        for index, knot in enumerate(arm):
            share = index / (len(arm) - 1)
            reach = turn(burin.about(38 - 54 * share**1.4, 3)) * burin.about(105 + 62 * share, 9)
            vanes.append(blade(knot.at, reach * length, width))
        burin.fill("".join(vanes), INK, burin.tint, 1)
    burin.mass(tube(arm), 6)


def _moth(burin: Burin) -> None:
    for shape, spot, radius in (
        ("M0 5Q110-60 196-36L182-16 190 4 168 14 166 38 140 36 150 84 112 44Q50 50 0 5z", 128 + 2j, 13),
        ("M0 0Q40-150 238-182L226-150 236-126 216-108 220-82 198-70 194-46Q90-20 0 0z", 158 - 108j, 22),
    ):
        with burin.within(shape, burin.tint) as outline:
            burin.score(disc(0, 150), INK, 300, "1.6 1.2")
            burin.marks.append(
                f'<use href="{outline}" fill="none" stroke="{INK}" stroke-width="26" stroke-dasharray="9 2"/>'
            )
            burin.score(
                "".join(arc(0, turn(a - 8) * 130, turn(a) * 300) for a in range(-44, 30, 9)), INK, 2.4
            )
            burin.score(line(turn(a) * (92 + a % 12 * 2) for a in range(-72, 40, 6)), INK, 9)
        for share, colour in ((1.3, INK), (0.9, burin.tint), (0.75, GORE), (0.4, INK)):
            burin.fill(disc(spot, radius * share), colour)


WINGS: Mapping[str, Callable[[Burin], None]] = {"leather": _leather, "pinions": _pinions, "moth": _moth}
