"""The heads of birds and bats. Temper lowers the brow and raises the crest."""

from chargen.rules.birds.breeds import Breed
from chargen.rules.birds.inks import INK, PAINTS, Paint, Point, shape, stroke

HORN, AMBER, SLATE = "#e3b53f", "#f2c230", "#3a3a44"
# Where each sits, its neck's thickness, its skull and its beak. A skull is drawn round nothing.
_SKULL = "M-13 3Q-14 -11 0 -11Q10 -11 13 -3L12 6Q0 13 -13 3Z"
_PARTS: dict[str, tuple[Point, int, str, str, str]] = {
    "hook": ((60, -11), 21, _SKULL, "M10 -6Q25 -7 25 7Q21 2 17 4L10 6Z", HORN),
    "wedge": ((60, -10), 20, _SKULL, "M10 -6Q26 -7 35 2Q22 6 10 6Z", SLATE),
    "dagger": ((88, -17), 10, "M-10 2Q-9 -8 1 -8Q8 -7 11 -2L10 4Q0 9 -10 2Z", "M9 -4L46 3L9 4Z", "#e08b32"),
    "needle": ((56, -12), 18, _SKULL, "M11 -3Q40 -4 66 3Q40 0 11 3Z", SLATE),
    "disc": ((55, -10), 26, "M-18 0Q-19 -19 1 -19Q20 -19 20 0Q19 17 1 17Q-17 17 -18 0Z", "", HORN),
    "probe": (
        (57, -6),
        19,
        "M-10 3Q-10 -9 1 -9Q9 -8 11 -1L9 6Q0 11 -10 3Z",
        "M9 -2Q36 2 54 22Q32 8 8 5Z",
        "#e6cfa6",
    ),
    "fox": ((57, -8), 20, "M-13 3Q-13 -11 0 -11Q9 -10 14 -5L29 1Q29 7 12 9Q-3 14 -13 3Z", "", ""),
    "leaf": ((55, -8), 22, "M-14 3Q-14 -12 1 -12Q13 -11 19 -2Q21 9 9 11Q-5 15 -14 3Z", "", ""),
}


def _eye(breed: Breed, x: float, y: float, brow: int = 1) -> str:
    size = 3.9 if "night-sight" in breed.gifts else 2.7
    frown = (breed.temper - 2.5) * 1.1
    return (
        f'<circle cx="{x}" cy="{y}" r="{size}" fill="{AMBER}" stroke="{INK}" stroke-width=".8"/>'
        f'<circle cx="{x + 0.5}" cy="{y}" r="{size * 0.55:.1f}" fill="{INK}"/>'
        + stroke(f"M{x - 4.5 * brow} {y - size - frown:.1f}l{9 * brow} {2 * frown * 0.8:.1f}", INK, 1.7)
    )


def _face(breed: Breed, paint: Paint) -> tuple[str, str]:
    """What goes behind the skull, and what goes on it."""
    trim = PAINTS[breed.trim]
    if breed.head == "disc":
        tufts = shape("M-13 -12l-4 -13l12 7ZM15 -12l5 -13l-12 7Z", paint.shade) * (breed.temper >= 3)
        mask = shape("M3 -9Q-13 -19 -13 -1Q-11 13 3 14Q17 13 18 -1Q18 -19 3 -9Z", trim.body, 0.7)
        return tufts, mask + _eye(breed, -4, -2) + _eye(breed, 10, -2, -1) + shape("M1 2h4l-2 8Z", HORN, 0.7)
    if breed.is_bat:
        tall = 15 if breed.head == "fox" else 26
        ears = shape(f"M-1 -8q0 -{tall} 7 -{tall}q5 12 2 {tall}Z", paint.shade) + shape(
            f"M-12 -4q-6 -{tall} 1 -{tall + 4}q11 12 10 {tall}Z", trim.light
        )
        nose = (
            stroke("M28 1h0", INK, 4.5)
            if breed.head == "fox"
            else shape("M15 2Q11 -4 19 -14Q26 -3 21 3Z", trim.light, 0.8)
        )
        teeth = stroke("M8 6l11 -1", INK, 1) + shape("M13 6l1.5 5l1.5 -5Z", "#fff", 0.5) * (breed.temper >= 3)
        return ears, nose + teeth + _eye(breed, 6, -3)
    crest = "".join(
        shape(f"M-2 {at * 3 - 10}l-{21 - at * 2} {at * 5 - 8}l13 {11 - at * 4}Z", trim.body, 0.8)
        for at in range(breed.temper - 2)
    )
    bib = shape("M11 5Q0 15 -13 6Q-2 5 11 2Z", trim.body, 0) * (breed.head in ("needle", "wedge"))
    cap = shape("M-7 -5Q0 -11 8 -4Z", trim.body, 0) * (breed.head == "dagger")
    return crest, bib + cap + _eye(breed, 4, -2)


def head_of(breed: Breed, paint: Paint) -> str:
    (x, y), thickness, skull, beak, horn = _PARTS[breed.head]
    fill = PAINTS[breed.trim].body if breed.head == "hook" else paint.body
    behind, face = _face(breed, paint)
    bend = f"Q{x - 22} {4 if breed.head == 'dagger' else y + 4} {x - 3} {y + 1}"
    return (
        stroke(f"M38 -2{bend}", INK, thickness + 2.2)
        + stroke(f"M32 -1L38 -2{bend}", paint.body, thickness)
        + f'<g transform="translate({x} {y})">{behind}{shape(skull, fill)}'
        + f"{shape(beak, horn) * bool(beak)}{face}</g>"
    )
