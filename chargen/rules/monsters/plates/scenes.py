"""The country behind a creature, the ground under it, and someone to measure it by."""

from collections.abc import Callable, Mapping

from chargen.rules.monsters.plates.burin import BONE, EMBER, INK, PAPER, Burin
from chargen.rules.monsters.plates.limbs import GROUND
from chargen.rules.monsters.plates.shapes import DOWN, UP, disc, polygon, thorn, turn

MOONS = (BONE, BONE, "#e6d2a0", "#d5d6bd", "#c07a56")
WANDERER = (
    "M-13 0l5-30-7 2 7-44q1-9 7-11-5-14 5-16 10 2 6 15l7 8 14 4v4l-17-2 5 40-6-2 8 32h-8L1-26-6 0z"
    "M27-66h2v10h-2z"
    "M-17 0l-3-118 2-10 2 10L-15 0z"
)
RIDER = (
    "M-44 2l12-5q8-3 16 1l2-12q-4-8 2-9 5 1 2 8l6 9q4-30 40-46l-5 10 9-3-8 11 8-1-10 10 6 1"
    "Q14-14 12 0l34 2-10 4 8 6"
    "-36-3q2 18 20 30l-10-2 2 7Q-8 32-10 10-24 8-32 2zM-48-30l50 24v2z"
)
REMAINS = (
    "M-10-3q-14-6-8-17 8-10 22-4 8 5 6 12l4 6-4 1v5l-12 1zM26 2q-6-26 14-36-14 14-10 36z"
    "M40 2q-5-22 12-31-11 12-8 31zM53 2q-3-16 9-23-8 10-5 23z"
)


def _ridge(burin: Burin, height: float, step: int, rough: float) -> str:
    tops = (
        complex(burin.about(x, step / 3), GROUND - burin.about(height, rough)) for x in range(0, 640, step)
    )
    return polygon([-20 + 500j, -20 + (GROUND - height) * 1j, *tops, 640 + 500j])


def _forest(burin: Burin) -> str:
    found = []
    for x in (18, 70, 128, 470, 528, 584):
        root, reach = (
            complex(burin.about(x, 14), GROUND + 10),
            turn(burin.about(-90, 4)) * burin.about(470, 90),
        )
        found.append(thorn(root, reach, burin.about(24, 9), 0.02))
        for share in (0.35, 0.48, 0.6, 0.72):
            way = burin.rng.choice((-1, 1))
            found.append(
                thorn(root + reach * share, turn(-90 + 50 * way) * burin.about(75, 25), 7, 0.2 * way)
            )
    return "".join(found)


def _stalks(
    burin: Burin, count: int, height: float, width: float, root: float = GROUND + 8, way: complex = UP
) -> str:
    """Tallest towards the edges, to leave the creature clear."""
    places = (burin.rng.uniform(0, 600) for _ in range(count))
    return "".join(
        thorn(
            complex(x, root),
            way
            * turn(burin.about(0, 90 / width))
            * burin.about(height, height / 3)
            * (0.3 + abs(x - 300) / 300),
            width,
            burin.about(0, 0.1),
        )
        for x in places
    )


def _ruins(burin: Burin) -> str:
    found = ["M440 460V210l20-14 10 12 24-20 30 14 22-8 14 40 22 10v216h-34V310q-36-70-72 0v150z"]
    for x in (20, 78, 140):
        top = burin.about(190 + x, 50)
        found.append(
            polygon(
                [x + 460j, x + 3 + top * 1j, x + 14 + (top + 14) * 1j, x + 30 + (top - 8) * 1j, x + 34 + 460j]
            )
        )
    return "".join(found)


def _town(burin: Burin) -> str:
    tops = [-10 + 500j]
    for x in range(-10, 600, 56):
        eave = burin.about(350 - abs(x - 280) * 0.35, 35)
        tops += [complex(x, eave), complex(x + 28, eave - burin.about(55, 25)), complex(x + 56, eave)]
    return polygon([*tops, 620 + 500j])


def _skylands(burin: Burin) -> str:
    shape = (
        -50,
        -30 - 12j,
        -12 - 9j,
        2 - 24j,
        18 - 10j,
        52,
        34 + 18j,
        26 + 44j,
        14 + 34j,
        2 + 78j,
        -14 + 36j,
        -30 + 28j,
    )
    places = ((burin.about(520, 20) + 405j, 1.1), (burin.about(60, 20) + 310j, 0.65), (230 + 445j, 0.35))
    return "".join(polygon(at + each * size for each in shape) for at, size in places)


SCENES: Mapping[str, Callable[[Burin], str]] = {
    "forest": _forest,
    "marsh": lambda burin: _stalks(burin, 60, 130, 6),
    "plains": lambda burin: _ridge(burin, 26, 90, 8) + _stalks(burin, 40, 50, 4),
    "desert": lambda burin: "M0 380q70-50 170 10 120-40 220 0 110-90 210-40v120H0z",
    "mountains": lambda burin: _ridge(burin, 140, 42, 75),
    "coast": lambda burin: "M0 215l46 8 14 60 22 20 8 108h390l12-100 22-14 16 114h20l8-50 14 50h28v60H0z",
    "ice": lambda burin: _stalks(burin, 18, 150, 44),
    "ruins": _ruins,
    "caves": lambda burin: _stalks(burin, 24, 170, 38, 0, DOWN) + _stalks(burin, 12, 130, 36),
    "sky": _skylands,
    "town": _town,
}


def draw_distance(burin: Burin, scene: str) -> None:
    """Ruled lines that thicken away from the light, as an engraver cuts a night sky."""
    burin.fill("M0 0h600v500H0z", PAPER)
    burin.score("M300 0v500", "url(#night)", 600, "2.3 1.7")
    moon = complex(burin.about(270, 70), burin.about(205, 20))
    if scene == "caves":
        burin.fill(disc(moon, 260), "url(#lamp)")
    else:
        burin.fill(disc(moon, burin.about(160, 36)), burin.rng.choice(MOONS), INK, 0.8)
        clouds = (
            thorn(
                complex(x, burin.about(y, 40)), (300 - x) * burin.about(0.8, 0.25), burin.about(16, 8), 0.03
            )
            for x in (0, 600)
            for y in (90, 170, 280)
        )
        with burin.group('opacity=".3"'):
            burin.fill("".join(clouds))
    burin.fill(SCENES[scene](burin), "url(#mist)")


def draw_ground(burin: Burin) -> None:
    burin.fill(_ridge(burin, -4, 24, 4) + _stalks(burin, 26, 20, 4))
    for y in (468, 477, 487):
        burin.score(f"M0 {y}q150-7 300 0t300-3", PAPER, 0.7, f"{burin.about(40, 20):.0f} 13 9 27")


def draw_measure(burin: Burin, size: str, *, grounded: bool) -> None:
    """A rider in the sky; on the ground a traveller, or beside a small creature what is left of one."""
    if not grounded:
        if size != "small":
            with burin.placed(85 + 440j, -8, 0.7 if size == "huge" else 1.3):
                burin.fill(RIDER, INK, PAPER, 0.6)
    elif size == "small":
        with burin.placed(70 + 468j, -6, 1.2):
            burin.pale(REMAINS, 4)
            burin.fill("M-2-15l8-1 1 6-7 1zM9-9l2 3H8zM2-3v3h1v-3zM6-3v3h1v-3z")
    else:
        with burin.placed(62 + 456j, 0, 0.55 if size == "huge" else 1.05):
            burin.fill(disc(28 - 52j, 26), "url(#glow)")
            burin.fill(WANDERER, INK, PAPER, 0.6)
            burin.fill(disc(28 - 52j, 4), EMBER, INK)
