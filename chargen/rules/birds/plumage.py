"""A breed's picture, composed from parts. Its code holds all that is drawn, so it needs no campaign."""

import re
from functools import lru_cache
from itertools import pairwise
from math import cos, radians, sin

from chargen.rules.birds.breeds import COLOURS, GIFTS, HEADS, PATTERNS, QUALITIES, Breed
from chargen.rules.birds.heads import head_of
from chargen.rules.birds.inks import INK, PAINTS, Paint, Point, path, shape, stroke
from chargen.rules.refusal import Refusal

LIVERIES = {"party": "#2f6fb0", "foes": "#b3262e", "bare": ""}
LEATHER, STEEL, SKIN = "#5b3a1e", "#cfd6dd", "#e2b48c"
_CODE = re.compile(
    rf"({'|'.join(HEADS)})-({'|'.join(COLOURS)})-({'|'.join(COLOURS)})-({'|'.join(PATTERNS)})"
    rf"-([1-5]{{{len(QUALITIES)}}})-([01]{{{len(GIFTS)}}})-({'|'.join(LIVERIES)})"
)


def plumage_code(breed: Breed, livery: str = "party") -> str:
    ratings, gifts = (
        "".join(map(str, breed.ratings.values())),
        "".join("01"[each in breed.gifts] for each in GIFTS),
    )
    return "-".join((breed.head, breed.coat, breed.trim, breed.pattern, ratings, gifts, livery))


def _towards(start: Point, degrees: float, length: float) -> Point:
    return start[0] + length * cos(radians(degrees)), start[1] + length * sin(radians(degrees))


def _between(one: Point, other: Point, part: float) -> Point:
    return one[0] + (other[0] - one[0]) * part, one[1] + (other[1] - one[1]) * part


def _feather(
    root: Point, degrees: float, length: float, width: float, fill: str, breed: Breed | None = None
) -> str:
    """With a `breed`, it bears that one's pattern."""
    trim, half = PAINTS[breed.trim].body if breed else "", width / 2
    end, waist = f"{length:.0f}", f"{length * 0.68:.0f}"
    tip = f"{waist} {-half:.1f}Q{end} {-half:.1f} {end} 0Q{end} {half:.1f} {waist} {half:.1f}"
    bars = (f"M{length * at:.0f} {1 - half:.1f}V{half - 1:.1f}" for at in (0.55, 0.7, 0.85))
    specks = (f"M{length * at:.0f} {side}h0" for at, side in ((0.6, 1), (0.74, -1), (0.87, 1)))
    marks = {
        "tipped": shape(f"M{tip}Z", trim, 0),
        "barred": stroke("".join(bars), trim, 2.2),
        "speckled": stroke("".join(specks), trim, 2.6),
    }.get(breed.pattern if breed else "", "")
    vane = shape(f"M0 {-half / 2:.1f}L{tip}L0 {half / 2:.1f}Z", fill, 0.7)
    return f'<g transform="translate({root[0]:.0f} {root[1]:.0f})rotate({degrees:.0f})">{vane}{marks}</g>'


def _bones(breed: Breed) -> tuple[float, Point, Point]:
    """A wing's length, wrist and hand, from the shoulder. Climb makes it long, and speed sweeps it back."""
    span: float = 58 + 7 * breed.climb + 2 * breed.stamina
    span *= 0.68 if breed.head == "probe" else 1
    return span, (16 - 2 * breed.speed, -0.42 * span), (14 - 5 * breed.speed, -0.62 * span)


def _feathered_wing(breed: Breed, paint: Paint) -> str:
    span, wrist, hand = _bones(breed)
    chord, tip, count = span * (0.5 - 0.025 * breed.speed), 268 - 7 * breed.speed, 13
    layers = []
    for scale, fill, patterned in (
        (1, paint.body, breed),
        (0.6, paint.shade, None),
        (0.3, paint.light, None),
    ):
        for place in reversed(range(count)):
            part = place / (count - 1)
            root = _between((0, 0), wrist, part * 2) if part < 0.5 else _between(wrist, hand, part * 2 - 1)
            length = chord + (0.47 * span - chord + 2 * breed.speed) * part**2
            layers.append(
                _feather(root, 178 + (tip - 178) * part**1.8, length * scale, 10 - 2 * part, fill, patterned)
            )
    edge = path("M", (0, 2), "Q", (wrist[0] + 4, wrist[1] / 2), wrist, "L", hand)
    return "".join(layers) + stroke(edge, INK, 6.4) + stroke(edge, paint.light, 5)


def _bat_wing(breed: Breed, paint: Paint) -> str:
    span, wrist, _ = _bones(breed)
    tips = [
        _towards(wrist, 272 - 6 * breed.speed - (25 + 2 * breed.turn) * at, span * (0.66 - 0.02 * at))
        for at in range(3)
    ]
    tips += [(-0.62 * span, -0.16 * span), (-44, 4)]
    edge = path("M", (0, 2), "L", wrist, "L", tips[0])
    for last, tip in pairwise(tips):
        edge += path("Q", _between(_between(last, tip, 0.5), wrist, 0.3), tip)
    skin = PAINTS[breed.trim]
    fingers = "".join(path("M", wrist, "L", tip) for tip in tips[:4])
    marks = {
        "tipped": "".join(
            stroke(path("M", _between(wrist, tip, 0.8), "L", tip), paint.light, 5) for tip in tips[:4]
        ),
        "barred": stroke(path("M", *(_between(wrist, tip, 0.55) for tip in tips[:4])), skin.light, 4),
        "speckled": "".join(
            stroke(path("M", _between(wrist, _between(one, other, 0.5), at), "h0"), skin.light, 4)
            for one, other in pairwise(tips[:4])
            for at in (0.35, 0.55)
        ),
    }.get(breed.pattern, "")
    arm = path("M", (0, 2), "L", wrist, "l5 -7")
    return (
        shape(edge + "Z", skin.body)
        + marks
        + stroke(fingers, paint.shade, 1.8)
        + stroke(arm, INK, 6)
        + stroke(arm, paint.body, 4.4)
    )


def _wings(breed: Breed, paint: Paint) -> tuple[str, str]:
    """The far one is raised, and the near one is on the downstroke."""
    wing = (_bat_wing if breed.is_bat else _feathered_wing)(breed, paint)
    far = '<use href="#w" transform="translate(14 -8)"/>'
    near = '<use href="#w" transform="translate(16 4)scale(1 -.72)"/>'
    if "hover" in breed.gifts:
        blur = '<g opacity=".22"><use href="#w" transform="translate(14 -8)rotate({})"/></g>'
        far = blur.format(-22) + blur.format(20) + far
    return f'<defs><g id="w">{wing}</g></defs>{far}', near


def _tail(breed: Breed, paint: Paint) -> str:
    """Turn fans it out, and speed draws it out."""
    if breed.is_bat:
        return shape("M-34 -5L-62 -3Q-54 4 -60 12L-34 9Z", PAINTS[breed.trim].shade) + stroke(
            "M-34 7L-60 12", paint.shade, 3
        )
    if breed.head == "probe":
        return ""
    angles = [176 + side * (2 + 1.7 * breed.turn) for side in (-3, 3, -2, 2, -1, 1, 0)]
    fork = 2.5 * (breed.speed - 3)
    return "".join(
        _feather(
            (-34, 2),
            angle,
            34 + 3 * breed.speed + fork * abs(angle - 176) / (2 + 1.7 * breed.turn),
            10,
            paint.body,
            breed,
        )
        for angle in angles
    )


def _body(breed: Breed, paint: Paint) -> str:
    deep = 12 + 2.6 * breed.strength + 7 * (breed.head == "probe")
    outline = (
        f"M-46 1Q-24 {-deep * 0.9:.0f} 8 {-deep * 0.8:.0f}Q44 {-deep * 0.7:.0f} 46 0"
        f"Q42 {deep * 1.1:.0f} 8 {deep:.0f}Q-24 {deep * 0.9:.0f} -46 1Z"
    )
    breast = (
        f"M45 2Q40 {deep * 1.05:.0f} 8 {deep - 1:.0f}Q-12 {deep * 0.9:.0f} -28 {deep * 0.55:.0f}"
        f"Q20 {deep * 0.6:.0f} 45 2Z"
    )
    wades = breed.head == "dagger"
    legs = f"M-18 {deep * 0.7:.0f}" + (
        "l-26 9l-40 3m0 0l-9 -3m9 3l-9 4" if wades else "l-9 11l-9 1m9 -1l-6 6"
    )
    return (
        ("" if breed.is_bat else stroke(legs, INK, 4.2) + stroke(legs, "#d8a23c", 2.6))
        + shape(outline, paint.body)
        + shape(breast, paint.light, 0)
    )


def _rider(x: int, y: float, livery: str, *, lance: bool) -> str:
    arms = (
        stroke("M-22 -5L74 -26", INK, 3.2) + stroke("M-22 -5L74 -26", "#c9a56a", 1.8)
        + shape("M74 -26l-1 -2.5l12 0l-11 5Z", STEEL, 0.7) + shape("M68 -25l-17 -8l5 7l-8 5Z", livery, 0.7)
        if lance
        else stroke("M-13 -28Q-23 -15 -13 -2", LEATHER, 2) + stroke("M-13 -28V-2", INK, 0.5)
    )  # fmt: skip
    return (
        f'<g transform="translate({x} {y:.0f})scale(.82)">'
        + shape("M3 -21Q-12 -26 -27 -19Q-19 -16 -22 -9Q-9 -9 -4 -6Z", livery) * lance
        + shape("M-13 -1Q0 -5 12 -1L10 11Q0 14 -11 11Z", livery)
        + shape("M-5 0Q-6 -14 2 -22L9 -19Q5 -9 6 0Z", LEATHER)
        + stroke("M0 -1L8 5L4 14h4", INK, 4.4)
        + f'<circle cx="8" cy="-26" r="5" fill="{SKIN}" stroke="{INK}"/>'
        + shape("M2.5 -25Q2 -34 9 -33Q13 -32 13.5 -28Z", STEEL)
        + arms
        + stroke("M4 -17L9 -11L15 -13" if lance else "M3 -17L-13 -15", LEATHER, 3.4)
        + "</g>"
    )


def _breed(code: str) -> tuple[Breed, str]:
    if (found := _CODE.fullmatch(code)) is None:
        raise Refusal("There is no such picture.")
    head, coat, trim, pattern, ratings, gifts, livery = found.groups()
    had = tuple(gift for gift, bit in zip(GIFTS, gifts, strict=True) if bit == "1")
    return Breed("", *map(int, ratings), had, head, coat, trim, pattern), LIVERIES[livery]  # type: ignore[arg-type, call-arg]


@lru_cache(maxsize=512)
def plumage(code: str) -> str:
    breed, livery = _breed(code)
    paint = PAINTS[breed.coat]
    far, near = _wings(breed, paint)
    back = -(10 + 2.1 * breed.strength + 5.6 * (breed.head == "probe"))
    riders = _rider(-16, back + 4, livery, lance=False) * ("carries-two" in breed.gifts) + _rider(
        12, back + 2, livery, lance=True
    )
    parts = far, _tail(breed, paint), _body(breed, paint), head_of(breed, paint), near, riders * bool(livery)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-112 -128 250 220" '
        'stroke-linejoin="round" stroke-linecap="round">'
        f"{''.join(parts)}</svg>"
    )
