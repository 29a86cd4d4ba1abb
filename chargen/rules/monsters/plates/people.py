"""Human foes, at half length and too close."""

from collections.abc import Mapping

from chargen.rules.monsters.creature import Anatomy
from chargen.rules.monsters.plates.burin import BLOOD, BONE, INK, Burin
from chargen.rules.monsters.plates.hides import draw_body
from chargen.rules.monsters.plates.shapes import (
    blade,
    bones,
    curved,
    disc,
    knots,
    line,
    mirrored,
    thorn,
    tube,
)

PERSON = "person"
_FACE = "M-36-30H36Q40 10 30 34 16 60 0 62-16 60-30 34-40 10-36-30z"
_HOOD = "M8-92Q56-62 62 0 66 50 84 78L0 110-80 78Q-62 44-60 0-52-70 8-92z"
# What is behind the face, and what is over it.
HEADGEAR: Mapping[str, tuple[str, str]] = {
    "hood": (
        _HOOD,
        "M-46 8Q-40-52 4-62 44-46 48 8 30-20 2-26-28-22-46 8zM-38 16Q0 2 38 16L32 56 0 92-32 56z",
    ),
    "helm": ("M-46-20H46L56 84H-56z", "M-84-2Q-62-24-46-32-42-80 0-86 42-80 46-32 62-24 84-2 0-30-84-2z"),
    "hat": (
        "M-44-20H44L58 70 44 52 40 84-40 84-46 50-58 68z",
        "M-104 4Q-70-30-42-38L-34-88Q4-102 38-84L44-46Q80-52 102-76 96-24 40-20-30-22-104 4z",
    ),
    "mask": (_HOOD, ""),
}
# The haft or hilt, and the steel. The hand is at the origin.
HELD: Mapping[str, tuple[str, str]] = {
    "knife": ("M-7 40V-26h-14v-8h42v8H7v66z", "M-11-34Q-20-110 12-168 6-100 13-34z"),
    "sword": ("M-6 44l-6 12 12 10 12-10-6-12V-24l40 6 2-14H-48l2 14 40-6z", "M-11-32l2-270 9-38 9 38 2 270z"),
    "spear": ("M-6 140V-250H6v390z", "M-7-230l-44 18q-18-40 0-80l44 26 7-92 7 92 36-6-36 30z"),
    "axe": ("M-7 130V-270H7v400z", "M18-256v40H-8q-30 4-48 46-44-60-8-122 22 34 56 36z"),
    "crossbow": (
        "M-9 90V-190H9V90zM-104-120Q0-206 104-120 0-180-104-120zM-104-121L0-66l104-55L0-62z",
        "M-2-70V-200h-7l9-34 9 34H2V-70z",
    ),
    "staff": ("M-6 140l2-370H6l2 370z", "M-8-222Q-66-260-30-312-2-340 36-318-12-322-20-290-22-258 10-236z"),
}


def _face(burin: Burin, head: str) -> None:
    behind, over = HEADGEAR[head]
    burin.mass(behind, 9)
    burin.pale(
        _FACE if over else "M-34-34Q0-62 34-34 42 10 26 40L0 70-26 40Q-42 10-34-34z",
        16,
        "#cdb48e" if over else BONE,
    )
    if over:
        burin.score("M0-30V24", INK, 80, "1.3 1")
        burin.fill("M-38-32H38V4L14 10 5 2 8 24 0 28-4 2-14 10-38 4zM38 4Q38 44 8 62L20 36 18 20z")
        burin.score("M-15 41q14-6 28-1M-8 48h14M-14 22l-8 16", INK, 2.2)
        scar = complex(burin.about(-18, 10), burin.about(8, 4))
        burin.score(line((scar, scar + burin.about(0, 14) + 24j)), BLOOD, 1.6)
        stubble = (
            thorn(complex(x, 56 - abs(x) * 0.7), burin.about(16, 6) * 1j, 6) for x in range(-28, 30, 4)
        )
        burin.fill("".join(stubble) if burin.rng.random() < 0.5 else "", INK, burin.tint, 0.5)
        burin.mass(over, 8)
    else:
        burin.fill(mirrored("M6,0Q16,-14 31,-12Q26,6 6,0zM18,2L19,36L21,0z"))
        burin.score("M0 2v20M-10 42h20M-6 38v8M0 38v8M6 38v8", INK, 1.4)
    for x in (-17, 17):
        burin.fill(blade(x - 6 - 4j, 12, 2.6), BONE)
        burin.fill(disc(x - 1 - 4j, 2))


def draw_person(burin: Burin, anatomy: Anatomy) -> None:
    burin.mass(
        "M262 215Q200 250 196 340L160 500H560L536 452 566 446 520 400 540 384"
        "Q470 330 452 260 420 222 380 212z",
        16,
    )
    folds = (
        thorn(
            complex(x, burin.about(330, 40)),
            complex((x - 300) * 0.4, burin.about(110, 60)),
            1.8,
            burin.about(0.04, 0.06),
        )
        for x in range(235, 455, 6)
    )
    burin.fill("".join(folds), burin.tint)
    burin.score("M420 270L240 480", INK, 26)
    burin.score("M420 270L240 480", burin.tint, 18, "1 5")
    for shoulder in ("310,250,36 250,262,42 212,312,28", "330,248,36 402,258,44 452,312,30"):
        if anatomy.hide == "skin":
            burin.mass(tube(curved(knots(shoulder))), 13)
        else:
            draw_body(burin, anatomy.hide, curved(knots(shoulder)))
    with burin.placed(312 + 180j, burin.about(-4, 11), 1.08):
        _face(burin, anatomy.head)
    burin.mass(bones(knots("222,325,32 196,432,27 142,385,18")), 8)
    with burin.placed(138 + 378j, burin.about(-2, 14)):
        if anatomy.feature:
            haft, steel = HELD[anatomy.feature]
            burin.mass(haft, 3)
            burin.pale(steel, 9, "#c4c4b8")
        burin.mass("M-20-20Q0-28 20-18L24 20Q0 30-20 22-28 0-20-20z", 6)
        burin.score("M-22-9h26M-23 1h27M-22 11h25", burin.tint)
