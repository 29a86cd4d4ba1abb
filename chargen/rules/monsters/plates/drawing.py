"""A whole plate, from the sky forwards."""

import math
from collections.abc import Callable
from functools import lru_cache
from random import Random

from chargen.rules.monsters.creature import Anatomy
from chargen.rules.monsters.plates import grafts, limbs, scenes
from chargen.rules.monsters.plates.burin import BLOOD, INK, PAPER, Burin
from chargen.rules.monsters.plates.codes import read_code
from chargen.rules.monsters.plates.faces import draw_head
from chargen.rules.monsters.plates.heads import HEADS
from chargen.rules.monsters.plates.hides import TINTS, draw_body
from chargen.rules.monsters.plates.people import PERSON, draw_person
from chargen.rules.monsters.plates.poses import FRAMES, Stance
from chargen.rules.monsters.plates.shapes import Knot, curved, knots

_WHOLE = 'gradientUnits="userSpaceOnUse"'
_OPENING = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 500" stroke-linejoin="round">'
    f'<radialGradient id="night" {_WHOLE} cx="290" cy="330" r="400"><stop offset=".25" stop-color="#b9ab8a"/>'
    f'<stop offset=".9" stop-color="{INK}"/></radialGradient>'
    f'<linearGradient id="mist" {_WHOLE} x2="0" y2="460"><stop offset=".3" stop-color="#2b2620"/>'
    '<stop offset=".8" stop-color="#6f6653"/><stop offset="1" stop-color="#bfb293"/></linearGradient>'
    f'<radialGradient id="glow"><stop stop-color="#e0521f" stop-opacity=".8"/>'
    f'<stop offset="1" stop-color="{BLOOD}" '
    f'stop-opacity="0"/></radialGradient><radialGradient id="lamp"><stop offset=".5" stop-color="{PAPER}"/>'
    f'<stop offset="1" stop-color="{PAPER}" stop-opacity="0"/></radialGradient>'
)


def _own_build(burin: Burin) -> Callable[[str], list[Knot]]:
    """Bends and fattens a frame, so that no two of a kind stand alike. Feet stay on the ground."""
    girth, across, down = burin.about(1, 0.14), burin.about(0, math.pi), burin.about(0, math.pi)

    def bent(knot: Knot) -> Knot:
        x, y = knot.at.real, knot.at.imag
        height = min(max(limbs.GROUND - y, 0) / 200, 1)
        shift = complex(12 * math.sin(y / 70 + across), 18 * height * math.sin(x / 85 + down))
        return Knot(knot.at + shift, knot.radius * girth)

    return lambda text: [bent(each) for each in knots(text)]


def _head(burin: Burin, anatomy: Anatomy, at: complex, nod: float, scale: float) -> None:
    visage = HEADS[anatomy.head]
    if visage.stares:
        at, nod, scale = at - 14 + 6j, burin.about(0, 28), min(scale, 1.4) * 0.92
    with burin.placed(at, nod, scale * 0.84):
        if graft := grafts.ON_THE_HEAD.get(anatomy.feature):
            graft(burin, visage.crown)
        draw_head(burin, anatomy.head)


def _wings(burin: Burin, anatomy: Anatomy, stance: Stance, *, far: bool) -> None:
    if anatomy.wings:
        root, span = stance.wing
        with burin.placed(
            root - 14 * far, burin.about(8 if far else 0, 6), span * (0.9 if far else 1), flip=far
        ):
            limbs.WINGS[anatomy.wings](burin)


def _beast(burin: Burin, anatomy: Anatomy, stance: Stance) -> None:
    built, hide = _own_build(burin), anatomy.hide
    spine = curved(built(stance.body))
    _wings(burin, anatomy, stance, far=True)
    if anatomy.frame == "serpent":
        for coil in stance.far:
            draw_body(burin, hide, curved(built(coil), 15))
    else:
        limbs.draw_legs(burin, [built(each) for each in stance.far], hide, stance.claws, near=False)
    if anatomy.frame == "crawler":
        burin.fill(limbs.many_legs(burin, spine, -1) + limbs.many_legs(burin, spine, 1), INK, burin.tint, 0.5)
    if anatomy.frame == "drifter":
        burin.fill(limbs.tendrils(burin, spine, 11))
        burin.mass(limbs.tendrils(burin, spine, 5), 3)
    tail = curved(built(stance.tail), 14)
    if anatomy.tail or anatomy.frame in ("serpent", "eel"):
        draw_body(burin, hide, tail)
        limbs.TAILS[anatomy.tail or "whip"](burin, tail[-1])
    if graft := grafts.ON_THE_BACK.get(anatomy.feature):
        graft(burin, spine)
    if anatomy.feature == grafts.SECOND_HEAD:
        _second_head(burin, anatomy, stance, spine)
    _wings(burin, anatomy, stance, far=False)
    draw_body(burin, hide, spine)
    for share in (0.24, 0.72):
        grafts.seam(burin, spine[round(len(spine) * burin.about(share, 0.05))])
    limbs.draw_legs(burin, [built(each) for each in stance.near], hide, stance.claws, near=True)
    if graft := grafts.ON_THE_FLANK.get(anatomy.feature):
        graft(burin, spine)
    _head(burin, anatomy, spine[0].at, burin.about(stance.nod, 9), stance.head)


def _second_head(burin: Burin, anatomy: Anatomy, stance: Stance, spine: list[Knot]) -> None:
    """Above the first if there is room, and otherwise below."""
    first, root = spine[0], spine[len(spine) // 3]
    at = first.at + (25 - 120j if first.at.imag > 215 else 30 + 125j)
    girth = min(first.radius, 26)
    draw_body(
        burin,
        anatomy.hide,
        curved([Knot(at, girth * 0.8), Knot(at + 55 - 18j, girth), Knot(root.at, girth * 1.2)]),
    )
    _head(burin, anatomy, at, burin.about(5, 10), stance.head * 0.8)


@lru_cache(maxsize=256)
def plate(code: str) -> str:
    """A whole SVG document."""
    anatomy, scene, size = read_code(code)
    burin = Burin(Random(code.removesuffix(size)), TINTS[anatomy.hide][anatomy.seed % 3])
    scenes.draw_distance(burin, scene)
    if anatomy.frame == PERSON:
        draw_person(burin, anatomy)
    else:
        stance = FRAMES[anatomy.frame]
        if grounded := not (stance.aloft and scene == "sky"):
            scenes.draw_ground(burin)
        with burin.placed(22 + 27j, 0, 0.94):
            _beast(burin, anatomy, stance)
        scenes.draw_measure(burin, size, grounded=grounded)
    burin.score("M0 0h600v500H0z", PAPER, 16)
    burin.score("M8 8h584v484H8z", INK, 2.5)
    facing = ' transform="matrix(-1 0 0 1 600 0)"' if anatomy.seed % 5 > 2 else ""
    return f"{_OPENING}<g{facing}>{''.join(burin.marks)}</g></svg>"
